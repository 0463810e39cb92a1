use std::ops::RangeInclusive;

use parlour_words::WordError;

use crate::{Clue, LENGTHS};

/// Why a deal or a move was refused. The messages are for logs; a screen has its own words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("A word needs {} to {} letters", LENGTHS.start(), LENGTHS.end())]
    Length,
    #[error("A game has one, two, four or eight boards")]
    Boards,
    #[error("This game needs {} to {} tries", .0.start(), .0.end())]
    Tries(RangeInclusive<usize>),
    #[error("The words of one game must all be the same length")]
    MixedLengths,
    #[error("Each board needs a different word")]
    SameWordTwice,
    #[error("Use letters only, with no spaces or marks")]
    NotPlain,
    #[error("This keyboard has no {0}")]
    NoSuchKey(char),
    #[error("That is not a word: {0}")]
    NotAWord(#[from] WordError),
    #[error("The list has {} words of {length} letters", if *.needed > 1 { "too few" } else { "no" })]
    TooFewWords { length: usize, needed: usize },

    #[error("Not enough letters")]
    TooShort,
    #[error("Too many letters")]
    TooLong,
    #[error("Not in the word list")]
    UnknownWord,
    #[error("You have already tried that word")]
    AlreadyTried,
    /// The clue that the guess ignores, on the first open board.
    #[error("The guess ignores a clue of board {}, which hard mode forbids", .board + 1)]
    HardMode { board: usize, clue: Clue },

    #[error("The adversary's word contradicts the marks of guess {}", .row + 1)]
    Contradicts { row: usize },
    #[error("Each letter needs one mark")]
    MarkCount,
    #[error("There is no such guess to correct")]
    NoSuchRow,
    #[error("That move belongs to another way of playing")]
    WrongKindOfMove,
    #[error("The game is over")]
    Over,
}
