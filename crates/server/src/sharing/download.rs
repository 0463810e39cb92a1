//! A shared list as JSON, written once for each revision and then read by any number of players.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use flate2::Compression;
use flate2::write::GzEncoder;
use parlour_game::Id;
use parlour_protocol::sync::ListHead;
use parlour_words::ListDigest;
use rusqlite::{Connection, Row};
use serde_json::json;

use crate::db::{Db, Query};
use crate::error::{Error, Result};
use crate::lanes::Lanes;
use crate::lists::{self, ListKey};
use crate::spool::Spool;
use crate::turns::Turns;

const CACHED_LISTS: usize = 32;
const CACHED_BYTES: u64 = 512 << 20;

/// The JSON of a [`parlour_protocol::api::SharedList`].
#[derive(Clone)]
pub struct Download {
    code: Id,
    /// Differs whenever the list does.
    pub revision: i64,
    pub plain: Spool,
    pub gzip: Spool,
}

pub struct Downloads {
    /// The most recently used last.
    cache: Mutex<VecDeque<Download>>,
    /// A class that opens one link together waits for one writing of it.
    writing: Turns<Id>,
}

struct Listing {
    key: ListKey,
    head: ListHead,
    owner: Option<String>,
    revision: i64,
}

impl Default for Downloads {
    fn default() -> Self {
        Self { cache: Mutex::default(), writing: Turns::new(1) }
    }
}

impl Downloads {
    pub async fn get(&self, db: &Db, lanes: &Lanes, code: Id) -> Result<Download> {
        let _turn = self.writing.take(code).await;
        let cached = self.remove(code);
        let listing = db.read(move |db| find(db, code)).await?;
        let download = match cached.filter(|cached| cached.revision == listing.revision) {
            Some(download) => download,
            None => write(db, lanes, code, listing).await?,
        };
        self.insert(download.clone());
        Ok(download)
    }

    /// So that nothing of a removed account's lists is kept.
    pub fn clear(&self) {
        self.cache().clear();
    }

    fn remove(&self, code: Id) -> Option<Download> {
        let mut cache = self.cache();
        cache.iter().position(|cached| cached.code == code).and_then(|place| cache.remove(place))
    }

    fn insert(&self, download: Download) {
        let mut cache = self.cache();
        cache.push_back(download);
        let size = |download: &Download| download.plain.size() + download.gzip.size();
        while cache.len() > CACHED_LISTS || cache.iter().map(size).sum::<u64>() > CACHED_BYTES {
            cache.pop_front();
        }
    }

    fn cache(&self) -> MutexGuard<'_, VecDeque<Download>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn find(db: &Connection, code: Id) -> Result<Listing> {
    let sql = "SELECT *, (SELECT name FROM accounts WHERE key = account AND key > 0) AS owner
               FROM lists WHERE share_code = ?";
    let read = |row: &Row<'_>| {
        let (key, owner, revision) = (row.get("key")?, row.get("owner")?, row.get("revision")?);
        Ok(Listing { key, head: lists::read_head(row)?, owner, revision })
    };
    db.first(sql, [code.0], read)?.ok_or_else(Error::not_shared)
}

/// A page at a time, so that a short list never waits for the whole of a long one.
async fn write(db: &Db, lanes: &Lanes, code: Id, listing: Listing) -> Result<Download> {
    let mut draft = Draft {
        plain: lanes.spool(),
        gzip: GzEncoder::new(lanes.spool(), Compression::fast()),
        digest: ListDigest::default(),
        last_word: String::new(),
        has_entries: false,
    };
    draft.append(br#"{"entries":["#)?;
    let (key, mut more) = (listing.key, true);
    while more {
        (more, draft) = db.read_slowly(move |db| Ok((draft.add_page(db, key)?, draft))).await?;
    }
    lanes.files.run(move |()| draft.finish(code, listing)).await
}

struct Draft {
    plain: Spool,
    gzip: GzEncoder<Spool>,
    digest: ListDigest,
    last_word: String,
    has_entries: bool,
}

impl Draft {
    /// Returns false at the end of the list.
    fn add_page(&mut self, db: &Connection, list: ListKey) -> Result<bool> {
        let words = lists::words_after(db, list, &self.last_word)?;
        let mut json = Vec::new();
        for entry in lists::playable(&words) {
            json.extend(std::mem::replace(&mut self.has_entries, true).then_some(b','));
            serde_json::to_writer(&mut json, &entry).map_err(Error::internal)?;
            self.digest.add(&entry);
        }
        self.append(&json)?;
        Ok(words.last().map(|last| self.last_word.clone_from(&last.word)).is_some())
    }

    fn finish(
        mut self,
        code: Id,
        Listing { head, owner, revision, .. }: Listing,
    ) -> Result<Download> {
        let list = head.for_digest(code, &self.digest);
        self.append(format!(r#"],"list":{},"owner":{}}}"#, json!(list), json!(owner)).as_bytes())?;
        Ok(Download { code, revision, plain: self.plain, gzip: self.gzip.finish()? })
    }

    fn append(&mut self, json: &[u8]) -> Result<()> {
        self.plain.write_all(json)?;
        Ok(self.gzip.write_all(json)?)
    }
}
