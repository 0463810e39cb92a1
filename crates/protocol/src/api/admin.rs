use parlour_game::Id;
use serde::{Deserialize, Serialize};

use super::{ApiError, Registration};

/// `GET api/admin/accounts` lists these by name, and `DELETE api/admin/accounts/{id}` removes one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AccountRow {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: Id,
    pub name: String,
    pub admin: bool,
    /// Unix milliseconds.
    pub created_at: i64,
    pub games: u64,
    pub stored_bytes: u64,
}

/// `POST api/admin/accounts` makes an account for each name, and answers with `ClassAccounts`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Class {
    /// Pasted text, one name a line.
    pub names: String,
    /// The admin's own, unless it was given in the last ten minutes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassAccounts {
    pub created: Vec<NewPassword>,
    pub skipped: Vec<SkippedName>,
}

/// A password that the server made, shown once. `POST api/admin/accounts/{id}/password` makes
/// another, and logs the account out everywhere.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewPassword {
    pub name: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SkippedName {
    /// Counted from 1.
    pub line: usize,
    pub name: String,
    /// The `message` of `error`.
    pub reason: String,
    pub error: ApiError,
}

/// `PATCH api/admin/accounts/{id}`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Role {
    pub admin: bool,
    /// The admin's own, which is always needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}

/// `PUT api/admin/registration`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RegistrationChange {
    pub registration: Registration,
    /// The admin's own, unless it was given in the last ten minutes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}

/// `POST api/admin/invitations`, which answers with the `Invitation`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewInvitation {
    /// How many accounts the code can make.
    pub uses: u32,
    /// The admin's own, unless it was given in the last ten minutes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}

/// `GET api/admin/invitations` lists these, and `DELETE api/admin/invitations/{code}` ends one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Invitation {
    pub code: String,
    pub uses_left: u32,
}
