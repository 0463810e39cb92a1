use std::io;

use parlour_protocol::api::ErrorCode;

use crate::error::Error;

pub type Result<T> = std::result::Result<T, DocumentError>;

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error("it is cut short")]
    CutShort,
    #[error("something unexpected is at byte {0}")]
    Unexpected(u64),
    #[error("the item at byte {0} is too large")]
    TooLarge(u64),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Spool(#[from] io::Error),
}

impl From<DocumentError> for Error {
    fn from(error: DocumentError) -> Self {
        let code = match error {
            DocumentError::Spool(cause) => return cause.into(),
            DocumentError::TooLarge(_) => ErrorCode::TooLarge,
            _ => ErrorCode::BadRequest,
        };
        Self::new(code, format!("The request cannot be read: {error}"))
    }
}
