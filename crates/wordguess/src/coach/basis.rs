use serde::{Deserialize, Serialize};

/// The words that an answer reasons from. A hidden word that the game knows is always among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Basis {
    pub pool: Pool,
    /// No list has the hidden word, so it was added to the pool.
    pub unlisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pool {
    /// The built-in answers.
    Answers,
    /// The words of a custom list.
    List,
    /// Everyday words, with their plurals and verb forms.
    Everyday,
    /// Every word that may be guessed.
    Dictionary,
}
