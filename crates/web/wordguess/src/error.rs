use std::fmt;

use parlour_web_shell::browser::LoadError;
use parlour_web_shell::coach::CoachError;
use parlour_web_shell::wording::load_error;
use parlour_web_words::ChosenError;
use parlour_web_words::lists::{ListError, list_error};
use parlour_wordguess::coach;

use crate::text;
use crate::wording::refusal;

/// Why there is no deal, or no answer from the coach. It displays in the player's words.
#[derive(Clone, Debug)]
pub enum Error {
    Load(LoadError),
    List(ListError),
    /// The deal's custom list is not on this device.
    ListMissing,
    Chosen(ChosenError),
    Rules(parlour_wordguess::Error),
    Coach(CoachError<coach::Error>),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Load(error) => load_error(*error),
            Self::List(error) => list_error(error),
            Self::ListMissing => text::coach_needs_list(),
            Self::Chosen(error) => error.to_string(),
            Self::Rules(error) => refusal::of_rules(error),
            Self::Coach(error) => error.explain(refusal::of_coach),
        })
    }
}

impl From<ChosenError> for Error {
    fn from(error: ChosenError) -> Self {
        Self::Chosen(error)
    }
}
