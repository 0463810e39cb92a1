//! After a login: what is on this device moves into the account only if the player says so.

use parlour_game::Id;
use parlour_protocol::sync::Changes;

use super::Accounts;
use crate::archive::{self, Tally};
use crate::games::Games;
use crate::identity::{Identity, Player, Step};
use crate::inbox::{self, Sender};
use crate::ports::StoreError;
use crate::store::{Database, Journal};
use crate::sync::SyncError;

/// Whose data an arriving player may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    Guest,
    /// A locked account of the same name, which the server must have lost or removed.
    EarlierAccount(Id),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Belongings {
    pub holder: Holder,
    pub tally: Tally,
}

impl Holder {
    fn owner(self) -> Option<Id> {
        match self {
            Self::Guest => None,
            Self::EarlierAccount(id) => Some(id),
        }
    }
}

impl Accounts {
    /// What to ask the arriving player about. It never includes another person's account.
    pub async fn belongings(&self) -> Result<Vec<Belongings>, StoreError> {
        let Identity::Arriving(player) = self.presence.identity() else { return Ok(Vec::new()) };
        let is_namesake = |other: &Player| {
            other.id != player.id && other.name.to_lowercase() == player.name.to_lowercase()
        };
        let earlier = self.presence.locked().into_iter().filter(is_namesake);
        let mut found = Vec::new();
        for holder in earlier.map(|it| Holder::EarlierAccount(it.id)).chain([Holder::Guest]) {
            let tally = archive::tally(&self.database.of(holder.owner())).await?;
            if !tally.is_empty() {
                found.push(Belongings { holder, tally });
            }
        }
        Ok(found)
    }

    /// Opens the account's database, and moves into it the data of the holders that are `kept`.
    /// Each is erased only once its copy is safe, so a failure half way loses nothing.
    pub async fn arrive(&self, kept: &[Holder]) -> Result<(), SyncError> {
        let Identity::Arriving(player) = self.presence.identity() else { return Ok(()) };
        let home = self.database.of(Some(player.id));
        let sources: Vec<_> = kept.iter().map(|holder| self.database.of(holder.owner())).collect();
        if kept.contains(&Holder::Guest) {
            self.settings.flush().await?;
            self.games.flush().await?;
        }
        if !sources.is_empty() {
            // Or a deletion that this device has not heard of would undo what the copy restores.
            self.syncer.fill(&home, player.id).await?;
        }
        for source in &sources {
            Games::new(source.clone()).recover().await?;
            archive::copy(source, &home).await?;
        }
        let account = self.presence.session().and_then(|session| session.account);
        if !kept.contains(&Holder::Guest) && account.is_some_and(|it| it.stored_bytes == 0) {
            self.pass_on_settings(&home).await?;
        }
        self.presence.step(Step::Arrived, None)?;
        if self.presence.identity().member().is_some() {
            for source in &sources {
                // A copy that lingers is offered again at the next login, and merges as nothing.
                _ = self.erase(source).await;
            }
        }
        self.presence.restart_if_switched();
        Ok(())
    }

    /// Ends a login that the player walked away from, so that nobody else can finish it.
    pub async fn cancel_arrival(&self) -> Result<(), StoreError> {
        if matches!(self.presence.identity(), Identity::Arriving(_)) {
            self.presence.step(Step::LoggedOut, None)?;
            self.greet().await?;
        }
        Ok(())
    }

    /// A new account begins with the look that its maker chose as a guest. A game's settings may
    /// name the guest's lists and pictures, so they come only if there are none of those.
    async fn pass_on_settings(&self, home: &Database) -> Result<(), StoreError> {
        let has_belongings = !archive::tally(&self.database).await?.is_empty();
        let mut settings = self.settings.all();
        settings.retain(|name, _| !has_belongings || !name.contains(['.', '/']));
        let changes = Changes { settings, ..Changes::default() };
        home.write(async |it| inbox::receive(it, &changes, Sender::Player).await.map(drop)).await
    }

    pub(super) async fn erase(&self, database: &Database) -> Result<(), StoreError> {
        if let Some(account) = database.owner() {
            self.presence.strike_off(account)?;
        }
        Journal::new(database.clone()).clear();
        database.erase().await
    }
}
