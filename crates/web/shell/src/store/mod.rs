//! Everything kept on this device, in IndexedDB.
//!
//! The guest has one database and each account its own, so logging out can delete all that is
//! private and leave the guest's games alone.

pub mod changes;
mod database;
pub mod games;
pub(crate) mod journal;

use std::cell::RefCell;

use futures::future::try_join;
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use database::{Database, Shelf, StoreError, Transaction};

use crate::browser::{local_storage, supports};
use crate::settings;

pub const GUEST_DATABASE: &str = "parlour";
const DATABASE_IN_USE: &str = "parlour.database";

thread_local! {
    static OPEN: RefCell<Result<Database, StoreError>> =
        const { RefCell::new(Err(StoreError::Unavailable)) };
}

/// Opens the database and loads what the first page needs. Play goes on without it, unsaved.
pub async fn open() -> Result<(), StoreError> {
    OPEN.set(Database::open(&name_in_use()).await);
    try_join(settings::load(), games::load_summaries()).await?;
    journal::recover().await;
    Ok(())
}

pub fn database() -> Result<Database, StoreError> {
    OPEN.with_borrow(Clone::clone)
}

pub fn name_in_use() -> String {
    let chosen = local_storage().and_then(|storage| storage.get_item(DATABASE_IN_USE).ok()?);
    chosen.unwrap_or_else(|| GUEST_DATABASE.to_owned())
}

/// Names the database for the next page load. Other tabs reload themselves.
pub fn switch_to(name: &str) {
    if let Some(storage) = local_storage() {
        _ = storage.set_item(DATABASE_IN_USE, name);
    }
    changes::announce_switch();
}

/// Deletes a database, and whatever was waiting to be written to it.
pub async fn delete(name: &str) -> Result<(), StoreError> {
    if database().is_ok_and(|open| open.name() == name) {
        OPEN.replace(Err(StoreError::Closed))?.close();
    }
    journal::discard(name);
    Database::delete(name).await
}

/// A value that belongs to this device and is never synced.
pub async fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    database().ok()?.read().ok()?.json(Shelf::Device, key).await.ok()?
}

pub async fn remember(key: &str, value: &impl Serialize) -> Result<(), StoreError> {
    let transaction = database()?.write()?;
    transaction.put_json(Shelf::Device, key, value)?;
    transaction.commit().await
}

/// Asks the browser not to clear our storage when it is short of room or the site lies unused.
pub(crate) fn request_persistence() {
    let navigator = window().navigator();
    if supports(&navigator, "storage") && supports(&navigator.storage(), "persist") {
        _ = navigator.storage().persist();
    }
}
