//! Word lists: a row for each list, and a row for each word or tombstone.

use parlour_game::Id;
use parlour_protocol::limits::LIST_WORDS;
use parlour_protocol::sync::{ItemKind, List, ListHead, ListWord, Refusal, RefusalCause, Stamped};
use rusqlite::{Connection, Row};

use super::ledger::{Entry, Ledger};
use crate::accounts::AccountKey;
use crate::db::{Query, row_key};
use crate::error::{Error, Result};
use crate::sharing;

row_key! {
    /// A list's row. Its id is unique only within its account.
    ListKey
}

struct Stored {
    key: ListKey,
    head: ListHead,
    bytes: u64,
    word_count: usize,
}

/// The refusal, if there is one, is of the words that the list has no room for.
pub(super) fn store(ledger: &mut Ledger, list: &List) -> Result<Option<Refusal>> {
    let Stored { key, head, mut word_count, .. } = match stored(ledger.db, ledger.account, list.id)?
    {
        Some(stored) if !list.head.replaces(&stored.head) => stored,
        stored => store_head(ledger, list, stored.map(|stored| stored.bytes))?,
    };
    if head.deleted {
        return empty(ledger, key).map(|()| None);
    }
    let mut left_out = 0;
    // Deletions first, since they make room.
    let (gone, live): (Vec<_>, Vec<_>) = list.words.iter().partition(|word| word.deleted);
    for word in gone.into_iter().chain(live) {
        left_out += usize::from(!store_word(ledger, key, word, &mut word_count)?);
    }
    ledger.db.run("UPDATE lists SET word_count = ? WHERE key = ?", (word_count, key))?;
    Ok((left_out > 0).then(|| Refusal {
        kind: ItemKind::List,
        key: list.id.to_string(),
        cause: RefusalCause::ListFull,
        reason: format!("a list holds at most {LIST_WORDS} words, so {left_out} did not fit"),
    }))
}

fn store_head(ledger: &mut Ledger, list: &List, replaced: Option<u64>) -> Result<Stored> {
    let ListHead { name, hints_off, accents_count, at, deleted, .. } = &list.head;
    let Entry { position, bytes } = ledger.enter(name.len(), replaced);
    ledger.db.one(
        "INSERT INTO lists (account, id, position, bytes, name, hints_off, accents_count, at, deleted)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
         ON CONFLICT (account, id) DO UPDATE
         SET (position, bytes, name, hints_off, accents_count, at, deleted)
           = (?3, ?4, ?5, ?6, ?7, ?8, ?9)
         RETURNING *",
        (ledger.account, list.id.0, position, bytes, name, hints_off, accents_count, at, deleted),
        read_stored,
    )
}

/// Returns false if the word is new and the list is full.
fn store_word(
    ledger: &mut Ledger,
    list: ListKey,
    new: &ListWord,
    count: &mut usize,
) -> Result<bool> {
    let ListWord { word, clue, category, at, deleted } = new;
    let sql =
        "SELECT word, clue, category, at, deleted, bytes FROM words WHERE list = ? AND word = ?";
    let (stored, cost) =
        ledger.db.first(sql, (list, word), |row| Ok((read_word(row)?, row.get(5)?)))?.unzip();
    if stored.as_ref().is_some_and(|stored| !new.replaces(stored)) {
        return Ok(true);
    }
    let was_live = stored.is_some_and(|stored| !stored.deleted);
    let new_count = *count + usize::from(!deleted) - usize::from(was_live);
    if new_count > LIST_WORDS {
        return Ok(false);
    }
    *count = new_count;
    let notes: usize = [clue, category].into_iter().flatten().map(String::len).sum();
    let Entry { position, bytes } = ledger.enter(word.len() + notes, cost);
    let row = (list, word, ledger.account, position, bytes, clue, category, at, deleted);
    // Not REPLACE, which takes nearly twice as long.
    let sql = "INSERT INTO words VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE
               SET (position, bytes, clue, category, at, deleted) = (?4, ?5, ?6, ?7, ?8, ?9)";
    ledger.db.run(sql, row).map(|_| true)
}

/// Leaves only the tombstone of a deleted list.
fn empty(ledger: &mut Ledger, list: ListKey) -> Result<()> {
    let db = ledger.db;
    let sql = "SELECT coalesce(sum(bytes), 0) FROM words WHERE list = ?";
    ledger.refund(db.one(sql, [list], |row| row.get(0))?);
    db.run("DELETE FROM words WHERE list = ?", [list])?;
    db.run("DELETE FROM list_results WHERE list = ?", [list])?;
    db.run("UPDATE lists SET word_count = 0 WHERE key = ?", [list])?;
    sharing::withdraw(db, list)
}

/// One of the account's lists that has not been deleted.
pub fn find(db: &Connection, account: AccountKey, id: Id) -> Result<ListKey> {
    let list = stored(db, account, id)?.filter(|list| !list.head.deleted);
    list.map(|list| list.key).ok_or_else(|| Error::no_such("list in your account; is it synced?"))
}

/// The id under which to import a list: its own, unless that has been deleted.
pub fn importable_id(db: &Connection, account: AccountKey, mut id: Id) -> Result<Id> {
    while stored(db, account, id)?.is_some_and(|list| list.head.deleted) {
        id = List::revived_id(id);
    }
    Ok(id)
}

/// In the order of their bytes, tombstones included.
pub fn words(db: &Connection, list: ListKey) -> Result<Vec<ListWord>> {
    let sql = "SELECT word, clue, category, at, deleted FROM words WHERE list = ? ORDER BY word";
    db.all(sql, [list], read_word)
}

pub fn entries(db: &Connection, list: ListKey) -> Result<Vec<parlour_words::Entry>> {
    let live = words(db, list)?.into_iter().filter(|word| !word.deleted);
    Ok(live.filter_map(|word| word.entry().ok()).collect())
}

fn stored(db: &Connection, account: AccountKey, id: Id) -> Result<Option<Stored>> {
    db.first("SELECT * FROM lists WHERE account = ? AND id = ?", (account, id.0), read_stored)
}

fn read_stored(row: &Row<'_>) -> rusqlite::Result<Stored> {
    Ok(Stored {
        key: row.get("key")?,
        head: read_head(row)?,
        bytes: row.get("bytes")?,
        word_count: row.get("word_count")?,
    })
}

/// From a row of `lists`, without its words.
pub fn read(row: &Row<'_>) -> rusqlite::Result<List> {
    Ok(List { id: Id(row.get("id")?), head: read_head(row)?, words: Vec::new() })
}

pub fn read_head(row: &Row<'_>) -> rusqlite::Result<ListHead> {
    Ok(ListHead {
        name: row.get("name")?,
        hints_off: row.get("hints_off")?,
        accents_count: row.get("accents_count")?,
        borrowed: false,
        at: row.get("at")?,
        deleted: row.get("deleted")?,
    })
}

/// By the place of each column, which is quicker than by name over a long list.
pub(super) fn read_word(row: &Row<'_>) -> rusqlite::Result<ListWord> {
    let (word, clue, category, at, deleted) = row.try_into()?;
    Ok(ListWord { word, clue, category, at, deleted })
}
