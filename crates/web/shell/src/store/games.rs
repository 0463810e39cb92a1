//! The stored games, and a summary of each in memory.

use std::collections::BTreeMap;

use leptos::prelude::*;
use parlour_game::{Game, Id, Merge, Play, RawRecord, RecordError, Summary, extends, merge};

use super::{Shelf, StoreError, Transaction, changes, database, journal};
use crate::browser::now_ms;
use crate::widgets::warn;

pub type Summaries = BTreeMap<Id, Summary>;

thread_local! {
    static SUMMARIES: ArcRwSignal<Summaries> = ArcRwSignal::default();
}

/// Tracked.
pub fn with_summaries<T>(read: impl FnOnce(&Summaries) -> T) -> T {
    SUMMARIES.with(|summaries| summaries.with(read))
}

/// The game of this kind that was played last, among those that `wanted` accepts. Tracked.
pub fn latest(kind: &str, wanted: impl Fn(&Summary) -> bool) -> Option<Summary> {
    with_summaries(|summaries| {
        let games = summaries.values().filter(|game| game.game == kind && wanted(game));
        games.max_by_key(|game| game.played_at).cloned()
    })
}

/// The stored game, if there is one that this release can play. If not, the player is told why.
pub async fn load<G: Game>(id: Id) -> Option<Play<G>> {
    let key = id.to_string();
    let json = database().ok()?.read().ok()?.text(Shelf::Records, &key).await.ok()?;
    match json.map(|json| Play::from_json(&json)) {
        Some(Ok(play)) => return Some(play),
        Some(Err(RecordError::OtherGame { .. })) => return None,
        Some(Err(error)) => report_unreadable(&key, &error).await,
        None => {}
    }
    SUMMARIES.with(|summaries| summaries.update(|summaries| _ = summaries.remove(&id)));
    None
}

/// Tells the player, and sets the record aside unless a newer release can read it.
pub async fn report_unreadable(key: &str, error: &RecordError) {
    if *error == RecordError::Newer {
        return warn("A game was saved by a newer version of Parlour. It is kept as it is.");
    }
    let moved = async {
        let transaction = database()?.write()?;
        set_aside(&transaction, key).await?;
        transaction.commit().await
    };
    if moved.await.is_ok() {
        warn("A saved game could not be read, so it was set aside. Your other games are safe.");
    }
}

/// Stores a game that is being played here. The result has a new id if the game had to fork.
pub(crate) async fn save(json: String, summary: Summary) -> Result<Summary, StoreError> {
    let transaction = database()?.write()?;
    let (id, unsynced) = (summary.id, summary.started);
    let (summary, written) = merge_in(&transaction, json.clone(), summary).await?;
    let key = summary.id.to_string();
    if written && unsynced {
        transaction.mark_unsynced(Shelf::Records, &key)?;
    }
    transaction.commit().await?;
    journal::forget(id, &json);
    if written {
        remember(summary.clone());
        changes::announce(Shelf::Records, &key);
    }
    Ok(summary)
}

/// Merges a record with its stored copy, so that newer progress is never overwritten.
///
/// Returns the summary, with another id if the logs parted, and whether anything was written.
async fn merge_in(
    transaction: &Transaction,
    mut json: String,
    mut summary: Summary,
) -> Result<(Summary, bool), StoreError> {
    while let Some(stored) = transaction.text(Shelf::Records, &summary.id.to_string()).await? {
        if extends(&stored, &json) {
            break;
        }
        let incoming = RawRecord::from_json(&json);
        let incoming = incoming.map_err(|error| StoreError::Failed(error.to_string()))?;
        match RawRecord::from_json(&stored).map(|stored| merge(&stored, incoming)) {
            Ok(Merge::Unchanged) => return Ok((summary, false)),
            Ok(Merge::Replace(_)) => break,
            Ok(Merge::Fork(fork)) => {
                (summary.id, summary.fork_of, json) = (fork.id, fork.fork_of, fork.to_json());
            }
            Err(RecordError::Newer) => return Err(StoreError::Newer),
            Err(_) => set_aside(transaction, &summary.id.to_string()).await?,
        }
    }
    let key = summary.id.to_string();
    transaction.put(Shelf::Records, &key, &json.into())?;
    transaction.put_json(Shelf::Summaries, &key, &summary)?;
    Ok((summary, true))
}

/// Moves a record out of the way, exactly as it is.
pub async fn set_aside(transaction: &Transaction, key: &str) -> Result<(), StoreError> {
    if let Some(found) = transaction.get(Shelf::Records, key).await? {
        transaction.put(Shelf::SetAside, &format!("records/{key}/{}", now_ms()), &found)?;
    }
    transaction.delete(Shelf::Records, key)?;
    transaction.delete(Shelf::Summaries, key)
}

pub(super) async fn load_summaries() -> Result<(), StoreError> {
    let texts = database()?.read()?.texts(Shelf::Summaries).await?;
    let readable = texts.iter().filter_map(|text| serde_json::from_str::<Summary>(text).ok());
    let loaded = readable.map(|summary| (summary.id, summary)).collect();
    SUMMARIES.with(|summaries| summaries.set(loaded));
    Ok(())
}

pub(super) async fn load_summary(key: &str) -> Result<(), StoreError> {
    if let Some(summary) = database()?.read()?.json(Shelf::Summaries, key).await? {
        remember(summary);
    }
    Ok(())
}

fn remember(summary: Summary) {
    SUMMARIES.with(|all| all.update(|all| _ = all.insert(summary.id, summary)));
}
