//! Sync: one route, `POST api/sync`, and the rules by which browser and server both merge.
//!
//! A device sends what it has changed with the [`Cursor`] that it last received, and gets back
//! what other devices have changed since. Merging is idempotent, so a retry changes nothing.
//!
//! 1. Send each of [`Changes::into_batches`] in turn, or an empty one to just receive.
//! 2. Merge the answer's changes: records by a [`parlour_game::Merger`], all else by [`Stamped`].
//!    Store them and the new cursor together, and mark as synced what was sent and has not changed
//!    since. Drop an answer whose request began from another cursor than the one now stored.
//! 3. If the answer says `reset`, mark everything as not synced. While it says `more`, ask again.
//! 4. Send the bytes of each wanted picture by `PUT api/pictures/{id}`, and `GET` those that the
//!    device lacks. A 404 means that they are yet to be uploaded: the picture comes again then.

mod changes;
mod list;
mod list_edit;
mod record;
mod refusal;
mod stamped;

pub use changes::Changes;
pub use list::{List, ListHead, ListWord, ListWordError};
pub use list_edit::ListFull;
use parlour_game::Id;
pub use record::RecordJson;
pub use refusal::{ItemKind, Refusal, RefusalCause};
use serde::{Deserialize, Serialize};
pub use stamped::{Picture, Setting, Stamped, next_stamp};

/// How far a device has read an account's changes, and proof of which changes those were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Cursor {
    /// Names the account's latest write when the cursor was made. A server that has gone back to
    /// before that write does not know the name.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub epoch: Id,
    pub position: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SyncRequest {
    /// Whose data this is, lest a stale tab pour it into whoever has logged in since.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub account: Id,
    /// Absent on a device's first sync.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cursor: Option<Cursor>,
    #[serde(default)]
    pub changes: Changes,
    /// A page sends the `client` that it was loaded from, and is refused with `outdated_page` if
    /// the server now has another. Other programs leave it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub client: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SyncResponse {
    pub cursor: Cursor,
    /// The server has gone back in time, and needs everything again.
    pub reset: bool,
    /// More changes are waiting.
    pub more: bool,
    pub changes: Changes,
    /// What was sent and not stored. All the rest is on the disk.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<Refusal>,
    /// Pictures whose bytes the server lacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    pub wanted_pictures: Vec<Id>,
}
