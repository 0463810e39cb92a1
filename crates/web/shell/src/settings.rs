//! The player's choices. Each is a named field with the time it was set, so two devices merge
//! them field by field.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_protocol::sync::{Setting as Field, Stamped, next_stamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::browser::now_ms;
use crate::store::{Shelf, StoreError, changes, database};

/// One setting, declared where it is used:
/// `const DRAW: Setting<Draw> = Setting::new("klondike.draw", || Draw::One);`
///
/// The name and the JSON of the value are stored for good.
pub struct Setting<T> {
    name: &'static str,
    default: fn() -> T,
}

thread_local! {
    static FIELDS: ArcRwSignal<BTreeMap<String, Field>> = ArcRwSignal::default();
}

impl<T> Clone for Setting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Setting<T> {}

impl<T: Serialize + DeserializeOwned> Setting<T> {
    pub const fn new(name: &'static str, default: fn() -> T) -> Self {
        Self { name, default }
    }

    /// Tracked. A value that this release cannot read gives the default, and is left as it is.
    pub fn get(self) -> T {
        let stored =
            FIELDS.with(|fields| T::deserialize(&fields.read().get(self.name)?.value).ok());
        stored.unwrap_or_else(self.default)
    }

    pub fn get_untracked(self) -> T {
        untrack(|| self.get())
    }

    pub fn set(self, value: T) {
        if let Ok(value) = serde_json::to_value(value) {
            set_field(self.name, value);
        }
    }
}

fn set_field(name: &'static str, value: Value) {
    let fields = FIELDS.with(Clone::clone);
    let replaced = fields.read_untracked().get(name).map(|old| old.at);
    let field = Field { value, at: next_stamp(now_ms(), replaced) };
    fields.write().insert(name.to_owned(), field.clone());
    // The choice holds for this visit even if it cannot be stored.
    spawn_local(async move { save(name, &field).await.unwrap_or_default() });
}

async fn save(name: &str, field: &Field) -> Result<(), StoreError> {
    let transaction = database()?.write()?;
    transaction.put_json(Shelf::Settings, name, field)?;
    transaction.mark_unsynced(Shelf::Settings, name)?;
    transaction.commit().await?;
    changes::announce(Shelf::Settings, name);
    Ok(())
}

pub(crate) async fn load() -> Result<(), StoreError> {
    let entries = database()?.read()?.entries(Shelf::Settings).await?;
    let fields = FIELDS.with(Clone::clone);
    let mut fields = fields.write();
    for (name, text) in entries {
        let Ok(field) = serde_json::from_str::<Field>(&text) else { continue };
        if fields.get(&name).is_none_or(|held| field.replaces(held)) {
            fields.insert(name, field);
        }
    }
    Ok(())
}
