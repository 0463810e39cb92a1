use std::rc::Rc;

use indexed_db_futures::database::Database;
use indexed_db_futures::error::{Error, OpenDbError};
use indexed_db_futures::internals::SystemRepr;
use indexed_db_futures::object_store::ObjectStore as Store;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{Transaction, TransactionMode};
use js_sys::Uint8Array;
use parlour_client::ports::{
    Connection, Mode, ObjectStore, Pending, RawTransaction, Storage, StoreError, Value,
};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

/// Raise it to add an object store. Anything more needs a migration, and a test.
const SCHEMA_VERSION: u32 = 1;

pub struct IndexedDb;

struct Open(Database);

struct Running<'a>(Transaction<'a>);

impl Storage for IndexedDb {
    fn open<'a>(&'a self, name: &'a str) -> Pending<'a, Rc<dyn Connection>> {
        Box::pin(async move {
            let request = Database::open(name).with_version(SCHEMA_VERSION);
            let request = request.with_on_upgrade_needed(|_, database| add_stores(&database));
            let database = request.await.map_err(open_failure)?;
            // Or a tab left open would block another's upgrade or deletion.
            let closing = database.clone();
            let close = Closure::once_into_js(move || closing.close());
            database.as_sys().set_onversionchange(Some(close.unchecked_ref()));
            Ok(Rc::new(Open(database)) as Rc<dyn Connection>)
        })
    }

    fn delete<'a>(&'a self, name: &'a str) -> Pending<'a, ()> {
        Box::pin(async move {
            Database::delete_by_name(name).map_err(open_failure)?.await.map_err(failure)
        })
    }
}

fn add_stores(database: &Database) -> Result<(), Error> {
    for name in ObjectStore::ALL.map(ObjectStore::name) {
        if database.object_store_names().all(|held| held != name) {
            database.create_object_store(name).build()?;
        }
    }
    Ok(())
}

impl Connection for Open {
    fn begin(&self, mode: Mode) -> Result<Box<dyn RawTransaction + '_>, StoreError> {
        let mode = match mode {
            Mode::Read => TransactionMode::Readonly,
            Mode::Write => TransactionMode::Readwrite,
        };
        let stores = ObjectStore::ALL.map(ObjectStore::name);
        Ok(Box::new(Running(self.0.transaction(stores).with_mode(mode).build().map_err(failure)?)))
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        self.0.clone().close();
    }
}

impl Running<'_> {
    fn store(&self, store: ObjectStore) -> Result<Store<'_>, StoreError> {
        self.0.object_store(store.name()).map_err(failure)
    }
}

impl RawTransaction for Running<'_> {
    fn get<'a>(&'a self, store: ObjectStore, key: &'a str) -> Pending<'a, Option<Value>> {
        Box::pin(async move {
            let found: Option<JsValue> = self.store(store)?.get(key).await.map_err(failure)?;
            Ok(found.map(|value| match value.dyn_ref::<Uint8Array>() {
                Some(bytes) => Value::Bytes(bytes.to_vec()),
                None => Value::Text(value.as_string().unwrap_or_default()),
            }))
        })
    }

    fn keys(&self, store: ObjectStore) -> Pending<'_, Vec<String>> {
        Box::pin(async move { texts(self.store(store)?.get_all_keys().await.map_err(failure)?) })
    }

    fn texts(&self, store: ObjectStore) -> Pending<'_, Vec<String>> {
        Box::pin(async move { texts(self.store(store)?.get_all().await.map_err(failure)?) })
    }

    fn count(&self, store: ObjectStore) -> Pending<'_, usize> {
        Box::pin(async move { Ok(self.store(store)?.count().await.map_err(failure)? as usize) })
    }

    // A write is not awaited: if it fails, so does the commit.
    fn put(&self, store: ObjectStore, key: &str, value: Value) -> Result<(), StoreError> {
        let value: JsValue = match value {
            Value::Text(text) => text.into(),
            Value::Bytes(bytes) => Uint8Array::from(&bytes[..]).into(),
        };
        let store = self.store(store)?;
        store.put(value).with_key(key).without_key_type().primitive().map(drop).map_err(failure)
    }

    fn delete(&self, store: ObjectStore, key: &str) -> Result<(), StoreError> {
        self.store(store)?.delete(key).primitive().map(drop).map_err(failure)
    }

    fn commit<'a>(self: Box<Self>) -> Pending<'a, ()>
    where
        Self: 'a,
    {
        Box::pin(async move {
            // A full disk aborts the transaction, and only the transaction itself says why.
            let raw = self.0.as_sys().clone();
            self.0.commit().await.map_err(|error| failure(raw.error().map_or(error, Error::from)))
        })
    }
}

fn texts(values: impl Iterator<Item = Result<JsValue, Error>>) -> Result<Vec<String>, StoreError> {
    values.map(|value| Ok(value.map_err(failure)?.as_string().unwrap_or_default())).collect()
}

fn open_failure(error: OpenDbError) -> StoreError {
    match error {
        OpenDbError::Base(error) => failure(error),
        _ => StoreError::Unavailable,
    }
}

fn failure(error: Error) -> StoreError {
    let Error::DomException(exception) = error else { return StoreError::Closed };
    let exception = web_sys::DomException::from(exception);
    match exception.name().as_str() {
        "QuotaExceededError" => StoreError::Full,
        "VersionError" => StoreError::Newer,
        "SecurityError" => StoreError::Unavailable,
        "InvalidStateError" | "AbortError" | "TransactionInactiveError" => StoreError::Closed,
        _ => StoreError::Failed(exception.message()),
    }
}
