use futures::future::try_join;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ports::{Device, Mode, ObjectStore, Pending, RawTransaction, StoreError, Value};

/// Reads and writes JSON and bytes by key.
pub struct Transaction<'a> {
    raw: Box<dyn RawTransaction + 'a>,
    device: &'a dyn Device,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(raw: Box<dyn RawTransaction + 'a>, device: &'a dyn Device) -> Self {
        Self { raw, device }
    }

    pub(super) async fn finish(self, mode: Mode) -> Result<(), StoreError> {
        match mode {
            Mode::Read => Ok(()),
            Mode::Write => self.raw.commit().await,
        }
    }

    /// A value that is not text reads as empty text, which no parser accepts.
    pub async fn text(&self, store: ObjectStore, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.raw.get(store, key).await?.map(|value| match value {
            Value::Text(text) => text,
            Value::Bytes(_) => String::new(),
        }))
    }

    /// `None` if it is missing or unreadable.
    pub async fn json<T: DeserializeOwned>(
        &self,
        store: ObjectStore,
        key: &str,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.text(store, key).await?.and_then(|text| serde_json::from_str(&text).ok()))
    }

    pub async fn bytes(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(match self.raw.get(ObjectStore::Blobs, key).await? {
            Some(Value::Bytes(bytes)) => Some(bytes),
            Some(Value::Text(_)) | None => None,
        })
    }

    pub fn keys(&self, store: ObjectStore) -> Pending<'_, Vec<String>> {
        self.raw.keys(store)
    }

    pub fn count(&self, store: ObjectStore) -> Pending<'_, usize> {
        self.raw.count(store)
    }

    /// Every value that can be read. The others stay where they are.
    pub async fn all<T: DeserializeOwned>(&self, store: ObjectStore) -> Result<Vec<T>, StoreError> {
        let texts = self.raw.texts(store).await?;
        Ok(texts.iter().filter_map(|text| serde_json::from_str(text).ok()).collect())
    }

    pub async fn entries(&self, store: ObjectStore) -> Result<Vec<(String, String)>, StoreError> {
        let (keys, texts) = try_join(self.raw.keys(store), self.raw.texts(store)).await?;
        Ok(keys.into_iter().zip(texts).collect())
    }

    pub fn put_text(&self, store: ObjectStore, key: &str, text: &str) -> Result<(), StoreError> {
        self.raw.put(store, key, Value::Text(text.to_owned()))
    }

    pub fn put_json(
        &self,
        store: ObjectStore,
        key: &str,
        value: &impl Serialize,
    ) -> Result<(), StoreError> {
        let json = serde_json::to_string(value).expect("what is stored is plain data");
        self.raw.put(store, key, Value::Text(json))
    }

    pub fn put_bytes(&self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.raw.put(ObjectStore::Blobs, key, Value::Bytes(bytes.to_vec()))
    }

    pub fn delete(&self, store: ObjectStore, key: &str) -> Result<(), StoreError> {
        self.raw.delete(store, key)
    }

    /// Notes that the server has yet to see this change.
    pub fn mark_unsent(&self, store: ObjectStore, key: &str) -> Result<(), StoreError> {
        let token = self.device.random_id().to_string();
        self.put_text(ObjectStore::Outbox, &format!("{}/{key}", store.name()), &token)
    }

    /// Moves a value that cannot be read out of the way, exactly as it is.
    pub async fn set_aside(&self, store: ObjectStore, key: &str) -> Result<(), StoreError> {
        if let Some(found) = self.raw.get(store, key).await? {
            let place = format!("{}/{key}/{}", store.name(), self.device.now_ms());
            self.raw.put(ObjectStore::SetAside, &place, found)?;
        }
        self.delete(store, key)
    }
}
