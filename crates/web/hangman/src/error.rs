use std::fmt;

use parlour_hangman::coach;
use parlour_web_shell::browser::LoadError;
use parlour_web_shell::coach::CoachError;
use parlour_web_shell::wording::load_error;
use parlour_web_words::lists::{ListError, list_error};
use parlour_web_words::{ChosenError, entry_error};
use parlour_words::{EntryError, MAX_WORD_CHARS};

use crate::text;
use crate::wording::refusal;

/// Why there is no deal, or no answer from the coach. It displays in the player's words.
#[derive(Clone, Debug)]
pub enum Error {
    Load(LoadError),
    List(ListError),
    /// The deal's custom list is not on this device.
    ListMissing {
        name: String,
    },
    NoWords,
    Chosen(ChosenError),
    Clue(EntryError),
    /// The numbers of letters that the player typed make no word.
    Lengths,
    Coach(CoachError<coach::Error>),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Load(error) => load_error(*error),
            Self::List(error) => list_error(error),
            Self::ListMissing { name } => text::coach_needs_list(name),
            Self::NoWords => text::no_such_words(),
            Self::Chosen(error) => error.to_string(),
            Self::Clue(error) => entry_error(error),
            Self::Lengths => text::wrong_lengths(MAX_WORD_CHARS),
            Self::Coach(error) => error.explain(refusal::of_coach),
        })
    }
}

impl From<ChosenError> for Error {
    fn from(error: ChosenError) -> Self {
        Self::Chosen(error)
    }
}
