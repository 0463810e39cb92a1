use parlour_words::{Letter, Word};
use serde::{Deserialize, Serialize};

use crate::Clue;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Hint(Hint),
    /// The computer plays [`Hint::guess`].
    NextGuess(Hint),
    Review(Review),
    NoWordFits(NoWordFits),
}

/// A number, and whether it is proven for the list or estimated. Counts of words are always exact.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub value: f64,
    pub exact: bool,
}

/// Which words the coach took to be possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assumed {
    /// The answers of the game's list.
    Answers,
    /// A review's words are outside the list, so it counts them as if they were in it.
    AnswersAnd(Vec<Word>),
    /// Everyday words, with their plurals and verb forms.
    EverydayWords,
    /// Every word that may be guessed.
    AnyWord,
}

impl Assumed {
    /// What to tell the player, if it is not what they would expect.
    pub fn describe(&self) -> Option<String> {
        match self {
            Self::Answers => None,
            Self::AnswersAnd(words) => {
                let words: Vec<&str> = words.iter().map(Word::as_str).collect();
                Some(format!(
                    "The list lacks “{}”, so the coach assumed that it could be hidden too, as likely as any listed word.",
                    words.join("” and “")
                ))
            }
            Self::EverydayWords => {
                Some("The coach assumed an everyday word, which may be a plural or a verb form.".into())
            }
            Self::AnyWord => Some(
                "No usual word fits these clues, so the coach assumed any word that may be guessed.".into(),
            ),
        }
    }
}

/// Three hints in one, to be given away in this order: `remaining`, `letter`, `guess`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub assumed: Assumed,
    /// How many words fit each board; 0 for a solved one.
    pub remaining: Vec<usize>,
    /// `None` when every letter of the word has been found.
    pub letter: Option<UsefulLetter>,
    pub guess: Word,
    /// Whether `guess` could be a hidden word, or only narrows them down.
    pub may_be_right: bool,
    /// The guesses still needed, this one included. If it is exact, `guess` is proven best.
    pub expected: Figure,
    /// From 0 to 1, with the best play.
    pub win_chance: Figure,
}

/// The letter, not yet found, that is in the most words of the board with the fewest words left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UsefulLetter {
    pub letter: Letter,
    pub board: usize,
    /// How many of that board's remaining words have it.
    pub words: usize,
}

/// No word that the coach knows fits a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoWordFits {
    pub board: usize,
    /// Rows, counted from 0, that no word fits together, although one would with any row left out.
    pub rows: Vec<usize>,
    /// The rows contradict each other. Otherwise the word may only be one that the list lacks.
    pub impossible: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub assumed: Assumed,
    /// One for each guess.
    pub turns: Vec<Turn>,
}

/// One guess. Expected guesses count from this one on and assume the best play afterwards; a lost
/// game counts as one guess more than the tries allow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub guess: Word,
    /// The boards that were still open.
    pub boards: Vec<BoardTurn>,
    /// The player's own guess, if nothing is better.
    pub best: Word,
    pub expected: Figure,
    pub best_expected: Figure,
    /// From 0 to 1. A gamble can take fewer guesses on average than `best`, and win less often.
    pub win_chance: Figure,
    pub best_win_chance: Figure,
    /// Skill: the expected guesses that this one cost. 0 is perfect, and it is never less.
    pub cost: Figure,
    /// The expected guesses that the marks saved, against average marks. Below 0 is bad luck.
    pub luck: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardTurn {
    pub board: usize,
    /// The words left before the guess.
    pub before: usize,
    /// The words left after it; 0 if it was right.
    pub after: usize,
    /// Those words in alphabetical order, up to [`BoardTurn::MOST_LISTED`].
    pub remaining: Vec<Word>,
    /// The earlier clues that the guess went against. That can be good play: see `cost`.
    pub ignored: Vec<Clue>,
}

impl BoardTurn {
    pub const MOST_LISTED: usize = 1000;
}
