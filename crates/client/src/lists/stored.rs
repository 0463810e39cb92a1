//! Lists that are stored whole, by id, in the form that sync exchanges.

use std::sync::Arc;

use parlour_game::Id;
use parlour_protocol::sync::{List, ListHead, next_stamp};
use serde::Deserialize;

use super::latest::Latest;
use super::word_list::{Listing, Source, WordList};
use crate::ports::{Event, ObjectStore, StoreError, Topic};
use crate::store::{Database, Transaction};

#[derive(Clone)]
pub struct StoredLists {
    database: Database,
    latest: Latest<List>,
    latest_played: Latest<WordList>,
}

impl StoredLists {
    pub fn new(database: Database) -> Self {
        Self { database, latest: Latest::default(), latest_played: Latest::default() }
    }

    pub async fn load(&self, id: Id) -> Result<Option<Arc<List>>, StoreError> {
        self.text(id).await?.map(|json| self.parse(json)).transpose()
    }

    pub async fn playable(&self, id: Id) -> Result<Option<Arc<WordList>>, StoreError> {
        let parse = |json: &str| Some(WordList::of(&parse(json).filter(|it| !it.head.deleted)?));
        Ok(self.text(id).await?.and_then(|json| self.latest_played.parse(json, parse)))
    }

    pub async fn save(&self, change: List) -> Result<Arc<List>, StoreError> {
        let key = change.id.to_string();
        let (json, list) = self
            .database
            .write(async |transaction| {
                let stored = transaction.text(ObjectStore::Lists, &key).await?;
                let stored = stored.map(|json| self.parse(json)).transpose()?;
                let list = merged(stored.map(Arc::unwrap_or_clone), change.clone());
                let json = serde_json::to_string(&list).expect("a list is plain data");
                transaction.put_text(ObjectStore::Lists, &key, &json)?;
                transaction.mark_unsent(ObjectStore::Lists, &key)?;
                Ok((json, list))
            })
            .await?;
        let list = self.latest.hold(json, list);
        self.database.notify(Event::Stored(Topic::Lists));
        Ok(list)
    }

    /// Keeps a link's list, unless it is here already.
    pub async fn borrow(&self, mut list: List) -> Result<Arc<List>, StoreError> {
        while let Some(held) = self.load(list.id).await? {
            if !held.head.deleted {
                return Ok(held);
            }
            list.id = List::revived_id(list.id);
        }
        self.save(list).await
    }

    pub async fn delete_borrowed(&self, id: Id) -> Result<(), StoreError> {
        let Some(list) = self.load(id).await?.filter(|list| list.head.borrowed) else {
            return Ok(());
        };
        let at = next_stamp(self.database.now_ms(), Some(list.head.at));
        let head = ListHead { at, deleted: true, ..list.head.clone() };
        self.save(List { id, head, words: Vec::new() }).await.map(drop)
    }

    pub async fn listings(&self) -> Result<Vec<Listing>, StoreError> {
        self.database.read(listings).await
    }

    async fn text(&self, id: Id) -> Result<Option<String>, StoreError> {
        self.database.read(async |it| it.text(ObjectStore::Lists, &id.to_string()).await).await
    }

    fn parse(&self, json: String) -> Result<Arc<List>, StoreError> {
        self.latest.parse(json, parse).ok_or(StoreError::Unreadable)
    }
}

pub async fn listings(transaction: &Transaction<'_>) -> Result<Vec<Listing>, StoreError> {
    let all = transaction.all::<Outline>(ObjectStore::Lists).await?;
    let listing = |Outline { id, head, words }| {
        let words = words.iter().filter(|word| !word.deleted).count();
        Listing { id, source: Source::of(&head), name: head.name, words }
    };
    Ok(all.into_iter().filter(|list| !list.head.deleted).map(listing).collect())
}

/// Merges in a list from elsewhere, and returns whether that changed anything. A stored one that
/// cannot be read is set aside.
pub async fn merge_in(transaction: &Transaction<'_>, list: List) -> Result<bool, StoreError> {
    let key = list.id.to_string();
    let stored: Option<List> = transaction.json(ObjectStore::Lists, &key).await?;
    if stored.is_none() {
        transaction.set_aside(ObjectStore::Lists, &key).await?;
    }
    let merged = merged(stored.clone(), list);
    let is_changed = stored.as_ref() != Some(&merged);
    if is_changed {
        transaction.put_json(ObjectStore::Lists, &key, &merged)?;
    }
    Ok(is_changed)
}

fn merged(stored: Option<List>, change: List) -> List {
    let empty = || List { id: change.id, head: change.head.clone(), words: Vec::new() };
    let mut list = stored.unwrap_or_else(empty);
    list.merge(change);
    list
}

fn parse(json: &str) -> Option<List> {
    let mut list: List = serde_json::from_str(json).ok()?;
    list.words.sort_by(|a, b| a.word.cmp(&b.word));
    Some(list)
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
