//! Removing the words of deleted lists and the bytes of deleted pictures, a little at a time, so
//! that a large deletion holds up no other writer. Nobody sees them meanwhile.

use rusqlite::Connection;

use super::ledger::Ledger;
use crate::accounts::AccountKey;
use crate::db::Query;
use crate::error::Result;
use crate::lists::ListKey;

/// Deleted data is overwritten, so a step costs by the bytes of the pages that it touches.
const STEP_BYTES: u64 = 4 << 20;
const PAGE_BYTES: u64 = 4 << 10;
const ROWS_AT_ONCE: u64 = 250;

/// Takes one step, and says whether the account may need another.
pub fn advance(db: &Connection, account: AccountKey) -> Result<bool> {
    let mut ledger = Ledger::open(db, account)?;
    let more = step(&mut ledger)?;
    ledger.close().map(|_| more)
}

/// An account whose sweep was cut short.
pub fn unfinished(db: &Connection) -> Result<Option<AccountKey>> {
    let sql = "SELECT account FROM lists WHERE unswept
               UNION ALL SELECT account FROM pictures WHERE unswept LIMIT 1";
    db.first(sql, [], |row| row.get(0))
}

pub(super) fn step(ledger: &mut Ledger) -> Result<bool> {
    let mut touched = 0;
    for sweep in [sweep_picture, sweep_list] {
        while let Some(bytes) = sweep(ledger)? {
            touched += bytes + PAGE_BYTES;
            if touched >= STEP_BYTES {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Returns the bytes that it touched, unless there was nothing to do.
fn sweep_picture(ledger: &mut Ledger) -> Result<Option<u64>> {
    let db = ledger.db;
    let sql = "SELECT key, length(content) FROM pictures JOIN picture_contents ON picture = key
               WHERE account = ? AND unswept";
    let Some((key, bytes)) = db.first(sql, [ledger.account], |row| <(i64, u64)>::try_from(row))?
    else {
        return Ok(None);
    };
    db.run("DELETE FROM picture_contents WHERE picture = ?", [key])?;
    db.run("UPDATE pictures SET uploaded = 0, unswept = 0 WHERE key = ?", [key])?;
    ledger.refund(bytes);
    Ok(Some(bytes))
}

fn sweep_list(ledger: &mut Ledger) -> Result<Option<u64>> {
    let db = ledger.db;
    let sql = "SELECT key FROM lists WHERE account = ? AND unswept";
    let Some(list) = db.first(sql, [ledger.account], |row| row.get::<_, ListKey>(0))? else {
        return Ok(None);
    };
    let sql = "DELETE FROM words WHERE list = ?1
               AND word IN (SELECT word FROM words WHERE list = ?1 LIMIT ?2) RETURNING bytes";
    let words: Vec<u64> = db.all(sql, (list, ROWS_AT_ONCE), |row| row.get(0))?;
    ledger.refund(words.iter().sum());
    let sql = "DELETE FROM list_results WHERE list = ?1 AND (account, attempt, word) IN
               (SELECT account, attempt, word FROM list_results WHERE list = ?1 LIMIT ?2)";
    let rows = words.len() + db.run(sql, (list, ROWS_AT_ONCE))?;
    if rows == 0 {
        db.run("UPDATE lists SET unswept = 0 WHERE key = ?", [list])?;
    }
    Ok(Some(rows as u64 * PAGE_BYTES))
}
