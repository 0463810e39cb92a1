//! A player's data as [`parlour_protocol::sync::Changes`], out of a database and into one.

pub mod archive;
pub mod inbox;
pub mod outbox;

use parlour_web_shell::store::{Shelf, changes};

/// The shelves that travel.
pub const SYNCED: [Shelf; 4] = [Shelf::Records, Shelf::Settings, Shelf::Pictures, Shelf::Lists];

/// Keys of the device's shelf that start so describe one account's dealings with the server.
const SYNC_PREFIX: &str = "sync/";
pub const OWNER: &str = "sync/owner";
pub const CURSOR: &str = "sync/cursor";
/// The items that the server will never take.
pub const REFUSED: &str = "sync/refused";

/// Where a list is kept as the server last had it, so that only its changed words are sent.
fn sent_list_key(id: &str) -> String {
    format!("{SYNC_PREFIX}lists/{id}")
}

/// Has every screen read again the shelves that were written.
pub async fn reload(shelves: impl IntoIterator<Item = Shelf>) {
    for shelf in shelves {
        changes::reload(shelf).await;
    }
}
