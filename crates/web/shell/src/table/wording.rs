use std::fmt;

use parlour_client::session::OpenError;
use parlour_game::PlayError;

use crate::wording::{link_error, store_error};
use crate::{format, text};

/// Why an action was refused. `illegal` puts the game's own rules into words.
pub fn refusal<E>(error: &PlayError<E>, illegal: impl FnOnce(&E) -> String) -> String {
    match error {
        PlayError::Illegal(error) => illegal(error),
        PlayError::Over => text::refusal_over(),
        PlayError::NothingToUndo => text::refusal_undo(),
        PlayError::NothingToRedo => text::refusal_redo(),
    }
}

/// Why no game came to the table. It displays in the player's words.
pub enum NoGame<E> {
    Open(OpenError),
    Deal(E),
}

impl<E> From<OpenError> for NoGame<E> {
    fn from(error: OpenError) -> Self {
        Self::Open(error)
    }
}

impl<E: fmt::Display> fmt::Display for NoGame<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(error) => f.write_str(&open_error(error)),
            Self::Deal(error) => error.fmt(f),
        }
    }
}

pub fn open_error(error: &OpenError) -> String {
    match error {
        OpenError::NoSuchAddress => text::open_no_such_address(),
        OpenError::NotOnDevice => text::open_not_on_device(),
        OpenError::NotOutYet(day) => text::open_not_out_yet(format::date(*day)),
        OpenError::NoBank => text::load_failed(),
        OpenError::AgainstTheRules => text::open_against_the_rules(),
        OpenError::Link(error) => link_error(*error),
        OpenError::Storage(error) => store_error(error),
    }
}
