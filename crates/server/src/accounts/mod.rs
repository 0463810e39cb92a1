//! Accounts, and how a player proves that one is theirs.

pub mod class;
pub mod gate;
pub mod hasher;
pub mod invitations;
mod name;
pub mod password;
pub mod sessions;
mod throttle;

pub use name::Name;
use parlour_game::Id;
use parlour_protocol::api::{Account, AccountRow, ErrorCode, Welcome};
use rusqlite::{Connection, Row};

use self::hasher::Hash;
use crate::clock::now_ms;
use crate::db::{Query, row_key};
use crate::error::{Error, Result};
use crate::secret::{Code, random_id};

row_key! {
    /// An account's row, which is never reused.
    AccountKey
}

impl AccountKey {
    /// The owner of the lists that belong to no player.
    pub const SERVER: Self = Self(0);
}

#[derive(Clone)]
pub struct Player {
    pub key: AccountKey,
    pub account: Account,
    pub password: Hash,
}

impl Player {
    /// From a row of `accounts`.
    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let account = Account {
            id: Id(row.get("id")?),
            name: row.get("name")?,
            admin: row.get("admin")?,
            leaderboards: row.get("leaderboards")?,
            stored_bytes: row.get("stored_bytes")?,
        };
        Ok(Self { key: row.get("key")?, account, password: Hash(row.get("password_hash")?) })
    }
}

pub fn create(db: &Connection, name: &Name, password: &Hash) -> Result<Player> {
    if named(db, name.as_str())?.is_some() {
        return Err(Error::new(ErrorCode::NameTaken, "That name is taken"));
    }
    db.one(
        "INSERT INTO accounts (id, name, folded_name, password_hash, created_at)
         VALUES (?, ?, ?, ?, ?) RETURNING *",
        (random_id().0, name.as_str(), name::fold(name.as_str()), &password.0, now_ms()),
        Player::read,
    )
}

pub fn named(db: &Connection, name: &str) -> Result<Option<Player>> {
    db.first("SELECT * FROM accounts WHERE folded_name = ?", [name::fold(name)], Player::read)
}

pub fn with_id(db: &Connection, id: Id) -> Result<Player> {
    db.first("SELECT * FROM accounts WHERE id = ? AND key > 0", [id.0], Player::read)?
        .ok_or_else(|| Error::no_such("account"))
}

pub fn with_recovery_code(db: &Connection, name: &str, code: &Code) -> Result<Option<Player>> {
    let sql = "SELECT * FROM accounts WHERE folded_name = ? AND recovery_hash = ?";
    db.first(sql, (name::fold(name), code.hash()), Player::read)
}

pub fn list(db: &Connection) -> Result<Vec<AccountRow>> {
    let sql = "SELECT id, name, admin, created_at, stored_bytes,
                      (SELECT count(*) FROM records WHERE account = accounts.key)
               FROM accounts WHERE key > 0 ORDER BY folded_name";
    db.all(sql, [], |row| {
        let (id, name, admin, created_at, stored_bytes, games) = row.try_into()?;
        Ok(AccountRow { id: Id(id), name, admin, created_at, games, stored_bytes })
    })
}

/// Fails if the password has changed since `player` was read: checking one takes long enough
/// for that to happen.
pub fn ensure_current(db: &Connection, player: &Player) -> Result<()> {
    let sql = "SELECT 1 FROM accounts WHERE key = ? AND password_hash = ?";
    db.first(sql, (player.key, &player.password.0), |_| Ok(()))?.ok_or_else(gate::wrong_password)
}

/// Logs the account out everywhere.
pub fn set_password(db: &Connection, key: AccountKey, password: &Hash) -> Result<()> {
    db.run("UPDATE accounts SET password_hash = ? WHERE key = ?", (&password.0, key))?;
    sessions::end_all(db, key)
}

/// For an account that may be in the wrong hands, so its recovery code goes too.
pub fn reset_password(db: &Connection, key: AccountKey, password: &Hash) -> Result<()> {
    db.run("UPDATE accounts SET recovery_hash = NULL WHERE key = ?", [key])?;
    set_password(db, key, password)
}

pub fn renew_recovery_code(db: &Connection, player: Player) -> Result<Welcome> {
    let code = Code::random(5);
    db.run("UPDATE accounts SET recovery_hash = ? WHERE key = ?", (code.hash(), player.key))?;
    Ok(Welcome { account: player.account, recovery_code: code.as_str().into() })
}

pub fn set_admin(db: &Connection, key: AccountKey, admin: bool) -> Result<()> {
    db.run("UPDATE accounts SET admin = ? WHERE key = ?", (admin, key)).map(drop)
}

pub fn set_leaderboards(db: &Connection, key: AccountKey, shown: bool) -> Result<()> {
    db.run("UPDATE accounts SET leaderboards = ? WHERE key = ?", (shown, key)).map(drop)
}

/// The foreign keys take all its data with it.
pub fn delete(db: &Connection, key: AccountKey) -> Result<()> {
    db.run("DELETE FROM accounts WHERE key = ?", [key]).map(drop)
}
