//! Pictures. The entry syncs like any other item, and the bytes follow it.

use parlour_game::Id;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::limits::PICTURE_BYTES;
use parlour_protocol::sync::{Picture, Stamped};
use rusqlite::{Connection, Row};

use super::ledger::{Entry, Ledger};
use crate::accounts::AccountKey;
use crate::db::Query;
use crate::error::{Error, Result};

/// The bytes of a picture, with the id that names them.
pub struct Content {
    id: Id,
    bytes: Vec<u8>,
}

impl Content {
    pub fn new(id: Id, bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() > PICTURE_BYTES {
            let message = format!("A picture can be at most {} MB", PICTURE_BYTES >> 20);
            Err(Error::new(ErrorCode::TooLarge, message))
        } else if media_type(&bytes).is_none() {
            Err(Error::new(ErrorCode::BadRequest, "A picture must be JPEG, PNG, WebP, GIF or AVIF"))
        } else if Id::of_content(&bytes) != id {
            Err(Error::new(ErrorCode::BadRequest, "The picture's id is not the hash of its bytes"))
        } else {
            Ok(Self { id, bytes })
        }
    }
}

/// By the first bytes. Never SVG, which can hold a script.
pub fn media_type(bytes: &[u8]) -> Option<&'static str> {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    let types = [
        ("image/jpeg", has(0, b"\xFF\xD8\xFF")),
        ("image/png", has(0, b"\x89PNG\r\n\x1A\n")),
        ("image/webp", has(0, b"RIFF") && has(8, b"WEBP")),
        ("image/gif", has(0, b"GIF8")),
        ("image/avif", has(4, b"ftypavi")),
    ];
    types.into_iter().find_map(|(name, fits)| fits.then_some(name))
}

pub(super) fn store(ledger: &mut Ledger, picture: &Picture) -> Result<()> {
    let (db, account) = (ledger.db, ledger.account);
    let Picture { id, name, purpose, at, deleted } = picture;
    let sql = "SELECT * FROM pictures WHERE account = ? AND id = ?";
    let (stored, cost) =
        db.first(sql, (account, id.0), |row| Ok((read(row)?, row.get("bytes")?)))?.unzip();
    if stored.is_some_and(|stored| !picture.replaces(&stored)) {
        return Ok(());
    }
    let Entry { position, bytes } = ledger.enter(name.len() + purpose.len(), cost);
    let key: i64 = db.one(
        "INSERT INTO pictures (account, id, position, bytes, name, purpose, at, deleted)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
         ON CONFLICT DO UPDATE SET (position, bytes, name, purpose, at, deleted, uploaded)
             = (?3, ?4, ?5, ?6, ?7, ?8, uploaded AND NOT ?8)
         RETURNING key",
        (account, id.0, position, bytes, name, purpose, at, deleted),
        |row| row.get(0),
    )?;
    if *deleted {
        let sql = "DELETE FROM picture_contents WHERE picture = ? RETURNING length(content)";
        ledger.refund(db.first(sql, [key], |row| row.get(0))?.unwrap_or(0));
    }
    Ok(())
}

pub fn upload(db: &Connection, account: AccountKey, content: &Content) -> Result<()> {
    let sql = "SELECT key, uploaded FROM pictures WHERE account = ? AND id = ? AND NOT deleted";
    let (key, uploaded): (i64, bool) = db
        .first(sql, (account, content.id.0), |row| row.try_into())?
        .ok_or_else(|| Error::no_such("picture; sync its entry before its bytes"))?;
    if uploaded {
        return Ok(());
    }
    let mut ledger = Ledger::open(db, account)?;
    // A new position tells the devices that asked for the bytes too early.
    let position = ledger.next_position();
    ledger.charge(content.bytes.len() as u64);
    ledger.close()?;
    db.run("UPDATE pictures SET uploaded = 1, position = ? WHERE key = ?", (position, key))?;
    db.run("INSERT INTO picture_contents VALUES (?, ?)", (key, &content.bytes)).map(drop)
}

pub fn download(db: &Connection, account: AccountKey, id: Id) -> Result<Option<Vec<u8>>> {
    let sql = "SELECT content FROM pictures JOIN picture_contents ON picture = key
               WHERE account = ? AND id = ?";
    db.first(sql, (account, id.0), |row| row.get(0))
}

pub fn wanted(db: &Connection, account: AccountKey) -> Result<Vec<Id>> {
    let sql = "SELECT id FROM pictures WHERE account = ? AND NOT deleted AND NOT uploaded";
    db.all(sql, [account], |row| row.get(0).map(Id))
}

pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Picture> {
    Ok(Picture {
        id: Id(row.get("id")?),
        name: row.get("name")?,
        purpose: row.get("purpose")?,
        at: row.get("at")?,
        deleted: row.get("deleted")?,
    })
}
