//! Sessions. Only a hash of each token is stored, so a backup lets nobody in.

use rusqlite::{Connection, Row};

use super::player::{AccountKey, Player};
use crate::clock::{DAY_MS, HOUR_MS, MINUTE_MS, now_ms};
use crate::db::Query;
use crate::error::Result;
use crate::secret::Token;

/// A session ends when the app has not been opened with it for this long.
pub const LIFETIME_MS: i64 = 180 * DAY_MS;
/// Some browsers never close, or bring their cookies back when they open.
const SHARED_LIFETIME_MS: i64 = 12 * HOUR_MS;
/// How long after giving the password a player is taken to be still at the device.
const PRESENCE_MS: i64 = 10 * MINUTE_MS;

/// What a login settled, for as long as its session lasts.
#[derive(Clone, Copy)]
pub struct Terms {
    pub is_shared_device: bool,
    pub is_https: bool,
}

#[derive(Clone)]
pub struct Session {
    pub token: Token,
    pub player: Player,
    pub terms: Terms,
    prolonged_at: i64,
    password_given_at: i64,
}

impl Session {
    /// Never so on a shared device, where a session is over within the day.
    pub fn needs_prolonging(&self) -> bool {
        now_ms() - self.prolonged_at > DAY_MS
    }

    pub fn has_given_password_lately(&self) -> bool {
        now_ms() - self.password_given_at < PRESENCE_MS
    }

    fn is_live(&self) -> bool {
        let lifetime = if self.terms.is_shared_device { SHARED_LIFETIME_MS } else { LIFETIME_MS };
        now_ms() - self.prolonged_at <= lifetime
    }
}

pub fn start(db: &Connection, account: AccountKey, terms: Terms) -> Result<Token> {
    let (token, now) = (Token::random(), now_ms());
    db.run("DELETE FROM sessions WHERE account = ? AND used_at < ?", (account, now - LIFETIME_MS))?;
    db.run(
        "INSERT INTO sessions (token_hash, account, used_at, password_given_at, shared_device, https)
         VALUES (?1, ?2, ?3, ?3, ?4, ?5)",
        (token.hash(), account, now, terms.is_shared_device, terms.is_https),
    )?;
    Ok(token)
}

/// The session of the first of these tokens that has one.
pub fn find(db: &Connection, tokens: &[Token]) -> Result<Option<Session>> {
    let sql = "SELECT accounts.*, sessions.* FROM sessions JOIN accounts ON key = account
               WHERE token_hash = ?";
    let read = |row: &Row<'_>| {
        let terms =
            Terms { is_shared_device: row.get("shared_device")?, is_https: row.get("https")? };
        Ok((Player::read(row)?, terms, row.get("used_at")?, row.get("password_given_at")?))
    };
    for token in tokens {
        if let Some((player, terms, prolonged_at, password_given_at)) =
            db.first(sql, [token.hash()], read)?
        {
            let session =
                Session { token: token.clone(), player, terms, prolonged_at, password_given_at };
            if session.is_live() {
                return Ok(Some(session));
            }
        }
    }
    Ok(None)
}

pub fn prolong(db: &Connection, token: &Token) -> Result<()> {
    let sql = "UPDATE sessions SET used_at = ? WHERE token_hash = ?";
    db.run(sql, (now_ms(), token.hash())).map(drop)
}

pub fn note_password_given(db: &Connection, token: &Token) -> Result<()> {
    let sql = "UPDATE sessions SET password_given_at = ? WHERE token_hash = ?";
    db.run(sql, (now_ms(), token.hash())).map(drop)
}

pub fn end(db: &Connection, tokens: &[Token]) -> Result<()> {
    let sql = "DELETE FROM sessions WHERE token_hash = ?";
    tokens.iter().try_for_each(|token| db.run(sql, [token.hash()]).map(drop))
}

pub fn end_all(db: &Connection, account: AccountKey) -> Result<()> {
    db.run("DELETE FROM sessions WHERE account = ?", [account]).map(drop)
}
