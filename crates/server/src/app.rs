use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_protocol::api::Registration;
use rusqlite::Connection;

use crate::accounts::gate::Gate;
use crate::accounts::{Player, credentials, registration, removal};
use crate::address::Addresses;
use crate::cookies::CookieTag;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::lanes::Lanes;
use crate::sharing::Downloads;

/// What every handler can reach.
pub struct App {
    pub db: Db,
    pub gate: Gate,
    pub lanes: Lanes,
    pub downloads: Downloads,
    /// Names the release of the client that is served.
    pub client: Option<String>,
    pub addresses: Addresses,
    pub cookies: CookieTag,
    /// The mode given on the command line, if the disk had no room to store it.
    pub unstored_registration: Mutex<Option<Registration>>,
}

pub type Shared = Arc<App>;

impl App {
    /// Who may register. Until the host chooses, that depends on who can reach the server.
    pub async fn registration(&self, is_asked_from_outside: bool) -> Result<Registration> {
        let for_everyone = self.registration_for_everyone().await?;
        Ok(for_everyone.unwrap_or(registration::by_default(is_asked_from_outside)))
    }

    /// `None` while it depends on where a visitor is.
    pub async fn registration_for_everyone(&self) -> Result<Option<Registration>> {
        let stored = self.db.read(registration::chosen).await?;
        let if_public = self.addresses.is_public().then(|| registration::by_default(true));
        Ok(self.unstored().or(stored).or(if_public))
    }

    pub async fn choose_registration(&self, mode: Registration) -> Result<()> {
        self.db.write(move |db| registration::choose(db, Some(mode))).await?;
        *self.unstored() = None;
        Ok(())
    }

    /// Runs to its end even if whoever asked for it hangs up.
    pub async fn remove_account(self: &Arc<Self>, player: Player) -> Result<()> {
        let app = Arc::clone(self);
        let begin = move |db: &Connection| {
            credentials::ensure_current(db, &player)?;
            removal::begin(db, player.key)
        };
        let removing = tokio::spawn(async move {
            app.db.write(begin).await?;
            let removed = removal::finish(&app.db).await;
            app.downloads.clear();
            removed
        });
        removing.await.map_err(Error::internal)?
    }

    fn unstored(&self) -> MutexGuard<'_, Option<Registration>> {
        self.unstored_registration.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
