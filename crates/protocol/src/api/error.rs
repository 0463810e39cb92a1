use serde::{Deserialize, Serialize};

use super::{ErrorCode, Reason};

/// Why a request failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[error("{message}")]
pub struct ApiError {
    pub code: ErrorCode,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The failure in English, for people who use the API.
    pub message: String,
    /// Seconds to wait, with `throttled`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, reason: None, message: message.into(), retry_after: None }
    }
}

impl From<Reason> for ApiError {
    fn from(reason: Reason) -> Self {
        Self { reason: Some(reason), ..Self::new(reason.code(), reason.to_string()) }
    }
}
