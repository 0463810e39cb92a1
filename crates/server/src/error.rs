use std::io::{self, ErrorKind};

use parlour_protocol::api::{ApiError, ErrorCode, Reason};
use rusqlite::ffi;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure, in words for the player and, where it is the server's own, for whoever runs it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{public}{}", .cause.as_ref().map(|cause| format!(" ({cause})")).unwrap_or_default())]
pub struct Error {
    pub(crate) public: ApiError,
    pub(crate) cause: Option<String>,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { public: ApiError::new(code, message), cause: None }
    }

    pub(crate) fn internal(cause: impl ToString) -> Self {
        Self::new(ErrorCode::Internal, "Something went wrong on the server").because(cause)
    }

    pub(crate) fn disk_full() -> Self {
        let message = "The server's disk is full or cannot be written to, so this was not saved";
        Self::new(ErrorCode::DiskFull, message).because("no room")
    }

    pub(crate) fn logged_out() -> Self {
        Self::new(ErrorCode::LoggedOut, "You are not logged in")
    }

    pub(crate) fn wrong_password() -> Self {
        Self::new(ErrorCode::WrongCredentials, "Wrong name or password")
    }

    pub(crate) fn no_such(thing: &str) -> Self {
        Self::new(ErrorCode::NotFound, format!("There is no such {thing}"))
    }

    pub(crate) fn not_shared() -> Self {
        Self::no_such("shared list; its owner may have withdrawn the link")
    }

    fn because(self, cause: impl ToString) -> Self {
        Self { cause: Some(cause.to_string()), ..self }
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Self {
        Self { public: reason.into(), cause: None }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::disk_full().because(error)
            }
            _ => Self::internal(error),
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        if is_lack_of_room(&error) {
            Self::disk_full().because(error)
        } else {
            Self::internal(error)
        }
    }
}

/// A quota or a limit on file size shows as a failed write.
pub(crate) fn is_lack_of_room(error: &rusqlite::Error) -> bool {
    const CODES: [i32; 5] = [
        ffi::SQLITE_FULL,
        ffi::SQLITE_IOERR_WRITE,
        ffi::SQLITE_IOERR_FSYNC,
        ffi::SQLITE_IOERR_SHMOPEN,
        ffi::SQLITE_IOERR_SHMSIZE,
    ];
    error.sqlite_error().is_some_and(|error| CODES.contains(&error.extended_code))
}
