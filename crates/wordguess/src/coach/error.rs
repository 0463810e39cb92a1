use serde::{Deserialize, Serialize};

use crate::solver::TooManyLetters;

/// Why the coach cannot answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Error {
    #[error("the question describes no possible game")]
    Malformed,
    #[error("the game is over")]
    Over,
    #[error("hints are switched off for this list")]
    HintsOff,
    #[error("the coach has no word list in this alphabet")]
    OtherAlphabet,
    #[error("the list has no words of {0} letters")]
    NoWordsOfLength(usize),
    #[error("the list has too many different letters")]
    TooManyLetters,
    #[error("the word list {0} is missing")]
    MissingFile(String),
    #[error("no known word fits the player's marks")]
    NoWordFits(NoWordFits),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoWordFits {
    /// Rows, counted from 0, that no word fits together, although one would with any row left out.
    pub rows: Vec<usize>,
    /// The rows contradict each other. Otherwise the word may only be one that the coach lacks.
    pub impossible: bool,
}

impl From<TooManyLetters> for Error {
    fn from(TooManyLetters: TooManyLetters) -> Self {
        Self::TooManyLetters
    }
}
