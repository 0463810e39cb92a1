//! Records that are not yet in the database, kept in `localStorage`: those of a page that is
//! closing and cannot wait, and those whose save has failed.

use parlour_game::Id;
use serde::de::IgnoredAny;

use super::database::Database;
use crate::ports::{LocalStorage, StoreError};

#[derive(Clone)]
pub struct Journal {
    database: Database,
    /// Two tabs may hold different lines of one game, so each page has entries of its own.
    page: Id,
}

impl Journal {
    pub fn new(database: Database) -> Self {
        Self { page: database.ports.device.random_id(), database }
    }

    /// Where this page keeps the record.
    pub fn key(&self, record: Id) -> String {
        format!("{}{record}/{}", self.prefix(), self.page)
    }

    pub fn write(&self, key: &str, json: &str) -> Result<(), StoreError> {
        if !self.database.is_in_use() {
            return Err(StoreError::Switched);
        }
        self.local().set(key, json)
    }

    /// Removes the entry if it still holds the record that was saved.
    pub fn forget(&self, key: &str, saved: &str) {
        if self.read(key).is_some_and(|json| json == saved) {
            self.local().remove(key);
        }
    }

    /// The record of an entry. Version 1 wrote it as a string, paired with its summary.
    pub fn read(&self, key: &str) -> Option<String> {
        let entry = self.local().get(key)?;
        Some(serde_json::from_str::<(String, IgnoredAny)>(&entry).map_or(entry, |(json, _)| json))
    }

    /// The entries of every page.
    pub fn keys(&self) -> Vec<String> {
        let prefix = self.prefix();
        self.local().keys().into_iter().filter(|key| key.starts_with(&prefix)).collect()
    }

    pub fn clear(&self) {
        self.keys().iter().for_each(|key| self.local().remove(key));
    }

    fn prefix(&self) -> String {
        format!("parlour.journal/{}/", self.database.name())
    }

    fn local(&self) -> &dyn LocalStorage {
        &*self.database.ports.local
    }
}
