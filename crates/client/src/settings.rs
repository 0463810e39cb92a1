//! The player's choices. Each is a named field with the time it was set, so two devices merge
//! them field by field.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_protocol::sync::{Setting as Field, Stamped, next_stamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::ports::{Event, Notice, ObjectStore, StoreError, Topic};
use crate::store::Database;

type Fields = BTreeMap<String, Field>;

#[derive(Clone)]
pub struct Settings {
    database: Database,
    fields: Rc<RefCell<Fields>>,
    unsaved: Rc<RefCell<Fields>>,
}

impl Settings {
    pub(crate) fn new(database: Database) -> Self {
        Self { database, fields: Rc::default(), unsaved: Rc::default() }
    }

    /// A value that this release cannot read is `None`, and is left as it is.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(&self.fields.borrow().get(name)?.value).ok()
    }

    /// Takes effect at once, and is stored by the next [`Self::save`].
    pub fn set(&self, name: &str, value: &impl Serialize) {
        self.set_value(name, serde_json::to_value(value).expect("a setting is plain data"));
    }

    fn set_value(&self, name: &str, value: Value) {
        let old = self.fields.borrow().get(name).cloned();
        if old.as_ref().is_some_and(|old| old.value == value) {
            return;
        }
        let field = Field { value, at: next_stamp(self.database.now_ms(), old.map(|old| old.at)) };
        self.fields.borrow_mut().insert(name.to_owned(), field.clone());
        self.unsaved.borrow_mut().insert(name.to_owned(), field);
        self.database.notify(Event::Changed(Topic::Settings));
    }

    /// Stores what has been set. If that fails the player is told, and it is tried again later.
    pub async fn save(&self) {
        if let Err(error) = self.flush().await {
            self.database.notify(Event::Notice(Notice::NotSaved(error)));
        }
    }

    pub(crate) async fn flush(&self) -> Result<(), StoreError> {
        let fields = self.unsaved.borrow().clone();
        if fields.is_empty() {
            return Ok(());
        }
        self.database
            .write(async |transaction| {
                for (name, field) in &fields {
                    let stored = transaction.json(ObjectStore::Settings, name).await?;
                    if stored.is_none_or(|stored| field.replaces(&stored)) {
                        transaction.put_json(ObjectStore::Settings, name, field)?;
                        transaction.mark_unsent(ObjectStore::Settings, name)?;
                    }
                }
                Ok(())
            })
            .await?;
        self.unsaved.borrow_mut().retain(|name, field| fields.get(name) != Some(field));
        self.database.notify(Event::Stored(Topic::Settings));
        Ok(())
    }

    pub(crate) fn all(&self) -> Fields {
        self.fields.borrow().clone()
    }

    /// The readable value of each field whose name begins so.
    pub(crate) fn under<T: DeserializeOwned>(&self, prefix: &str) -> Vec<T> {
        let fields = self.fields.borrow();
        let wanted = fields.iter().filter(|(name, _)| name.starts_with(prefix));
        wanted.filter_map(|(_, field)| T::deserialize(&field.value).ok()).collect()
    }

    pub(crate) async fn load(&self) -> Result<(), StoreError> {
        let entries =
            self.database.read(async |it| it.entries(ObjectStore::Settings).await).await?;
        let mut fields = self.fields.borrow_mut();
        for (name, text) in entries {
            let Ok(field) = serde_json::from_str::<Field>(&text) else { continue };
            if fields.get(&name).is_none_or(|held| field.replaces(held)) {
                fields.insert(name, field);
            }
        }
        Ok(())
    }
}
