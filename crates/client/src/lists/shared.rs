//! Lists that their owners share through the server. A bookmark among the settings follows the
//! player between devices, and each device keeps a copy of the words so that they play offline.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use parlour_game::Id;
use parlour_protocol::api::{ErrorCode, Share, SharedList, routes};
use parlour_protocol::sync::Setting;

use super::latest::Latest;
use super::word_list::{ListError, Listing, Source, WordList};
use crate::notes::Notes;
use crate::ports::{Event, Notice, ObjectStore, StoreError, Topic};
use crate::server::{Failure, Server};
use crate::settings::Settings;
use crate::store::{Database, Transaction};

/// Of a bookmark's name, and of the key of the copy.
const PREFIX: &str = "shared-list/";
/// A list can be megabytes, so it is not fetched again for every game.
const REFRESH_MS: i64 = 5 * 60 * 1000;

#[derive(Clone)]
pub struct SharedLists {
    database: Database,
    settings: Settings,
    server: Server,
    latest: Latest<WordList>,
    last_fetch: Rc<Cell<Option<(Id, i64)>>>,
}

impl SharedLists {
    pub fn new(database: Database, settings: Settings, server: Server) -> Self {
        Self { database, settings, server, latest: Latest::default(), last_fetch: Rc::default() }
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.settings.under(PREFIX)
    }

    pub fn is_bookmarked(&self, code: Id) -> bool {
        self.settings.get::<Listing>(&key(code)).is_some()
    }

    pub async fn cached(&self, code: Id) -> Result<Option<Arc<WordList>>, StoreError> {
        let json = self.notes().text(&key(code)).await?;
        Ok(json.and_then(|json| self.latest.parse(json, |json| serde_json::from_str(json).ok())))
    }

    /// The server's copy, or this device's if the server is out of reach.
    pub async fn fetch(&self, code: Id) -> Result<Arc<WordList>, ListError> {
        self.last_fetch.set(Some((code, self.database.now_ms())));
        match self.server.call(routes::SHARED_LIST.at(code)).await {
            Ok(SharedList { list, owner, entries }) => {
                let fresh = WordList { list, source: Source::Server { owner }, entries };
                if let Err(error) = self.keep(&fresh).await {
                    self.database.notify(Event::Notice(Notice::NotSaved(error)));
                }
                Ok(Arc::new(fresh))
            }
            Err(failure) if failure.code() == Some(ErrorCode::NotFound) => {
                self.forget(code).await?;
                Err(ListError::Gone)
            }
            Err(_) => self.cached(code).await?.ok_or(ListError::OutOfReach),
        }
    }

    pub async fn refresh(&self, code: Id) {
        let now = self.database.now_ms();
        let is_recent = |(last, at): (Id, i64)| last == code && (now - at).abs() < REFRESH_MS;
        if !self.last_fetch.get().is_some_and(is_recent) {
            // The game in hand has its words, and the next deal meets the same failure.
            _ = self.fetch(code).await;
        }
    }

    pub async fn keep(&self, list: &WordList) -> Result<(), StoreError> {
        let code = list.list.id;
        if self.cached(code).await?.as_deref() != Some(list) {
            self.notes().write(&key(code), list).await?;
        }
        self.bookmark(code, Some(list.listing())).await
    }

    pub async fn forget(&self, code: Id) -> Result<(), StoreError> {
        self.notes().remove(&key(code)).await?;
        self.bookmark(code, None).await
    }

    pub async fn published(&self) -> Result<Vec<Listing>, Failure> {
        let listing = |Share { code, name, words, .. }| Listing {
            id: code,
            name,
            words: words as usize,
            source: Source::Server { owner: None },
        };
        Ok(self.server.call(routes::PUBLISHED).await?.into_iter().map(listing).collect())
    }

    async fn bookmark(&self, code: Id, listing: Option<Listing>) -> Result<(), StoreError> {
        if self.settings.get(&key(code)) != listing {
            self.settings.set(&key(code), &listing);
            self.database.notify(Event::Changed(Topic::Lists));
        }
        self.settings.flush().await
    }

    fn notes(&self) -> Notes {
        Notes(self.database.clone())
    }
}

pub async fn count(transaction: &Transaction<'_>) -> Result<usize, StoreError> {
    let is_bookmark = |(name, json): &&(String, String)| {
        name.starts_with(PREFIX)
            && serde_json::from_str(json).is_ok_and(|it: Setting| !it.value.is_null())
    };
    Ok(transaction.entries(ObjectStore::Settings).await?.iter().filter(is_bookmark).count())
}

fn key(code: Id) -> String {
    format!("{PREFIX}{code}")
}
