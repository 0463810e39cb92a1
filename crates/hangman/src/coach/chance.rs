use parlour_words::Letter;
use serde::{Deserialize, Serialize};

/// How likely a letter is to be a hit, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    pub letter: Letter,
    pub chance: f32,
}

/// What the chances rest on. Where the game knows the word, the coach never rules it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// The words of the list that fit the board, each as likely as the next. The chances are exact.
    Listed,
    /// The list has no such phrase, but it has each word of it.
    WordByWord,
    /// The list lacks the word, or a word of the phrase, so its letters are taken to be as common
    /// as they are there.
    LetterFrequency,
    /// The adversary's rule for choosing among the words that fit. Each chance is 0 or 1.
    Adversary,
}
