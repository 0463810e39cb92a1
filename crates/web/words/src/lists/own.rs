//! The player's own lists, stored whole by id in the form that sync exchanges.

use std::sync::Arc;

use parlour_game::Id;
use parlour_protocol::sync::{List, ListHead};
use parlour_web_shell::store::{Shelf, StoreError, Transaction, changes, database};
use serde::Deserialize;
use wasm_bindgen::JsValue;

use super::latest::Latest;
use super::{Listing, Source, WordList};

thread_local! {
    static LATEST: Latest<List> = const { Latest::new() };
}

/// `None` if there is no such list, or it was deleted.
pub async fn load(id: Id) -> Result<Option<Arc<List>>, StoreError> {
    let list = stored(&database()?.read()?, id).await?;
    Ok(list.filter(|list| !list.head.deleted))
}

/// Merges a new list, or the changed part of one, into what is stored, and returns the whole.
/// So an edit never undoes what another tab or a sync has written meanwhile.
pub async fn save(change: List) -> Result<Arc<List>, StoreError> {
    let (transaction, key) = (database()?.write()?, change.id.to_string());
    let empty = || List { id: change.id, head: change.head.clone(), words: Vec::new() };
    let mut list = stored(&transaction, change.id).await?.map_or_else(empty, Arc::unwrap_or_clone);
    list.merge(change);
    let json = JsValue::from(serde_json::to_string(&list).expect("a list is plain data"));
    transaction.put(Shelf::Lists, &key, &json)?;
    transaction.mark_unsynced(Shelf::Lists, &key)?;
    transaction.commit().await?;
    changes::announce(Shelf::Lists, &key);
    Ok(LATEST.with(|latest| latest.hold(json, list)))
}

async fn stored(transaction: &Transaction, id: Id) -> Result<Option<Arc<List>>, StoreError> {
    let Some(json) = transaction.get(Shelf::Lists, &id.to_string()).await? else { return Ok(None) };
    let parse = |json: &str| {
        let mut list: List = serde_json::from_str(json).ok()?;
        list.words.sort_by(|a, b| a.word.cmp(&b.word));
        Some(list)
    };
    let unreadable = || StoreError::Failed("the list cannot be read, and is left as it is.".into());
    LATEST.with(|latest| latest.parse(json, parse)).map(Some).ok_or_else(unreadable)
}

pub(super) fn playable(json: &str) -> Option<WordList> {
    let stored = serde_json::from_str::<List>(json).ok().filter(|list| !list.head.deleted)?;
    let entries = stored.entries();
    Some(WordList { list: stored.head.for_deal(stored.id, &entries), source: Source::Own, entries })
}

/// A stored list without the text of its words.
#[derive(Deserialize)]
struct Outline {
    id: Id,
    head: ListHead,
    #[serde(default)]
    words: Vec<WordOutline>,
}

#[derive(Deserialize)]
struct WordOutline {
    #[serde(default)]
    deleted: bool,
}

pub(super) async fn listings() -> Result<Vec<Listing>, StoreError> {
    let texts = database()?.read()?.texts(Shelf::Lists).await?;
    let outlines = texts.iter().filter_map(|json| serde_json::from_str::<Outline>(json).ok());
    let listing = |Outline { id, head, words }| {
        let words = words.iter().filter(|word| !word.deleted).count();
        Listing { id, name: head.name, words, source: Source::Own }
    };
    Ok(outlines.filter(|list| !list.head.deleted).map(listing).collect())
}
