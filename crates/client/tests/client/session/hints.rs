use parlour_client::session::{HintLadder, Press};

#[test]
fn each_press_gives_one_more_step_and_the_last_counts_once() {
    let mut ladder = HintLadder::default();
    assert_eq!(
        [ladder.press(), ladder.press(), ladder.press()],
        [Press::Ask, Press::Wait, Press::Wait]
    );
    ladder.hear("first");
    assert_eq!(ladder.reveal(2), Some((0, true)));
    ladder.hear("better");
    assert_eq!((ladder.reveal(2), ladder.hint()), (Some((0, false)), Some(&"better")));
    for shown in [(1, true), (1, false)] {
        assert_eq!((ladder.press(), ladder.reveal(2)), (Press::Show, Some(shown)));
    }
}

#[test]
fn an_answer_that_was_never_shown_starts_at_its_first_step() {
    let mut ladder = HintLadder::default();
    ladder.press();
    ladder.hear(());
    assert_eq!((ladder.press(), ladder.reveal(3)), (Press::Show, Some((0, true))));
}

#[test]
fn a_question_that_failed_is_asked_again() {
    let mut ladder = HintLadder::<()>::default();
    ladder.press();
    ladder.stop_asking();
    assert_eq!((ladder.press(), ladder.reveal(0)), (Press::Ask, None));
}
