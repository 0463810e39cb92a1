//! Cursors, and the proof in them.
//!
//! A cursor names the account's latest write when it was made, however far the device had read.
//! Each write has a random token, so a database that was put back to before that write does not
//! know it, whatever has been written since. One that knows it holds all that the device has sent.

use parlour_game::Id;
use parlour_protocol::sync::Cursor;
use rusqlite::Connection;

use crate::accounts::AccountKey;
use crate::db::Query;
use crate::error::{Error, Result};

/// A device that has missed more writes than this is reset, which costs only time.
const WRITES_KEPT: u64 = 20_000;

/// The default stands for the time before an account's first write.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Write {
    number: i64,
    token: i64,
}

impl Write {
    /// Mixed with the server's epoch, which a restore changes so that every device starts again.
    fn name(self, epoch: u128) -> Id {
        let bits = u128::from(self.number as u64) << 64 | u128::from(self.token as u64);
        Id((bits ^ epoch).to_be_bytes())
    }

    fn named(name: Id, epoch: u128) -> Self {
        let bits = u128::from_be_bytes(name.0) ^ epoch;
        Self { number: (bits >> 64) as i64, token: bits as i64 }
    }
}

/// Notes a write that brought the account to this position.
pub fn append(db: &Connection, account: AccountKey, position: u64) -> Result<()> {
    let number = latest(db, account)?.number + 1;
    db.run("INSERT INTO history VALUES (?, ?, random(), ?)", (account, number, position))?;
    let sql = "DELETE FROM history WHERE account = ? AND number <= ? - ?";
    db.run(sql, (account, number, WRITES_KEPT)).map(drop)
}

pub fn position(db: &Connection, account: AccountKey) -> Result<u64> {
    db.first("SELECT position FROM accounts WHERE key = ?", [account], |row| row.get(0))?
        .ok_or_else(Error::logged_out)
}

/// The cursor of a device that has read everything.
pub fn head(db: &Connection, account: AccountKey) -> Result<Cursor> {
    Ok(Cursor { epoch: latest(db, account)?.name(epoch(db)?), position: position(db, account)? })
}

/// Whether the cursor was made from changes that the database still has.
pub fn knows(db: &Connection, account: AccountKey, cursor: Cursor) -> Result<bool> {
    let write = Write::named(cursor.epoch, epoch(db)?);
    if write == Write::default() {
        return Ok(cursor.position == 0);
    }
    let sql = "SELECT position FROM history WHERE account = ? AND number = ? AND token = ?";
    let reached: Option<u64> =
        db.first(sql, (account, write.number, write.token), |row| row.get(0))?;
    Ok(reached.is_some_and(|reached| cursor.position <= reached))
}

fn latest(db: &Connection, account: AccountKey) -> Result<Write> {
    let sql = "SELECT number, token FROM history WHERE account = ? ORDER BY number DESC LIMIT 1";
    let write =
        db.first(sql, [account], |row| Ok(Write { number: row.get(0)?, token: row.get(1)? }))?;
    Ok(write.unwrap_or_default())
}

fn epoch(db: &Connection) -> Result<u128> {
    db.one("SELECT epoch FROM server", [], |row| row.get(0).map(u128::from_be_bytes))
}
