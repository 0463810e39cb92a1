use std::cell::{Cell, RefCell};
use std::rc::Rc;

use parlour_game::Id;
use parlour_protocol::api::{Account, Session};

use crate::identity::{Identity, Player, Step};
use crate::ports::{Event, StoreError, Topic};
use crate::server::Failure;
use crate::store::{Database, Parting, Roster};

const GREETING_RETRY_MS: i64 = 15_000;

/// What is behind this page.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Host {
    #[default]
    NotAsked,
    /// Nothing has answered since the page was loaded.
    Unreachable(Failure),
    /// A plain file host, where account features are left out.
    Files,
    /// With the server's last word on the session.
    Server(Session),
}

/// Who is playing, and what is known of the server.
#[derive(Clone)]
pub struct Presence {
    database: Database,
    roster: Roster,
    host: Rc<RefCell<Host>>,
    next_greeting_ms: Rc<Cell<i64>>,
}

impl Presence {
    pub(crate) fn new(database: Database, roster: Roster) -> Self {
        Self { database, roster, host: Rc::default(), next_greeting_ms: Rc::default() }
    }

    pub fn identity(&self) -> Identity {
        self.roster.read().identity
    }

    pub fn host(&self) -> Host {
        self.host.borrow().clone()
    }

    pub fn session(&self) -> Option<Session> {
        match self.host() {
            Host::Server(session) => Some(session),
            Host::NotAsked | Host::Unreachable(_) | Host::Files => None,
        }
    }

    /// The member's account as the server last described it.
    pub fn account(&self) -> Option<Account> {
        self.session()?.account.filter(|account| Some(account.id) == self.database.owner())
    }

    /// Call it with the account that the server returns after a change to it.
    pub fn set_account(&self, account: Account) {
        if let Some(session) = self.session() {
            self.set_host(Host::Server(Session { account: Some(account), ..session }));
        }
    }

    /// The accounts whose data is locked on this device.
    pub fn locked(&self) -> Vec<Player> {
        self.roster.read().locked
    }

    /// Why the account that was open before this page load is now locked. It answers once.
    pub fn take_parting(&self) -> Option<Parting> {
        let parting = self.roster.read().parting?;
        // If this cannot be stored, the worst is to be told again.
        _ = self.roster.update(|entries| entries.parting = None);
        Some(parting)
    }

    /// The one way in which identity changes. A member who goes is locked out, for `why`.
    pub(crate) fn step(&self, step: Step, why: Option<Parting>) -> Result<(), StoreError> {
        let before = self.identity();
        let after = before.clone().after(step);
        if after == before {
            return Ok(());
        }
        self.roster.update(|entries| {
            match (before.member(), after.member()) {
                (Some(gone), None) => {
                    entries.locked.push(gone.clone());
                    entries.parting = why;
                }
                (None, Some(come)) => {
                    entries.locked.retain(|player| player.id != come.id);
                    entries.parting = None;
                }
                _ => {}
            }
            entries.identity = after;
        })?;
        self.database.notify(Event::Stored(Topic::Identity));
        Ok(())
    }

    /// Strikes a locked account off, so that no tab writes to its database again.
    pub(crate) fn strike_off(&self, account: Id) -> Result<(), StoreError> {
        self.roster.update(|entries| {
            entries.locked.retain(|player| player.id != account);
            entries.parting = None;
        })
    }

    /// Whether the database that this page has open is no longer the one in use.
    pub fn is_switched(&self) -> bool {
        self.identity().member().map(|player| player.id) != self.database.owner()
    }

    pub(crate) fn restart_if_switched(&self) {
        if self.is_switched() {
            self.database.notify(Event::Switched);
        }
    }

    pub(crate) fn set_host(&self, host: Host) {
        if self.host.replace(host.clone()) != host {
            self.database.notify(Event::Changed(Topic::Identity));
        }
    }

    pub(crate) fn take_due_greeting(&self) -> bool {
        let is_unanswered = matches!(self.host(), Host::NotAsked | Host::Unreachable(_));
        let is_wanted = is_unanswered || self.identity() == Identity::Leaving;
        let now = self.database.now_ms();
        let is_due = is_wanted && now >= self.next_greeting_ms.get();
        if is_due {
            self.next_greeting_ms.set(now + GREETING_RETRY_MS);
        }
        is_due
    }

    pub(crate) fn wake(&self) {
        self.next_greeting_ms.set(0);
    }
}
