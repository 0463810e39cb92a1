//! The server trusts no result that it has not replayed.

use parlour_game::RecordError;
pub use parlour_protocol::games::Replayed;
use parlour_protocol::games::{Games, Registry};

/// `None` for a game or a version that this release does not know.
pub fn replay(json: &str) -> Result<Option<Replayed>, RecordError> {
    match Games::replay(json) {
        Err(RecordError::Newer) => Ok(None),
        replayed => replayed.map(Some),
    }
}
