//! What replayed games count for: the daily leaderboards and the reports on shared lists.

pub mod leaderboard;
mod replay;
pub mod report;

pub use replay::{Replayed, replay};
use rusqlite::Connection;

use crate::accounts::AccountKey;
use crate::error::Result;

/// Counts a game that has just been stored.
pub fn count(db: &Connection, account: AccountKey, game: &Replayed) -> Result<()> {
    if game.summary.is_finished() {
        leaderboard::enter(db, account, game)?;
        report::enter(db, account, game)?;
    }
    Ok(())
}
