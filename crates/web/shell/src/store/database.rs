//! IndexedDB as shelves of keyed values.
//!
//! Requests are awaited as promises, so a future that is dropped half way leaves no callback
//! behind. A transaction ends when it has nothing pending: await only its own requests in it.

use futures::future::try_join;
use js_sys::{Array, Function, Promise};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, IdbDatabase, IdbFactory, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode,
};

use crate::browser::{describe, random_id};

/// Raise it to add a shelf. Anything more needs a migration in `Database::open`, and a test.
const SCHEMA_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Records as JSON, by id.
    Records,
    /// A cache of each record's summary.
    Summaries,
    /// Whatever could not be read, exactly as it was found.
    SetAside,
    Settings,
    /// What is known of each picture, by the hash of its bytes.
    Pictures,
    /// The bytes of each picture.
    Blobs,
    Lists,
    /// Never synced.
    Device,
    /// `<shelf>/<key>` of each change that a server has not seen, with a token that every
    /// further change replaces.
    Outbox,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("This browser does not let Parlour store anything.")]
    Unavailable,
    #[error("This device has no room left.")]
    Full,
    #[error("A newer version of Parlour has stored data here. Reload the page.")]
    Newer,
    #[error("The storage was closed. Reload the page.")]
    Closed,
    #[error("The browser's storage failed: {0}")]
    Failed(String),
}

#[derive(Clone)]
pub struct Database(IdbDatabase);

pub struct Transaction(IdbTransaction);

impl Shelf {
    const ALL: [Self; 9] = [
        Self::Records,
        Self::Summaries,
        Self::SetAside,
        Self::Settings,
        Self::Pictures,
        Self::Blobs,
        Self::Lists,
        Self::Device,
        Self::Outbox,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Records => "records",
            Self::Summaries => "summaries",
            Self::SetAside => "set-aside",
            Self::Settings => "settings",
            Self::Pictures => "pictures",
            Self::Blobs => "blobs",
            Self::Lists => "lists",
            Self::Device => "device",
            Self::Outbox => "outbox",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shelf| shelf.name() == name)
    }
}

impl From<JsValue> for StoreError {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
            Some("QuotaExceededError") => Self::Full,
            Some("VersionError") => Self::Newer,
            Some("SecurityError") => Self::Unavailable,
            Some("InvalidStateError") => Self::Closed,
            _ => Self::Failed(describe(&error)),
        }
    }
}

impl From<StoreError> for String {
    fn from(error: StoreError) -> Self {
        error.to_string()
    }
}

impl Database {
    pub async fn open(name: &str) -> Result<Self, StoreError> {
        let request = factory()?.open_with_u32(name, SCHEMA_VERSION)?;
        let upgrading = request.clone();
        request.set_onupgradeneeded(Some(&once(move || {
            let Ok(database) = upgrading.result().map(IdbDatabase::from) else { return };
            for name in Shelf::ALL.map(Shelf::name) {
                if !database.object_store_names().contains(name) {
                    _ = database.create_object_store(name);
                }
            }
        })));
        let database = IdbDatabase::from(result_of(&request).await?);
        // Or a tab left open would block another's upgrade or deletion.
        let closing = database.clone();
        database.set_onversionchange(Some(&once(move || closing.close())));
        Ok(Self(database))
    }

    pub(super) async fn delete(name: &str) -> Result<(), StoreError> {
        let request = factory()?.delete_database(name)?;
        result_of(&request).await.map(drop)
    }

    pub fn name(&self) -> String {
        self.0.name()
    }

    pub fn close(&self) {
        self.0.close();
    }

    pub fn read(&self) -> Result<Transaction, StoreError> {
        self.begin(IdbTransactionMode::Readonly)
    }

    /// Writes take turns, across tabs too, in the order in which they began.
    pub fn write(&self) -> Result<Transaction, StoreError> {
        self.begin(IdbTransactionMode::Readwrite)
    }

    fn begin(&self, mode: IdbTransactionMode) -> Result<Transaction, StoreError> {
        let shelves = self.0.object_store_names();
        Ok(Transaction(self.0.transaction_with_str_sequence_and_mode(&shelves, mode)?))
    }
}

impl Transaction {
    pub async fn get(&self, shelf: Shelf, key: &str) -> Result<Option<JsValue>, StoreError> {
        let value = result_of(&self.shelf(shelf)?.get(&key.into())?).await?;
        Ok((!value.is_undefined()).then_some(value))
    }

    /// A value that is not text reads as empty text, which no parser accepts.
    pub async fn text(&self, shelf: Shelf, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.get(shelf, key).await?.map(|value| value.as_string().unwrap_or_default()))
    }

    /// `None` if it is missing or unreadable.
    pub async fn json<T: DeserializeOwned>(
        &self,
        shelf: Shelf,
        key: &str,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.text(shelf, key).await?.and_then(|text| serde_json::from_str(&text).ok()))
    }

    /// In ascending order.
    pub async fn keys(&self, shelf: Shelf) -> Result<Vec<String>, StoreError> {
        texts_of(&self.shelf(shelf)?.get_all_keys()?).await
    }

    /// In the order of their keys.
    pub async fn texts(&self, shelf: Shelf) -> Result<Vec<String>, StoreError> {
        texts_of(&self.shelf(shelf)?.get_all()?).await
    }

    pub async fn entries(&self, shelf: Shelf) -> Result<Vec<(String, String)>, StoreError> {
        let (keys, texts) = try_join(self.keys(shelf), self.texts(shelf)).await?;
        Ok(keys.into_iter().zip(texts).collect())
    }

    pub async fn count(&self, shelf: Shelf) -> Result<usize, StoreError> {
        Ok(result_of(&self.shelf(shelf)?.count()?).await?.as_f64().unwrap_or_default() as usize)
    }

    pub fn put(&self, shelf: Shelf, key: &str, value: &JsValue) -> Result<(), StoreError> {
        Ok(self.shelf(shelf)?.put_with_key(value, &key.into()).map(drop)?)
    }

    pub fn put_json(
        &self,
        shelf: Shelf,
        key: &str,
        value: &impl Serialize,
    ) -> Result<(), StoreError> {
        let json = serde_json::to_string(value);
        self.put(shelf, key, &json.map_err(|error| StoreError::Failed(error.to_string()))?.into())
    }

    pub fn delete(&self, shelf: Shelf, key: &str) -> Result<(), StoreError> {
        Ok(self.shelf(shelf)?.delete(&key.into()).map(drop)?)
    }

    /// Notes that a server has yet to see this change.
    pub fn mark_unsynced(&self, shelf: Shelf, key: &str) -> Result<(), StoreError> {
        let token = random_id().to_string();
        self.put(Shelf::Outbox, &format!("{}/{key}", shelf.name()), &token.into())
    }

    /// Resolves once everything is written.
    pub async fn commit(self) -> Result<(), StoreError> {
        let ended = Promise::new(&mut |resolve, reject| {
            self.0.set_oncomplete(Some(&resolve));
            self.0.set_onabort(Some(&reject));
        });
        let failure = |_| self.0.error().map_or(StoreError::Closed, |e| JsValue::from(e).into());
        JsFuture::from(ended).await.map(drop).map_err(failure)
    }

    fn shelf(&self, shelf: Shelf) -> Result<IdbObjectStore, JsValue> {
        self.0.object_store(shelf.name())
    }
}

fn factory() -> Result<IdbFactory, StoreError> {
    window().indexed_db().ok().flatten().ok_or(StoreError::Unavailable)
}

fn once(callback: impl FnOnce() + 'static) -> Function {
    Closure::once_into_js(callback).unchecked_into()
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, StoreError> {
    let ended = Promise::new(&mut |resolve, _| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&resolve));
    });
    JsFuture::from(ended).await?;
    match request.error()? {
        Some(error) => Err(JsValue::from(error).into()),
        None => Ok(request.result()?),
    }
}

async fn texts_of(request: &IdbRequest) -> Result<Vec<String>, StoreError> {
    let values: Array = result_of(request).await?.unchecked_into();
    Ok(values.iter().map(|value| value.as_string().unwrap_or_default()).collect())
}
