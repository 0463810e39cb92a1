use std::time::Duration;

use rusqlite::Connection;

use super::Query;
use super::schema::BUSY_TIMEOUT;
use crate::error::Result;

/// Writers wait while this waits for readers, so it gives up soon.
const PATIENCE: Duration = Duration::from_millis(50);

/// Deleting zeroes a page, but its older copies stay in the database and its write-ahead log
/// until the log is folded in and emptied. Returns false if a reader still needs those copies.
pub fn try_erase_deleted(db: &Connection) -> Result<bool> {
    db.busy_timeout(PATIENCE)?;
    let is_blocked = db.one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    db.busy_timeout(BUSY_TIMEOUT)?;
    Ok(!is_blocked?)
}
