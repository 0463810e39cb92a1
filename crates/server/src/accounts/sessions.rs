//! Sessions. Only a hash of each token is stored, so a backup lets nobody in.

use parlour_game::Id;
use rusqlite::Connection;

use super::{AccountKey, Player};
use crate::clock::{DAY_MS, now_ms};
use crate::db::Query;
use crate::error::Result;
use crate::secret::random_id;

/// A session ends when the app has not been opened with it for this long.
pub const LIFETIME_MS: i64 = 180 * DAY_MS;

/// What the cookie holds: 256 random bits.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    fn hash(&self) -> [u8; 16] {
        Id::of_content(self.0.as_bytes()).0
    }
}

pub struct Live {
    pub player: Player,
    /// It has not been [`prolong`]ed for a day.
    pub is_due: bool,
}

/// Starts a session in place of the one that the browser had.
pub fn start(db: &Connection, account: AccountKey, previous: Option<Token>) -> Result<Token> {
    end(db, previous)?;
    let (token, now) = (Token(format!("{}{}", random_id(), random_id())), now_ms());
    db.run("DELETE FROM sessions WHERE account = ? AND used_at < ?", (account, now - LIFETIME_MS))?;
    db.run("INSERT INTO sessions VALUES (?, ?, ?)", (token.hash(), account, now))?;
    Ok(token)
}

pub fn find(db: &Connection, token: &Token) -> Result<Option<Live>> {
    let sql = "SELECT accounts.*, used_at < ?2 AS due
               FROM sessions JOIN accounts ON key = account WHERE token_hash = ?1 AND used_at >= ?3";
    let params = (token.hash(), now_ms() - DAY_MS, now_ms() - LIFETIME_MS);
    db.first(sql, params, |row| Ok(Live { player: Player::read(row)?, is_due: row.get("due")? }))
}

pub fn prolong(db: &Connection, token: &Token) -> Result<()> {
    let sql = "UPDATE sessions SET used_at = ? WHERE token_hash = ?";
    db.run(sql, (now_ms(), token.hash())).map(drop)
}

pub fn end(db: &Connection, token: Option<Token>) -> Result<()> {
    db.run("DELETE FROM sessions WHERE token_hash = ?", [token.map(|token| token.hash())]).map(drop)
}

pub fn end_all(db: &Connection, account: AccountKey) -> Result<()> {
    db.run("DELETE FROM sessions WHERE account = ?", [account]).map(drop)
}
