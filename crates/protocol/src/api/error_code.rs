use serde::{Deserialize, Serialize};

/// The kind of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    BadRequest,
    /// The new name cannot be used.
    BadName,
    /// The new password is too short, too long or too common.
    WeakPassword,
    NameTaken,
    /// There is no session, or it has ended.
    LoggedOut,
    /// A wrong name, password or recovery code.
    WrongCredentials,
    BadInvitation,
    Forbidden,
    NotFound,
    /// The session is not of the account that the device is syncing.
    OtherAccount,
    /// The page is of another release than the server, and must reload before it syncs.
    OutdatedPage,
    TooLarge,
    /// The account has used up its storage.
    AccountFull,
    Throttled,
    DiskFull,
    /// A fault of the server, or a code from a later release.
    #[serde(other)]
    Internal,
}

impl ErrorCode {
    /// The HTTP status that it travels with.
    pub fn status(self) -> u16 {
        match self {
            Self::BadRequest | Self::BadName | Self::WeakPassword => 400,
            Self::LoggedOut => 401,
            Self::WrongCredentials | Self::BadInvitation | Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::NameTaken | Self::OtherAccount | Self::OutdatedPage => 409,
            Self::TooLarge | Self::AccountFull => 413,
            Self::Throttled => 429,
            Self::Internal => 500,
            Self::DiskFull => 507,
        }
    }
}
