//! Writes a [`parlour_protocol::export::Export`] a page at a time.
//!
//! No snapshot is held while the client reads. An item that changes meanwhile moves to a later
//! position, so it may be in the file twice, which merges to the same; none is missed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlour_game::Id;
use parlour_protocol::export::VERSION;
use rusqlite::{Connection, Row};
use serde::Serialize;

use crate::accounts::{AccountKey, Player};
use crate::clock::now_ms;
use crate::db::{Db, Query};
use crate::error::Result;
use crate::lanes::Lanes;
use crate::lists::{self, ListKey};
use crate::outlet::Outlet;
use crate::sync::{pictures, records, settings};

/// Text is sent once there is this much.
const CHUNK_BYTES: usize = 64 << 10;

struct Writer<'a> {
    db: &'a Db,
    lanes: &'a Lanes,
    account: AccountKey,
    outlet: &'a mut Outlet,
    text: String,
    needs_comma: bool,
}

/// Selects a table's rows after a position.
macro_rules! rows_of {
    ($table:literal) => {
        concat!("SELECT * FROM ", $table, " WHERE account = ? AND position > ? ORDER BY position")
    };
}

/// Reads a row's position and what the export needs of it.
type Read<T> = fn(&Row<'_>) -> rusqlite::Result<(u64, T)>;

pub async fn export(db: &Db, lanes: &Lanes, player: &Player, outlet: &mut Outlet) -> Result<()> {
    let (now, owner) = (now_ms(), player.account.id);
    let text = format!(r#"{{"parlour_export":{VERSION},"exported_at":{now},"owner":"{owner}""#);
    let mut writer = Writer { db, lanes, account: player.key, outlet, text, needs_comma: false };

    writer.open(r#","data":{"records":["#);
    writer.items(rows_of!("records"), |row| at(row, json(&records::read(row)?))).await?;
    writer.open(r#"],"settings":{"#);
    let setting: Read<_> = |row| {
        let field: String = row.get("field")?;
        at(row, format!("{}:{}", json(&field), json(&settings::read(row)?)))
    };
    writer.items(rows_of!("settings"), setting).await?;
    writer.open(r#"},"pictures":["#);
    writer.items(rows_of!("pictures"), |row| at(row, json(&pictures::read(row)?))).await?;
    writer.open(r#"],"lists":["#);
    writer.lists().await?;
    writer.open(r#"]},"picture_bytes":{"#);
    writer.picture_bytes().await?;
    writer.close("}}");
    writer.flush().await
}

impl Writer<'_> {
    async fn items(&mut self, sql: &'static str, read: Read<String>) -> Result<()> {
        let mut after = 0;
        while let Some(page) = self.next_page(sql, read, &mut after).await? {
            for item in page {
                self.item(&item).await?;
            }
        }
        Ok(())
    }

    async fn lists(&mut self) -> Result<()> {
        let read: Read<_> = |row| at(row, (row.get("key")?, lists::read(row)?));
        let mut after = 0;
        while let Some(page) = self.next_page(rows_of!("lists"), read, &mut after).await? {
            for (key, list) in page {
                self.item(&format!(r#"{{"id":"{}","head":{}"#, list.id, json(&list.head))).await?;
                self.open(r#","words":["#);
                if !list.head.deleted {
                    self.words(key).await?;
                }
                self.close("]}");
            }
        }
        Ok(())
    }

    async fn words(&mut self, list: ListKey) -> Result<()> {
        let mut after = String::new();
        loop {
            let read = move |db: &Connection| {
                let mut words = lists::words_after(db, list, &after)?;
                let items = words.iter().map(json).collect::<Vec<_>>().join(",");
                Ok(words.pop().map(|last| (items, last.word)))
            };
            let Some((items, last)) = self.db.read_slowly(read).await? else { return Ok(()) };
            self.item(&items).await?;
            after = last;
        }
    }

    async fn picture_bytes(&mut self) -> Result<()> {
        let read: Read<_> = |row| {
            let has_bytes = row.get("uploaded")? && !row.get::<_, bool>("deleted")?;
            at(row, has_bytes.then_some(Id(row.get("id")?)))
        };
        let mut after = 0;
        while let Some(page) = self.next_page(rows_of!("pictures"), read, &mut after).await? {
            for id in page.into_iter().flatten() {
                self.item(&format!(r#""{id}":""#)).await?;
                self.base64_of(id).await?;
                self.close("\"");
            }
        }
        Ok(())
    }

    async fn base64_of(&mut self, picture: Id) -> Result<()> {
        let (account, mut offset) = (self.account, 0);
        loop {
            let read = move |db: &Connection| {
                let piece = pictures::piece(db, account, picture, offset)?;
                Ok(piece.map(|bytes| (bytes.len(), STANDARD.encode(bytes))))
            };
            let Some((size, text)) = self.db.read_slowly(read).await? else { return Ok(()) };
            offset += size;
            self.text += &text;
            drop(text);
            self.flush().await?;
        }
    }

    /// Moves `after` past the page. `None` at the end.
    async fn next_page<T: Send + 'static>(
        &mut self,
        sql: &'static str,
        read: Read<T>,
        after: &mut u64,
    ) -> Result<Option<Vec<T>>> {
        let params = (self.account, *after);
        let page = self.db.read_slowly(move |db| db.page(sql, params, read)).await?;
        let Some(&(last, _)) = page.last() else { return Ok(None) };
        *after = last;
        Ok(Some(page.into_iter().map(|(_, item)| item).collect()))
    }

    fn open(&mut self, text: &str) {
        self.text += text;
        self.needs_comma = false;
    }

    fn close(&mut self, text: &str) {
        self.text += text;
        self.needs_comma = true;
    }

    async fn item(&mut self, text: &str) -> Result<()> {
        self.text.extend(self.needs_comma.then_some(','));
        self.close(text);
        if self.text.len() < CHUNK_BYTES { Ok(()) } else { self.flush().await }
    }

    async fn flush(&mut self) -> Result<()> {
        self.outlet.send(self.lanes, std::mem::take(&mut self.text).into()).await
    }
}

fn at<T>(row: &Row<'_>, item: T) -> rusqlite::Result<(u64, T)> {
    Ok((row.get("position")?, item))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("synced items are plain data")
}
