//! Pictures. The entry syncs like any other item, and the bytes follow it.

use parlour_game::Id;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::import::Import;
use parlour_protocol::limits::PICTURE_BYTES;
use parlour_protocol::sync::Picture;
use rusqlite::{Connection, Row};

use super::ledger::{Entry, Ledger};
use super::source::Source;
use crate::accounts::AccountKey;
use crate::db::Query;
use crate::error::{Error, Result};

/// How much of a picture is held for a download at once. Base64 joins pieces of a multiple of three.
const PIECE_BYTES: usize = 768 << 10;
/// The rest are asked for once these have come.
const MOST_WANTED: usize = 10_000;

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

pub(super) fn store(ledger: &mut Ledger, source: Source, picture: &Picture) -> Result<()> {
    let (db, account) = (ledger.db, ledger.account);
    let sql = "SELECT * FROM pictures WHERE account = ? AND id = ?";
    let (stored, cost) =
        db.first(sql, (account, picture.id.0), |row| Ok((read(row)?, row.get("bytes")?)))?.unzip();
    let Some(Picture { id, name, purpose, at, deleted }) =
        source.decide(picture, stored.as_ref(), Import::picture)
    else {
        return Ok(());
    };
    let Entry { position, bytes } = ledger.enter(name.len() + purpose.len(), cost);
    // One that is brought back before its bytes have been swept away keeps them.
    db.run(
        "INSERT INTO pictures (account, id, position, bytes, name, purpose, at, deleted)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
         ON CONFLICT DO UPDATE SET (position, bytes, name, purpose, at, deleted, unswept)
             = (?3, ?4, ?5, ?6, ?7, ?8, uploaded AND ?8)",
        (account, id.0, position, bytes, name, purpose, at, deleted),
    )
    .map(drop)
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

/// The size of a picture whose bytes are here.
pub fn size(db: &Connection, account: AccountKey, id: Id) -> Result<Option<usize>> {
    let sql = "SELECT length(content) FROM pictures JOIN picture_contents ON picture = key
               WHERE account = ? AND id = ? AND NOT deleted";
    db.first(sql, (account, id.0), |row| row.get(0))
}

/// The bytes that follow `offset`, or some of them. `None` at the end, or once they are gone.
pub fn piece(
    db: &Connection,
    account: AccountKey,
    id: Id,
    offset: usize,
) -> Result<Option<Vec<u8>>> {
    let sql =
        "SELECT substr(content, ?3 + 1, ?4) FROM pictures JOIN picture_contents ON picture = key
               WHERE account = ?1 AND id = ?2 AND NOT deleted AND length(content) > ?3";
    db.first(sql, (account, id.0, offset, PIECE_BYTES), |row| row.get(0))
}

pub fn wanted(db: &Connection, account: AccountKey) -> Result<Vec<Id>> {
    let sql = "SELECT id FROM pictures WHERE account = ? AND NOT deleted AND NOT uploaded LIMIT ?";
    db.all(sql, (account, MOST_WANTED), |row| row.get(0).map(Id))
}

pub fn is_wanted(db: &Connection, account: AccountKey, id: Id) -> Result<bool> {
    let sql =
        "SELECT 1 FROM pictures WHERE account = ? AND id = ? AND NOT deleted AND NOT uploaded";
    Ok(db.first(sql, (account, id.0), |_| Ok(()))?.is_some())
}

pub fn read(row: &Row<'_>) -> rusqlite::Result<Picture> {
    Ok(Picture {
        id: Id(row.get("id")?),
        name: row.get("name")?,
        purpose: row.get("purpose")?,
        at: row.get("at")?,
        deleted: row.get("deleted")?,
    })
}
