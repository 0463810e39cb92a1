//! Lists shared by link or published to the whole server.
//!
//! A link carries a code that the server makes, and not the list's id, so it can be withdrawn.

use parlour_game::Id;
use parlour_protocol::api::{Share, SharedList};
use rusqlite::{Connection, Row};

use crate::accounts::AccountKey;
use crate::db::Query;
use crate::error::{Error, Result};
use crate::secret::random_id;
use crate::sync::lists::{self, ListKey};

/// Sharing a list again gives the same code.
pub fn share(db: &Connection, list: ListKey) -> Result<Share> {
    let sql = "UPDATE lists SET share_code = coalesce(share_code, ?) WHERE key = ? RETURNING *";
    db.one(sql, (random_id().0, list), read_share)
}

pub fn withdraw(db: &Connection, list: ListKey) -> Result<()> {
    db.run("UPDATE lists SET share_code = NULL, published = 0 WHERE key = ?", [list]).map(drop)
}

pub fn set_published(db: &Connection, code: Id, published: bool) -> Result<()> {
    match db.run("UPDATE lists SET published = ? WHERE share_code = ?", (published, code.0))? {
        0 => Err(not_shared()),
        _ => Ok(()),
    }
}

pub fn shared_by(db: &Connection, account: AccountKey) -> Result<Vec<Share>> {
    let sql = "SELECT * FROM lists WHERE account = ? AND share_code NOT NULL ORDER BY name";
    db.all(sql, [account], read_share)
}

pub fn published(db: &Connection) -> Result<Vec<Share>> {
    let sql = "SELECT * FROM lists WHERE published ORDER BY name";
    db.all(sql, [], |row| Ok(Share { list: None, ..read_share(row)? }))
}

pub fn open(db: &Connection, code: Id) -> Result<SharedList> {
    let sql = "SELECT *, (SELECT name FROM accounts WHERE key = account AND key > 0) AS owner
               FROM lists WHERE share_code = ?";
    let read = |row: &Row<'_>| Ok((row.get("key")?, lists::read_head(row)?, row.get("owner")?));
    let (list, head, owner) = db.first(sql, [code.0], read)?.ok_or_else(not_shared)?;
    let entries = lists::entries(db, list)?;
    Ok(SharedList { list: head.for_deal(code, &entries), owner, entries })
}

fn not_shared() -> Error {
    Error::no_such("shared list; its owner may have withdrawn the link")
}

fn read_share(row: &Row<'_>) -> rusqlite::Result<Share> {
    Ok(Share {
        code: Id(row.get("share_code")?),
        list: Some(Id(row.get("id")?)),
        name: row.get("name")?,
        words: row.get("word_count")?,
        published: row.get("published")?,
    })
}
