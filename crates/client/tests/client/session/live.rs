use parlour_client::session::{Change, LiveGame, Now};
use parlour_game::{Action, Origin, Play, PlayError, Start};
use parlour_wordguess::WordGuess;

use super::{deal, guessing};
use crate::world::{Browser, Now as _, lines, new_id};

/// The wall clock runs backwards, to show that the game's clock does not follow it.
fn at(seconds: u64) -> Now {
    Now { unix_ms: 1_000_000 - seconds as i64, timer_ms: seconds * 1000 }
}

fn new_play() -> Play<WordGuess> {
    Play::new(new_id(), Start::new(0, 0), Origin::Fresh, deal("abide")).unwrap()
}

fn in_view(play: Play<WordGuess>) -> LiveGame<WordGuess> {
    let mut game = LiveGame::new(play);
    game.set_in_view(true, at(0));
    game
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last_while_the_game_is_in_view() {
    let mut game = in_view(new_play());
    game.act(Action::Hint, at(5)).unwrap();
    game.act(guessing("speed"), at(10)).unwrap();
    game.set_in_view(false, at(13));
    assert_eq!(game.snapshot(at(50)).summary.clock_ms, 3000);
    game.set_in_view(true, at(60));
    game.act(guessing("abide"), at(64)).unwrap();
    assert_eq!((game.clock_ms(at(99)), game.snapshot(at(99)).summary.clock_ms), (7000, 7000));
}

#[test]
fn a_move_outdates_advice_and_only_the_end_outdates_a_lesson() {
    let mut game = in_view(new_play());
    let changes =
        [Action::Hint, guessing("speed"), guessing("abide")].map(|it| game.act(it, at(1)).unwrap());
    assert_eq!(changes, [Change::Helped, Change::Moved, Change::Finished]);
    assert_eq!(changes.map(|change| change.outdates_advice(false)), [false, true, true]);
    assert_eq!(changes.map(|change| change.outdates_advice(true)), [false, false, true]);
    assert_eq!(game.act(Action::Abandon, at(2)), Err(PlayError::Over));
}

#[test]
fn a_tab_takes_a_copy_that_is_further_on_and_no_other() {
    let play = new_play();
    let [mut first, mut second, mut third] = [(); 3].map(|()| in_view(play.clone()));
    first.act(guessing("speed"), at(0)).unwrap();
    first.act(guessing("crane"), at(4)).unwrap();
    third.act(guessing("moist"), at(0)).unwrap();

    assert!(second.catch_up(first.play().clone(), at(10)));
    assert_eq!((second.play().moves(), second.clock_ms(at(11))), (first.play().moves(), 5000));
    assert!(!third.catch_up(first.play().clone(), at(10)));
    assert!(!first.catch_up(play, at(10)));
}

#[test]
fn two_tabs_that_part_go_on_as_two_games() {
    let (page, play) = (Browser::new().open(), new_play());
    let [mut first, mut second] = [(); 2].map(|()| in_view(play.clone()));
    first.act(guessing("speed"), at(1)).unwrap();
    page.games.save(first.snapshot(at(1))).now();
    second.act(guessing("crane"), at(1)).unwrap();
    let fork = page.games.save(second.snapshot(at(1))).now();

    second.follow_fork(&fork);
    second.act(guessing("abide"), at(2)).unwrap();
    assert_eq!(page.games.save(second.snapshot(at(2))).now().id, fork.id);
    assert_eq!(lines(&page), ["crane abide", "speed"]);
}
