//! Many boards, the adversary, and the computer as guesser.

use parlour_game::{Game, Outcome, Rng};
use parlour_wordguess::{
    Clue, Deal, Error, Mark, Move, Secret, Verdict, Way, WordGuess, adversary, contradiction,
};
use parlour_words::Dictionary;

use crate::common::{guess, letters, marked, played, word, words};

#[test]
fn a_solved_board_takes_no_more_rows() {
    let deal = Deal::new(Secret::Words(words("crane moist")));
    assert_eq!((deal.tries, WordGuess::variant(&deal).way), (7, Way::Boards(2)));
    let position = played(&deal, "crane hoist");
    let rows: Vec<usize> = position.boards().iter().map(|board| board.rows().len()).collect();
    assert_eq!((rows, position.outcome()), (vec![1, 2], None));
    assert_eq!(position.key(letters("t")[0]), [None, Some(Mark::Correct)]);
    assert_eq!(guess(&position, "moist").unwrap().outcome(), Some(Outcome::Won));
}

#[test]
fn hard_mode_on_many_boards_needs_the_clues_of_one_open_board() {
    let deal = Deal { hard: true, ..Deal::new(Secret::Words(words("crane moist"))) };
    let position = played(&deal, "crust");
    assert!(guess(&position, "crimp").is_ok() && guess(&position, "blast").is_ok());
    let clue = Clue::At { letter: letters("c")[0], place: 0 };
    assert_eq!(guess(&position, "lymph"), Err(Error::HardMode { board: 0, clue }));
    assert!(guess(&guess(&position, "crane").unwrap(), "crimp").is_err());
}

#[test]
fn the_adversary_keeps_the_most_words_and_may_not_cheat() {
    let answers = Dictionary::new("light\nmight\nnight\ncrane\n");
    let start = played(&Deal::new(Secret::Adversary { length: 5 }), "");
    let reply = adversary::reply(&start, word("light"), &answers, &mut Rng::new(1)).unwrap();
    let position = WordGuess::play(&start, &reply).unwrap();
    assert_eq!(position.boards()[0].rows()[0].marks().to_string(), "-GGGG");

    let cheat = Move::Dodge { guess: word("might"), word: word("crane") };
    assert_eq!(WordGuess::play(&position, &cheat), Err(Error::Contradicts { row: 0 }));
    assert_eq!(guess(&position, "might"), Err(Error::WrongKindOfMove));

    let emptied =
        adversary::reply(&position, word("sight"), &Dictionary::default(), &mut Rng::new(1));
    assert!(WordGuess::play(&position, &emptied.unwrap()).is_ok());
}

#[test]
fn only_the_rows_that_clash_are_blamed() {
    let blamed = |rows| contradiction(&marked(rows).boards()[0]);
    assert_eq!(
        blamed(&[("crane", "G----"), ("moist", "-----"), ("chump", "-----")]),
        Some(vec![0, 2])
    );
    assert_eq!(blamed(&[("moist", "-----"), ("crane", "GGGGY")]), Some(vec![1]));
    assert_eq!(blamed(&[("crane", "YYY--"), ("moist", "YYY--")]), Some(vec![0, 1]));
    assert_eq!(blamed(&[("crane", "YYY--"), ("moist", "YY---")]), None);
}

#[test]
fn either_copy_of_a_letter_may_be_marked_present() {
    assert_eq!(marked(&[("speed", "---YY")]), marked(&[("speed", "--Y-Y")]));
}

#[test]
fn a_player_corrects_a_row_or_reveals_the_word() {
    let position = marked(&[("crane", "G----"), ("chump", "-----")]);
    let correct = |row, marks: &str| {
        WordGuess::play(&position, &Move::Correct { row, marks: marks.parse().unwrap() })
    };
    assert_eq!(contradiction(&correct(1, "G----").unwrap().boards()[0]), None);
    assert_eq!(correct(2, "G----"), Err(Error::NoSuchRow));
    assert_eq!(correct(1, "G---"), Err(Error::MarkCount));
    let found = correct(0, "GGGGG").unwrap();
    assert_eq!((found.outcome(), found.answer(0)), (Some(Outcome::Lost), Some(&word("crane"))));

    let revealed = WordGuess::play(&position, &Move::Reveal(word("civil"))).unwrap();
    assert_eq!(revealed.outcome(), Some(Outcome::Lost));
    assert_eq!(Verdict::of(&revealed), Verdict::Mismarked(vec![1]));
}

#[test]
fn the_player_beats_the_computer_only_with_marks_that_can_be_true() {
    let ending = |last| {
        let position = marked(&[[("fuzzy", "-----"); 5].as_slice(), &[("crane", last)]].concat());
        (position.outcome(), Verdict::of(&position))
    };
    assert_eq!(ending("GGGG-"), (Some(Outcome::Won), Verdict::ComputerBeaten));
    assert_eq!(ending("GGGGG"), (Some(Outcome::Lost), Verdict::ComputerFound));
    assert_eq!(ending("GGGGY"), (Some(Outcome::Lost), Verdict::Impossible(vec![5])));
}
