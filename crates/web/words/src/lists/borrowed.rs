//! Other people's lists. Each is kept on this device, so that it plays offline.

use std::cell::Cell;
use std::sync::Arc;

use leptos::task::spawn_local;
use parlour_game::Id;
use parlour_protocol::api::{ErrorCode, Share, SharedList};
use parlour_web_shell::api::call;
use parlour_web_shell::browser::now_ms;
use parlour_web_shell::store::{Shelf, StoreError, changes, database, remember};
use parlour_web_shell::widgets::warn;
use parlour_words::CustomList;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Listing, Source, WordList};

const KEY_PREFIX: &str = "list/";
/// A list can be megabytes, so it is not fetched again for every game.
const REFRESH_MS: i64 = 5 * 60 * 1000;

thread_local! {
    static LAST_FETCH: Cell<Option<(Id, i64)>> = const { Cell::new(None) };
}

pub(super) fn key(id: Id) -> String {
    format!("{KEY_PREFIX}{id}")
}

pub(super) async fn keep(list: WordList) -> Arc<WordList> {
    match remember(&key(list.list.id), &list).await {
        Ok(()) => changes::announce(Shelf::Device, &key(list.list.id)),
        Err(error) => warn(format!("The list could not be kept on this device. {error}")),
    }
    Arc::new(list)
}

pub async fn forget(id: Id) -> Result<(), StoreError> {
    let transaction = database()?.write()?;
    transaction.delete(Shelf::Device, &key(id))?;
    transaction.commit().await?;
    changes::announce(Shelf::Device, &key(id));
    Ok(())
}

/// The server's copy of a shared list, or the `kept` one if the server is out of reach.
pub(super) async fn fetch(code: Id, kept: Option<Arc<WordList>>) -> Result<Arc<WordList>, String> {
    LAST_FETCH.set(Some((code, now_ms())));
    match call("GET", &format!("api/shared/{code}")).await {
        Ok(SharedList { list, owner, entries }) => {
            let fresh = WordList { list, source: Source::Server { owner }, entries };
            match kept.filter(|kept| **kept == fresh) {
                Some(unchanged) => Ok(unchanged),
                None => Ok(keep(fresh).await),
            }
        }
        Err(failure) if failure.code() == Some(ErrorCode::NotFound) => {
            _ = forget(code).await;
            Err("That word list has been deleted, or is no longer shared.".into())
        }
        Err(_) => kept.ok_or_else(|| {
            "That word list is not on this device, and no server could send it.".into()
        }),
    }
}

/// Fetches the owner's edits for a later game, since play never waits for the network.
pub(super) fn refresh(kept: &Arc<WordList>) {
    let (code, now) = (kept.list.id, now_ms());
    let is_recent = |(last, at): (Id, i64)| last == code && (now - at).abs() < REFRESH_MS;
    if matches!(kept.source, Source::Server { .. }) && !LAST_FETCH.get().is_some_and(is_recent) {
        let kept = kept.clone();
        spawn_local(async move { _ = fetch(code, Some(kept)).await });
    }
}

/// What an admin has offered to everyone on the server.
pub async fn published() -> Vec<Listing> {
    let shares: Vec<Share> = call("GET", "api/published").await.unwrap_or_default();
    let listing = |Share { code, name, words, .. }| Listing {
        id: code,
        name,
        words: words as usize,
        source: Source::Server { owner: None },
    };
    shares.into_iter().map(listing).collect()
}

/// A [`WordList`] without the text of its words.
#[derive(Deserialize)]
struct Outline {
    list: CustomList,
    source: Source,
    entries: Vec<IgnoredAny>,
}

pub(super) async fn listings() -> Result<Vec<Listing>, StoreError> {
    let (transaction, mut found) = (database()?.read()?, Vec::new());
    for key in transaction.keys(Shelf::Device).await?.iter().filter(|k| k.starts_with(KEY_PREFIX)) {
        let json = transaction.text(Shelf::Device, key).await?.unwrap_or_default();
        if let Ok(Outline { list, source, entries }) = serde_json::from_str(&json) {
            found.push(Listing { id: list.id, name: list.name, words: entries.len(), source });
        }
    }
    Ok(found)
}
