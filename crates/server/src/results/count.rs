use parlour_game::Summary;
use rusqlite::Connection;

use super::replay::Replayed;
use super::{leaderboard, report};
use crate::accounts::AccountKey;
use crate::error::Result;

/// Raised whenever the same summaries would give other results than before.
const COUNTING: u32 = 1;

pub fn version() -> String {
    format!("{}.{COUNTING}", Summary::VERSION)
}

/// Counts a stored game. Doing so again, or for an earlier state of it, changes nothing.
pub fn count(db: &Connection, account: AccountKey, game: &Replayed) -> Result<()> {
    let version = version();
    leaderboard::enter(db, account, game, &version)?;
    report::enter(db, account, game, &version)
}
