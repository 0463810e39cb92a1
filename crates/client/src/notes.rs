use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ports::{ObjectStore, StoreError};
use crate::store::Database;

/// Values that belong to this device and are never synced, such as a snapshot or a cache.
#[derive(Clone)]
pub struct Notes(pub(crate) Database);

impl Notes {
    /// A note is never essential, so one that cannot be read is as good as none.
    pub async fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.text(key).await.ok()??).ok()
    }

    pub async fn write(&self, key: &str, value: &impl Serialize) -> Result<(), StoreError> {
        self.put(key, &serde_json::to_string(value).expect("a note is plain data")).await
    }

    pub(crate) async fn text(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.0.read(async |it| it.text(ObjectStore::Device, key).await).await
    }

    pub(crate) async fn remove(&self, key: &str) -> Result<(), StoreError> {
        self.0.write(async |it| it.delete(ObjectStore::Device, key)).await
    }

    async fn put(&self, key: &str, json: &str) -> Result<(), StoreError> {
        self.0.write(async |it| it.put_text(ObjectStore::Device, key, json)).await
    }
}
