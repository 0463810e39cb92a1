//! A closing page cannot wait for IndexedDB. It leaves its game in `localStorage` instead, and
//! the next page merges it in.

use parlour_game::{Id, Summary};

use super::{database, games};
use crate::browser::local_storage;

/// Keeps the game until `forget` hears that the same JSON was stored.
pub(crate) fn write(json: &str, summary: &Summary) {
    let entry = serde_json::to_string(&(json, summary));
    if let (Some(storage), Some(key), Ok(entry)) = (local_storage(), key(summary.id), entry) {
        _ = storage.set_item(&key, &entry);
    }
}

pub(super) fn forget(id: Id, stored_json: &str) {
    let (Some(storage), Some(key)) = (local_storage(), key(id)) else { return };
    if read(&key).is_some_and(|(json, _)| json == stored_json) {
        _ = storage.remove_item(&key);
    }
}

pub(super) async fn recover() {
    let Ok(database) = database() else { return };
    for (json, summary) in keys(&database.name()).iter().filter_map(|key| read(key)) {
        // If this fails, the entry stays for the next visit.
        _ = games::save(json, summary).await;
    }
}

pub(super) fn discard(database: &str) {
    let Some(storage) = local_storage() else { return };
    for key in keys(database) {
        _ = storage.remove_item(&key);
    }
}

fn read(key: &str) -> Option<(String, Summary)> {
    serde_json::from_str(&local_storage()?.get_item(key).ok()??).ok()
}

fn prefix(database: &str) -> String {
    format!("parlour.journal/{database}/")
}

fn key(id: Id) -> Option<String> {
    Some(format!("{}{id}", prefix(&database().ok()?.name())))
}

fn keys(database: &str) -> Vec<String> {
    let Some(storage) = local_storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter(|key| key.starts_with(&prefix(database))).collect()
}
