//! An account's password and recovery code.

use parlour_protocol::api::{Reason, Welcome};
use rusqlite::Connection;

use super::hasher::Hash;
use super::name::fold;
use super::player::{AccountKey, Player};
use super::sessions;
use crate::db::Query;
use crate::error::{Error, Result};
use crate::secret::Code;

/// Fails if the password has changed since `player` was read: checking one takes long enough
/// for that to happen.
pub fn ensure_current(db: &Connection, player: &Player) -> Result<()> {
    let sql = "SELECT 1 FROM accounts WHERE key = ? AND password_hash = ?";
    db.first(sql, (player.key, &player.password.0), |_| Ok(()))?.ok_or_else(Error::wrong_password)
}

/// Leaves the new password as the only way into the account.
pub fn set_password(db: &Connection, key: AccountKey, password: &Hash) -> Result<()> {
    db.run("UPDATE accounts SET password_hash = ? WHERE key = ?", (&password.0, key))?;
    shut_others_out(db, key)
}

/// Ends every session and the recovery code, since either may be in the wrong hands.
pub fn shut_others_out(db: &Connection, key: AccountKey) -> Result<()> {
    db.run("UPDATE accounts SET recovery_hash = NULL WHERE key = ?", [key])?;
    sessions::end_all(db, key)
}

pub fn renew_recovery_code(db: &Connection, player: Player) -> Result<Welcome> {
    let code = Code::random(5);
    db.run("UPDATE accounts SET recovery_hash = ? WHERE key = ?", (code.hash(), player.key))?;
    Ok(Welcome { account: player.account, recovery_code: code.as_str().into() })
}

pub fn recovery_code_owner(db: &Connection, name: &str, code: &Code) -> Result<Player> {
    let sql = "SELECT * FROM accounts WHERE folded_name = ? AND recovery_hash = ?";
    Ok(db.first(sql, (fold(name), code.hash()), Player::read)?.ok_or(Reason::WrongRecoveryCode)?)
}
