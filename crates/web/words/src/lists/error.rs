use parlour_client::lists::ListError as OpenError;
use parlour_web_shell::wording;

use crate::text;

/// Why a list cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub enum ListError {
    Open(OpenError),
    Empty { name: String },
}

impl From<OpenError> for ListError {
    fn from(error: OpenError) -> Self {
        Self::Open(error)
    }
}

pub fn list_error(error: &ListError) -> String {
    match error {
        ListError::Open(OpenError::NoSuchAddress) => text::list_no_address(),
        ListError::Open(OpenError::Link(error)) => wording::link_error(*error),
        ListError::Open(OpenError::Gone) => text::list_gone(),
        ListError::Open(OpenError::OutOfReach) => text::list_out_of_reach(),
        ListError::Open(OpenError::Store(error)) => wording::store_error(error),
        ListError::Empty { name } => text::list_empty(name),
    }
}
