//! Making, finding and listing accounts. A row with no `folded_name` is no player: it is the
//! server's own, or is being removed.

use parlour_game::Id;
use parlour_protocol::api::{AccountRow, ErrorCode};
use rusqlite::Connection;

use super::hasher::Hash;
use super::name::{Name, fold};
use super::player::{AccountKey, Player};
use crate::clock::now_ms;
use crate::db::Query;
use crate::error::{Error, Result};
use crate::secret::random_id;

pub fn create(db: &Connection, name: &Name, password: &Hash) -> Result<Player> {
    if named(db, name.as_str())?.is_some() {
        return Err(Error::new(ErrorCode::NameTaken, "That name is taken"));
    }
    db.one(
        "INSERT INTO accounts (id, name, folded_name, password_hash, created_at)
         VALUES (?, ?, ?, ?, ?) RETURNING *",
        (random_id().0, name.as_str(), fold(name.as_str()), &password.0, now_ms()),
        Player::read,
    )
}

pub fn named(db: &Connection, name: &str) -> Result<Option<Player>> {
    db.first("SELECT * FROM accounts WHERE folded_name = ?", [fold(name)], Player::read)
}

pub fn with_id(db: &Connection, id: Id) -> Result<Player> {
    db.first("SELECT * FROM accounts WHERE id = ? AND folded_name NOT NULL", [id.0], Player::read)?
        .ok_or_else(|| Error::no_such("account"))
}

pub fn list(db: &Connection) -> Result<Vec<AccountRow>> {
    let sql = "SELECT id, name, admin, created_at, stored_bytes,
                      (SELECT count(*) FROM records WHERE account = accounts.key)
               FROM accounts WHERE folded_name NOT NULL ORDER BY folded_name";
    db.all(sql, [], |row| {
        let (id, name, admin, created_at, stored_bytes, games) = row.try_into()?;
        Ok(AccountRow { id: Id(id), name, admin, created_at, games, stored_bytes })
    })
}

pub fn set_admin(db: &Connection, key: AccountKey, admin: bool) -> Result<()> {
    db.run("UPDATE accounts SET admin = ? WHERE key = ?", (admin, key)).map(drop)
}

pub fn set_leaderboards(db: &Connection, key: AccountKey, shown: bool) -> Result<()> {
    db.run("UPDATE accounts SET leaderboards = ? WHERE key = ?", (shown, key)).map(drop)
}
