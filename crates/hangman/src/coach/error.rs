use serde::{Deserialize, Serialize};

/// Why the coach cannot answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Error {
    #[error("the question describes no possible game")]
    Malformed,
    #[error("the game is over")]
    Over,
    #[error("hints are switched off for this list")]
    HintsOff,
    #[error("the coach has no word list in this alphabet")]
    OtherAlphabet,
    #[error("every letter has been tried")]
    NoLetterLeft,
    #[error("the word list is missing or damaged")]
    NoList,
}
