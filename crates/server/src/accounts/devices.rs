//! The browsers that an account has logged in on: OWASP's device cookies.
//!
//! A device's token opens nothing. It only gives that browser an allowance of wrong passwords
//! that nobody else can use up.

use rusqlite::Connection;

use super::name::fold;
use super::player::AccountKey;
use crate::clock::now_ms;
use crate::db::Query;
use crate::error::Result;
use crate::secret::Token;

/// Enough for every computer of a classroom and those at home.
const KEPT_PER_ACCOUNT: u32 = 50;

/// Which of a browser's tokens shows that the account of this name has logged in on it.
pub fn known_to(db: &Connection, name: &str, tokens: &[Token]) -> Result<Option<Token>> {
    let sql = "SELECT 1 FROM devices JOIN accounts ON key = account
               WHERE token_hash = ? AND folded_name = ?";
    first_where(tokens, |token| db.first(sql, (token.hash(), fold(name)), |_| Ok(())))
}

/// Returns the browser's token. All who log in on one browser share it.
pub fn remember(db: &Connection, account: AccountKey, tokens: &[Token]) -> Result<Token> {
    let sql = "SELECT 1 FROM devices WHERE token_hash = ?";
    let issued = first_where(tokens, |token| db.first(sql, [token.hash()], |_| Ok(())))?;
    let token = issued.unwrap_or_else(Token::random);
    db.run("REPLACE INTO devices VALUES (?, ?, ?)", (token.hash(), account, now_ms()))?;
    db.run(
        "DELETE FROM devices WHERE account = ?1 AND token_hash NOT IN
             (SELECT token_hash FROM devices WHERE account = ?1 ORDER BY used_at DESC LIMIT ?2)",
        (account, KEPT_PER_ACCOUNT),
    )?;
    Ok(token)
}

fn first_where(
    tokens: &[Token],
    row_of: impl Fn(&Token) -> Result<Option<()>>,
) -> Result<Option<Token>> {
    for token in tokens {
        if row_of(token)?.is_some() {
            return Ok(Some(token.clone()));
        }
    }
    Ok(None)
}
