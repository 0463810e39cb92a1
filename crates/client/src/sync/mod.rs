//! Keeps this device and the server in step. Play never waits for it.

mod exchange;
mod outbox;
mod refusals;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use exchange::SyncError;
use futures::lock::Mutex;
use parlour_game::Id;
use parlour_protocol::sync::Refusal;

use self::exchange::Exchange;
use crate::memory::Memory;
use crate::ports::{Event, ObjectStore, StoreError, Topic};
use crate::server::Server;
use crate::store::Database;

const POLL_MS: i64 = 60_000;
const RETRY_MS: i64 = 15_000;

#[derive(Clone)]
pub struct Syncer {
    memory: Memory,
    server: Server,
    /// The build that this page was loaded from.
    build: Option<String>,
    state: Rc<State>,
}

#[derive(Default)]
struct State {
    turn: Mutex<()>,
    outcome: RefCell<Option<Result<(), SyncError>>>,
    next_poll_ms: Cell<i64>,
    new_refusals: RefCell<Vec<Refusal>>,
}

/// What this device has that the server lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backlog {
    /// Changes that are yet to be sent.
    pub unsent: usize,
    /// What the server will never take, and what could not be read.
    pub stranded: usize,
}

impl Backlog {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl Syncer {
    pub(crate) fn new(memory: Memory, server: Server, build: Option<String>) -> Self {
        Self { memory, server, build, state: Rc::default() }
    }

    /// How the last sync of this page ended.
    pub fn outcome(&self) -> Option<Result<(), SyncError>> {
        self.state.outcome.borrow().clone()
    }

    pub async fn backlog(&self) -> Result<Backlog, StoreError> {
        let waiting = self.memory.games.waiting_count();
        self.memory
            .database
            .read(async |transaction| {
                let refused = refusals::keys(transaction).await?.len();
                Ok(Backlog {
                    unsent: transaction.count(ObjectStore::Outbox).await? + waiting,
                    stranded: transaction.count(ObjectStore::SetAside).await? + refused,
                })
            })
            .await
    }

    /// The refusals that the player has not been told of.
    pub fn take_refusals(&self) -> Vec<Refusal> {
        self.state.new_refusals.take()
    }

    /// `Ok` proves that the server holds everything that is not in the [`Backlog`].
    pub(crate) async fn run(&self, account: Id) -> Result<(), SyncError> {
        let _turn = self.state.turn.lock().await;
        let database = &self.memory.database;
        let mut exchange = self.exchange(database, account);
        let outcome = exchange.everything().await;
        self.state.new_refusals.borrow_mut().append(&mut exchange.new_refusals);
        let wait_ms = if outcome.is_ok() { POLL_MS } else { RETRY_MS };
        self.state.next_poll_ms.set(database.now_ms() + wait_ms);
        self.state.outcome.replace(Some(outcome.clone()));
        database.notify(Event::Stored(Topic::Sync));
        outcome
    }

    /// Brings a database that is not yet open up to date with its account.
    pub(crate) async fn fill(&self, database: &Database, account: Id) -> Result<(), SyncError> {
        self.exchange(database, account).receive().await
    }

    /// At each poll, and soon after a change unless the last sync failed.
    pub(crate) async fn is_due(&self, is_visible: bool) -> bool {
        let database = &self.memory.database;
        if database.owner().is_none() {
            return false;
        }
        if is_visible && database.now_ms() >= self.state.next_poll_ms.get() {
            return true;
        }
        self.outcome() == Some(Ok(()))
            && database.take_written()
            && self.backlog().await.is_ok_and(|backlog| backlog.unsent > 0)
    }

    pub(crate) fn wake(&self) {
        self.state.next_poll_ms.set(0);
    }

    fn exchange<'a>(&'a self, database: &'a Database, account: Id) -> Exchange<'a> {
        Exchange::new(database, &self.memory, &self.server, account, self.build.as_deref())
    }
}
