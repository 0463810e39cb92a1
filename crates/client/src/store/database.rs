use std::cell::{Cell, RefCell};
use std::rc::Rc;

use parlour_game::Id;

use super::roster::Roster;
use super::transaction::Transaction;
use crate::ports::{Connection, Event, Mode, Ports, StoreError};

/// One player's database. It opens when it is first used, and again whenever the browser has
/// closed it, as Safari does after a spell in the background.
#[derive(Clone)]
pub struct Database {
    pub ports: Ports,
    roster: Roster,
    /// `None` for the guest.
    owner: Option<Id>,
    connection: Rc<RefCell<Option<Rc<dyn Connection>>>>,
    was_written: Rc<Cell<bool>>,
}

impl Database {
    pub fn new(ports: Ports, roster: Roster, owner: Option<Id>) -> Self {
        Self { ports, roster, owner, connection: Rc::default(), was_written: Rc::default() }
    }

    /// Another player's database on this device.
    pub fn of(&self, owner: Option<Id>) -> Self {
        Self::new(self.ports.clone(), self.roster.clone(), owner)
    }

    pub fn owner(&self) -> Option<Id> {
        self.owner
    }

    pub fn name(&self) -> String {
        self.roster.database_name(self.owner)
    }

    /// Whether it may still be used. A tab that has yet to hear of a logout would otherwise bring
    /// the erased database back.
    pub fn is_in_use(&self) -> bool {
        self.roster.holds(self.owner)
    }

    pub fn notify(&self, event: Event) {
        self.ports.observer.notify(event);
    }

    pub fn now_ms(&self) -> i64 {
        self.ports.device.now_ms()
    }

    pub async fn read<T>(
        &self,
        work: impl AsyncFn(&Transaction<'_>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.run(Mode::Read, work).await
    }

    /// All or nothing. `work` runs a second time if the connection is lost under it.
    pub async fn write<T>(
        &self,
        work: impl AsyncFn(&Transaction<'_>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.run(Mode::Write, work).await.inspect(|_| self.was_written.set(true))
    }

    /// Whether this tab has written anything since it last asked.
    pub fn take_written(&self) -> bool {
        self.was_written.take()
    }

    pub async fn erase(&self) -> Result<(), StoreError> {
        self.connection.take();
        self.ports.storage.delete(&self.name()).await
    }

    async fn run<T>(
        &self,
        mode: Mode,
        work: impl AsyncFn(&Transaction<'_>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut may_retry = true;
        loop {
            let attempt = async {
                let connection = self.connect().await?;
                let transaction = Transaction::new(connection.begin(mode)?, &*self.ports.device);
                let value = work(&transaction).await?;
                transaction.finish(mode).await?;
                Ok(value)
            };
            match attempt.await {
                Err(error @ (StoreError::Closed | StoreError::Failed(_))) => {
                    self.connection.take();
                    if !std::mem::take(&mut may_retry) {
                        return Err(error);
                    }
                }
                result => return result,
            }
        }
    }

    async fn connect(&self) -> Result<Rc<dyn Connection>, StoreError> {
        if !self.is_in_use() {
            return Err(StoreError::Switched);
        }
        if let Some(open) = self.connection.borrow().clone() {
            return Ok(open);
        }
        let opened = self.ports.storage.open(&self.name()).await?;
        Ok(self.connection.borrow_mut().get_or_insert(opened).clone())
    }
}
