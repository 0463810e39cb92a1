use std::ops::Range;

use parlour_protocol::api::ErrorCode;
use parlour_protocol::limits::ACCOUNT_BYTES;
use rusqlite::Connection;

use super::history;
use crate::accounts::AccountKey;
use crate::db::Query;
use crate::error::{Error, Result};

/// What a row costs besides its text: its keys and its index entries.
const ROW_BYTES: u64 = 64;

/// One write to an account: hands out positions, and keeps count of the storage used.
pub struct Ledger<'a> {
    pub db: &'a Connection,
    pub account: AccountKey,
    positions: Range<u64>,
    bytes_before: u64,
    bytes: u64,
}

/// The `position` and `bytes` columns of a row that is being written.
pub struct Entry {
    pub position: u64,
    pub bytes: u64,
}

impl<'a> Ledger<'a> {
    pub fn open(db: &'a Connection, account: AccountKey) -> Result<Self> {
        let sql = "SELECT position, stored_bytes FROM accounts WHERE key = ?";
        let (last, bytes): (u64, u64) =
            db.first(sql, [account], |row| row.try_into())?.ok_or_else(Error::logged_out)?;
        Ok(Self { db, account, positions: last + 1..last + 1, bytes_before: bytes, bytes })
    }

    /// Accounts for a row with this much text, in place of one that cost `replaced`.
    pub fn enter(&mut self, text_bytes: usize, replaced: Option<u64>) -> Entry {
        let bytes = text_bytes as u64 + ROW_BYTES;
        self.charge(bytes);
        self.refund(replaced.unwrap_or(0));
        Entry { position: self.next_position(), bytes }
    }

    pub fn next_position(&mut self) -> u64 {
        self.positions.end += 1;
        self.positions.end - 1
    }

    /// Those that have been taken so far.
    pub fn positions(&self) -> Range<u64> {
        self.positions.clone()
    }

    pub fn charge(&mut self, bytes: u64) {
        self.bytes += bytes;
    }

    pub fn refund(&mut self, bytes: u64) {
        self.bytes = self.bytes.saturating_sub(bytes);
    }

    /// Returns the positions that were taken. A write that frees room is never refused.
    pub fn close(self) -> Result<Range<u64>> {
        if self.bytes > self.bytes_before.max(ACCOUNT_BYTES) {
            let limit = ACCOUNT_BYTES >> 20;
            let message =
                format!("The account's {limit} MB are used up; delete some pictures or word lists");
            return Err(Error::new(ErrorCode::AccountFull, message));
        }
        if !self.positions.is_empty() {
            history::append(self.db, self.account, self.positions.end - 1)?;
        }
        if !self.positions.is_empty() || self.bytes != self.bytes_before {
            let sql = "UPDATE accounts SET position = ?, stored_bytes = ? WHERE key = ?";
            self.db.run(sql, (self.positions.end - 1, self.bytes, self.account))?;
        }
        Ok(self.positions)
    }
}
