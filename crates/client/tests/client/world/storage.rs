//! IndexedDB and `localStorage`, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::ready;
use parlour_client::ports::{
    Connection, LocalStorage, Mode, ObjectStore, Pending, RawTransaction, Storage, StoreError,
    Value,
};

use super::faults::Faults;

pub type Contents = BTreeMap<(ObjectStore, String), Value>;

#[derive(Default)]
pub struct Disk {
    pub faults: Rc<Faults>,
    pub databases: RefCell<BTreeMap<String, Contents>>,
    pub local: RefCell<BTreeMap<String, String>>,
    /// What every write to a database fails with.
    pub write_error: RefCell<Option<StoreError>>,
    /// A connection works only in the generation that it was opened in.
    generation: Cell<u32>,
}

pub struct Databases(pub Rc<Disk>);

#[derive(Clone)]
struct Open {
    disk: Rc<Disk>,
    name: String,
    generation: u32,
}

struct Draft {
    open: Open,
    mode: Mode,
    contents: RefCell<Contents>,
}

impl Disk {
    pub fn close_connections(&self) {
        self.generation.set(self.generation.get() + 1);
    }

    /// Whether any database or `localStorage` mentions it.
    pub fn mentions(&self, text: &str) -> bool {
        format!("{:?} {:?}", self.databases, self.local).contains(text)
    }
}

impl Storage for Databases {
    fn open<'a>(&'a self, name: &'a str) -> Pending<'a, Rc<dyn Connection>> {
        let disk = self.0.clone();
        now(self.0.faults.step().map(|()| {
            disk.databases.borrow_mut().entry(name.to_owned()).or_default();
            Rc::new(Open { generation: disk.generation.get(), name: name.to_owned(), disk }) as _
        }))
    }

    fn delete<'a>(&'a self, name: &'a str) -> Pending<'a, ()> {
        now(self.0.faults.step().map(|()| {
            self.0.close_connections();
            self.0.databases.borrow_mut().remove(name);
        }))
    }
}

impl Open {
    fn step(&self) -> Result<(), StoreError> {
        if self.generation != self.disk.generation.get() {
            return Err(StoreError::Closed);
        }
        let outcome = self.disk.faults.step();
        if outcome == Err(StoreError::Closed) {
            self.disk.close_connections();
        }
        outcome
    }
}

impl Connection for Open {
    fn begin(&self, mode: Mode) -> Result<Box<dyn RawTransaction + '_>, StoreError> {
        self.step()?;
        let contents = RefCell::new(self.disk.databases.borrow()[&self.name].clone());
        Ok(Box::new(Draft { open: self.clone(), mode, contents }))
    }
}

impl Draft {
    fn each<T>(
        &self,
        store: ObjectStore,
        take: fn(&String, &Value) -> T,
    ) -> Result<Vec<T>, StoreError> {
        self.open.step()?;
        let contents = self.contents.borrow();
        let entries = contents.iter().filter(|((held_in, _), _)| *held_in == store);
        Ok(entries.map(|((_, key), value)| take(key, value)).collect())
    }

    fn write(&self, change: impl FnOnce(&mut Contents)) -> Result<(), StoreError> {
        assert_eq!(self.mode, Mode::Write);
        self.open.step().map(|()| change(&mut self.contents.borrow_mut()))
    }
}

impl RawTransaction for Draft {
    fn get<'a>(&'a self, store: ObjectStore, key: &'a str) -> Pending<'a, Option<Value>> {
        now(self.open.step().map(|()| self.contents.borrow().get(&(store, key.into())).cloned()))
    }

    fn keys(&self, store: ObjectStore) -> Pending<'_, Vec<String>> {
        now(self.each(store, |key, _| key.clone()))
    }

    fn texts(&self, store: ObjectStore) -> Pending<'_, Vec<String>> {
        now(self.each(store, |_, value| match value {
            Value::Text(text) => text.clone(),
            Value::Bytes(_) => String::new(),
        }))
    }

    fn count(&self, store: ObjectStore) -> Pending<'_, usize> {
        now(self.each(store, |_, _| ()).map(|all| all.len()))
    }

    fn put(&self, store: ObjectStore, key: &str, value: Value) -> Result<(), StoreError> {
        self.write(|contents| _ = contents.insert((store, key.into()), value))
    }

    fn delete(&self, store: ObjectStore, key: &str) -> Result<(), StoreError> {
        self.write(|contents| _ = contents.remove(&(store, key.into())))
    }

    fn commit<'a>(self: Box<Self>) -> Pending<'a, ()> {
        let Self { open, contents, .. } = *self;
        let allowed = open.disk.write_error.borrow().clone().map_or(Ok(()), Err);
        now(allowed.and_then(|()| open.step()).map(|()| {
            open.disk.databases.borrow_mut().insert(open.name.clone(), contents.take());
        }))
    }
}

impl LocalStorage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.local.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.faults.step().map(|()| _ = self.local.borrow_mut().insert(key.into(), value.into()))
    }

    fn remove(&self, key: &str) {
        if !self.faults.has_crashed() {
            self.local.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.local.borrow().keys().cloned().collect()
    }
}

fn now<'a, T: 'a>(outcome: Result<T, StoreError>) -> Pending<'a, T> {
    ready(outcome).boxed_local()
}
