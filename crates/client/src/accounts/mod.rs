//! Logging in and out: what each change of [`Identity`] does to the databases on this device.
//!
//! An account's data is erased only when the server has just confirmed that it holds all of it, or
//! the player has deleted the account. Otherwise it is locked until they log in again.

mod arrival;
mod departure;
mod presence;

pub use arrival::{Belongings, Holder};
pub use departure::Departure;
pub use presence::{Host, Presence};

use parlour_protocol::api::{Account, ErrorCode, Session, routes};

use crate::games::Games;
use crate::identity::{Identity, Player, Step};
use crate::memory::Memory;
use crate::ports::StoreError;
use crate::server::{Failure, Server};
use crate::settings::Settings;
use crate::store::{Database, Parting};
use crate::sync::{SyncError, Syncer};

#[derive(Clone)]
pub struct Accounts {
    database: Database,
    games: Games,
    settings: Settings,
    presence: Presence,
    server: Server,
    syncer: Syncer,
}

impl Accounts {
    pub(crate) fn new(memory: Memory, presence: Presence, server: Server, syncer: Syncer) -> Self {
        let Memory { database, games, settings, .. } = memory;
        Self { database, games, settings, presence, server, syncer }
    }

    /// Asks the server whose session this browser holds, and follows its answer.
    pub async fn greet(&self) -> Result<(), StoreError> {
        self.send_owed_logout().await?;
        let before = self.presence.identity();
        let answer = self.server.call(routes::SESSION).await;
        // An answer that a login or a logout has overtaken is about the session before it.
        if self.presence.identity() != before {
            return Ok(());
        }
        match answer {
            Ok(Some(session)) => self.follow(session)?,
            Ok(None) | Err(Failure::Intercepted(404)) => self.presence.set_host(Host::Files),
            Err(failure) if self.presence.session().is_none() => {
                self.presence.set_host(Host::Unreachable(failure));
            }
            // What the server last said is still the best that is known.
            Err(_) => {}
        }
        self.presence.restart_if_switched();
        Ok(())
    }

    /// Call it with the server's answer to a login, a registration or a recovery.
    pub async fn logged_in(&self, account: Account) -> Result<(), StoreError> {
        // Until the server says otherwise, the safe guess is that the device is shared.
        let mut on_shared_device = true;
        if let Ok(Some(session)) = self.server.call(routes::SESSION).await {
            on_shared_device = session.shared_device;
            self.presence.set_host(Host::Server(session));
        }
        let player = Player { id: account.id, name: account.name.clone(), on_shared_device };
        self.presence.set_account(account);
        self.presence.step(Step::LoggedIn(player), None)
    }

    /// Syncs now, if there is a member.
    pub async fn sync(&self) -> Result<(), SyncError> {
        let Some(account) = self.database.owner() else { return Ok(()) };
        let outcome = self.syncer.run(account).await;
        let code = outcome.as_ref().err().and_then(SyncError::code);
        if matches!(code, Some(ErrorCode::LoggedOut | ErrorCode::OtherAccount)) {
            self.greet().await?;
        }
        outcome
    }

    /// Does whatever is due in the background. Call it every second or two.
    pub async fn tick(&self, is_visible: bool) -> Result<(), SyncError> {
        self.presence.restart_if_switched();
        if is_visible && self.presence.take_due_greeting() {
            self.greet().await?;
        }
        if self.presence.host() != Host::Files && self.syncer.is_due(is_visible).await {
            self.sync().await?;
        }
        Ok(())
    }

    /// The network or the player is back, so the next tick need not wait.
    pub fn wake(&self) {
        self.presence.wake();
        self.syncer.wake();
    }

    /// On a shared device, only the server can tell that the member is still the one who is here.
    pub(crate) async fn confirm_shared_login(&self) -> Result<(), StoreError> {
        self.greet().await?;
        if self.presence.session().is_none() {
            self.presence.step(Step::ServerSays(None), Some(Parting::SessionEnded))?;
            self.presence.restart_if_switched();
        }
        Ok(())
    }

    fn follow(&self, session: Session) -> Result<(), StoreError> {
        let player = session.account.as_ref().map(|account| Player {
            id: account.id,
            name: account.name.clone(),
            on_shared_device: session.shared_device,
        });
        self.presence.step(Step::ServerSays(player), Some(Parting::SessionEnded))?;
        self.presence.set_host(Host::Server(session));
        Ok(())
    }

    /// If the server is out of reach, the next greeting tries again.
    async fn send_owed_logout(&self) -> Result<(), StoreError> {
        let is_owed = || self.presence.identity() == Identity::Leaving;
        if is_owed() && self.server.call(routes::LOG_OUT).await.is_ok() && is_owed() {
            self.presence.step(Step::ServerSays(None), None)?;
        }
        Ok(())
    }
}
