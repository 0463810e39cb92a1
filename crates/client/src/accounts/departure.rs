//! Logging out, which never waits long for a server and never drops what only this device has.

use std::pin::pin;

use futures::future::{Either, select};

use super::Accounts;
use crate::identity::Step;
use crate::ports::StoreError;
use crate::store::Parting;

const CATCH_UP_MS: u32 = 8000;
const GOODBYE_MS: u32 = 2000;

/// What becomes of a member's data on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The server has just said that it holds everything.
    Confirmed,
    Unconfirmed,
    /// The player has deleted the account, and wants nothing kept.
    Deleted,
}

impl Accounts {
    pub async fn log_out(&self) -> Result<(), StoreError> {
        self.leave(self.last_sync().await).await
    }

    /// Sends what is left, while there is still a session to send it with.
    pub async fn last_sync(&self) -> Departure {
        if self.catch_up().await { Departure::Confirmed } else { Departure::Unconfirmed }
    }

    /// Syncs for a player who is waiting, so for a few seconds at most. Returns whether it did.
    pub async fn catch_up(&self) -> bool {
        let Some(account) = self.database.owner() else { return false };
        let send = async {
            let saved = self.settings.flush().await.and(self.games.recover().await);
            saved.is_ok() && self.syncer.run(account).await.is_ok()
        };
        self.within(CATCH_UP_MS, send).await == Some(true)
    }

    pub async fn leave(&self, departure: Departure) -> Result<(), StoreError> {
        self.presence.step(Step::LoggedOut, Some(Parting::Unconfirmed))?;
        // Another tab may have played on since the last sync.
        let is_spare = match departure {
            Departure::Confirmed => self.syncer.backlog().await.is_ok_and(|it| it.is_empty()),
            Departure::Unconfirmed => false,
            Departure::Deleted => true,
        };
        let erased = match is_spare && self.database.owner().is_some() {
            true => self.erase(&self.database).await,
            false => Ok(()),
        };
        // The next page sends it again if this one could not.
        self.within(GOODBYE_MS, self.send_owed_logout()).await;
        self.presence.restart_if_switched();
        erased
    }

    async fn within<T>(&self, ms: u32, work: impl Future<Output = T>) -> Option<T> {
        match select(pin!(work), self.database.ports.device.sleep(ms)).await {
            Either::Left((value, _)) => Some(value),
            Either::Right(_) => None,
        }
    }
}
