//! Databases as IndexedDB has them, and the small synchronous store beside them.

use std::rc::Rc;

use futures::future::LocalBoxFuture;

pub type Pending<'a, T> = LocalBoxFuture<'a, Result<T, StoreError>>;

pub trait Storage {
    /// Makes the database, with every [`ObjectStore`], if there is none.
    fn open<'a>(&'a self, name: &'a str) -> Pending<'a, Rc<dyn Connection>>;

    fn delete<'a>(&'a self, name: &'a str) -> Pending<'a, ()>;
}

/// The browser may close it at any time.
pub trait Connection {
    /// Writes take turns, across tabs too, in the order in which they began.
    fn begin(&self, mode: Mode) -> Result<Box<dyn RawTransaction + '_>, StoreError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Read,
    Write,
}

/// Writes nothing unless it is committed. Await only its own requests while it is open: a browser
/// ends a transaction that has nothing pending.
pub trait RawTransaction {
    fn get<'a>(&'a self, store: ObjectStore, key: &'a str) -> Pending<'a, Option<Value>>;

    /// In ascending order.
    fn keys(&self, store: ObjectStore) -> Pending<'_, Vec<String>>;

    /// In the order of their keys. A value that is not text reads as empty text.
    fn texts(&self, store: ObjectStore) -> Pending<'_, Vec<String>>;

    fn count(&self, store: ObjectStore) -> Pending<'_, usize>;

    fn put(&self, store: ObjectStore, key: &str, value: Value) -> Result<(), StoreError>;

    fn delete(&self, store: ObjectStore, key: &str) -> Result<(), StoreError>;

    fn commit<'a>(self: Box<Self>) -> Pending<'a, ()>
    where
        Self: 'a;
}

/// `localStorage`: it can be read before the first paint, and written while the page closes.
pub trait LocalStorage {
    fn get(&self, key: &str) -> Option<String>;

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;

    fn remove(&self, key: &str);

    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ObjectStore {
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
    /// `<store>/<key>` of each change that the server has not seen, with a token that every
    /// further change replaces.
    Outbox,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the browser allows no storage")]
    Unavailable,
    #[error("the device is full")]
    Full,
    #[error("a newer release has stored data here")]
    Newer,
    #[error("the connection to the database was closed")]
    Closed,
    /// Someone has logged in or out in another tab, and this one is about to reload.
    #[error("the database is no longer this device's")]
    Switched,
    #[error("the stored value cannot be read")]
    Unreadable,
    /// With the browser's own message.
    #[error("storage failed: {0}")]
    Failed(String),
}

impl ObjectStore {
    /// Adding one means raising the schema's version in the browser's adapter.
    pub const ALL: [Self; 9] = [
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
}
