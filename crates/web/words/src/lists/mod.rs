//! The word lists that a game can be played with.
//!
//! An id names a list wherever it lives: among the player's [`own`], among those [`borrowed`]
//! from other people and kept on this device, or on the server, where the id is a share's code.

pub mod borrowed;
mod choice;
mod latest;
pub mod link;
pub mod own;

use std::sync::Arc;

pub use choice::{ListChoice, ListNote, ListPicker};
use parlour_game::Id;
use parlour_web_shell::store::{Shelf, StoreError, database};
use parlour_words::{CustomList, Entry, ListRef};
use serde::{Deserialize, Serialize};

use self::latest::Latest;

/// A list that is ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordList {
    pub list: CustomList,
    pub source: Source,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Own,
    Link,
    /// The owner, if there is one, sees the results of players who are logged in.
    Server {
        owner: Option<String>,
    },
}

/// What a menu of lists shows of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: Id,
    pub name: String,
    pub words: usize,
    pub source: Source,
}

thread_local! {
    static LATEST: Latest<WordList> = const { Latest::new() };
}

impl WordList {
    /// For a deal.
    pub fn list_ref(&self) -> ListRef {
        ListRef::Custom(self.list.clone())
    }
}

/// The list that the end of a route names: `[id]` or `["link", payload]`.
pub async fn open(path: &[String]) -> Result<Arc<WordList>, String> {
    match path {
        [word, payload @ ..] if word == "link" => {
            Ok(borrowed::keep(link::decode(&payload.concat())?).await)
        }
        [id] => {
            let id = id.trim_end_matches(['.', ',', ')']).parse();
            let id = id.map_err(|_| "This link is damaged or cut short.")?;
            match on_device(id).await {
                Some(kept) if !matches!(kept.source, Source::Server { .. }) => Ok(kept),
                kept => borrowed::fetch(id, kept).await,
            }
        }
        _ => Err("There is no word list at this address.".into()),
    }
}

/// The list behind a deal as it now stands, if it is a custom one and this device has it.
pub async fn of_deal(list: &ListRef) -> Option<Arc<WordList>> {
    on_device(list.custom()?.id).await
}

async fn on_device(id: Id) -> Option<Arc<WordList>> {
    match read(Shelf::Lists, &id.to_string(), own::playable).await {
        None => {
            read(Shelf::Device, &borrowed::key(id), |json| serde_json::from_str(json).ok()).await
        }
        own => own,
    }
}

async fn read(
    shelf: Shelf,
    key: &str,
    parse: fn(&str) -> Option<WordList>,
) -> Option<Arc<WordList>> {
    let stored = database().ok()?.read().ok()?.get(shelf, key).await.ok()??;
    LATEST.with(|latest| latest.parse(stored, parse))
}

/// Every list on this device by name, the player's own first.
pub async fn listings() -> Result<Vec<Listing>, StoreError> {
    let mut all = own::listings().await?;
    all.extend(borrowed::listings().await?);
    all.sort_by_cached_key(|list| (list.source != Source::Own, list.name.to_lowercase()));
    Ok(all)
}
