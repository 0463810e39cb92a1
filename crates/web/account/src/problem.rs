use std::fmt;

use parlour_client::Failure;
use parlour_client::ports::StoreError;
use parlour_client::sync::SyncError;
use parlour_protocol::export::ExportError;
use parlour_protocol::limits::IMPORT_BYTES;
use parlour_web_shell::browser::LoadError;
use parlour_web_shell::wording::{failure, load_error, store_error};

use crate::text;

/// Why something that the player asked for on these pages failed. It displays in their words.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Server(Failure),
    Device(StoreError),
    File(ExportError),
    FileTooLarge,
    FileUnreadable,
    NotLoaded,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Server(error) => failure(error),
            Self::Device(error) => store_error(error),
            Self::File(ExportError::NotAnExport) => text::file_not_an_export(),
            Self::File(ExportError::Newer) => text::file_newer(),
            Self::File(ExportError::Damaged(detail)) => text::file_damaged(detail),
            Self::FileTooLarge => text::file_too_large(IMPORT_BYTES >> 20),
            Self::FileUnreadable => text::file_unreadable(),
            Self::NotLoaded => load_error(LoadError),
        })
    }
}

impl From<Failure> for Problem {
    fn from(error: Failure) -> Self {
        Self::Server(error)
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        Self::Device(error)
    }
}

impl From<SyncError> for Problem {
    fn from(error: SyncError) -> Self {
        match error {
            SyncError::Server(error) => error.into(),
            SyncError::Device(error) => error.into(),
        }
    }
}
