use std::fmt;

use parlour_slide::coach::Refusal;
use parlour_web_shell::coach::CoachError;

use crate::text;
use crate::wording::advice;

/// Why there is no deal, or no answer from the coach. It displays in the player's words.
#[derive(Clone, Debug)]
pub enum Error {
    UnknownPicture(String),
    Coach(CoachError<Refusal>),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::UnknownPicture(name) => text::unknown_picture(name),
            Self::Coach(error) => error.explain(advice::refusal),
        })
    }
}

impl From<CoachError<Refusal>> for Error {
    fn from(error: CoachError<Refusal>) -> Self {
        Self::Coach(error)
    }
}
