//! What this device remembers of recent games besides their records.

use leptos::task::spawn_local;
use parlour_game::{Id, Play};
use parlour_slide::Slide;
use parlour_web_shell::Services;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Far more than anyone has unfinished.
const GAMES_KEPT: usize = 32;

/// One game's note of one kind.
#[derive(Clone, Copy)]
pub struct Note {
    services: Services,
    /// Names the kind in storage, for good.
    key: &'static str,
    id: Id,
    /// The game's id before it forked.
    fork_of: Option<Id>,
}

impl Note {
    pub fn new(services: Services, key: &'static str, play: &Play<Slide>) -> Self {
        Self { services, key, id: play.record().id, fork_of: play.record().fork_of }
    }

    pub async fn read<T: DeserializeOwned>(self) -> Option<T> {
        let notes: Vec<(Id, T)> = self.services.notes.read(self.key).await?;
        let found = notes.into_iter().find(|(id, _)| *id == self.id || Some(*id) == self.fork_of);
        found.map(|(_, note)| note)
    }

    /// The write outlives the view.
    pub fn write<T: Serialize + DeserializeOwned + 'static>(self, note: T) {
        spawn_local(async move {
            let mut notes: Vec<(Id, T)> =
                self.services.notes.read(self.key).await.unwrap_or_default();
            notes.retain(|(id, _)| *id != self.id);
            notes.insert(0, (self.id, note));
            notes.truncate(GAMES_KEPT);
            // If storage has failed, saving the game has already told the player.
            _ = self.services.notes.write(self.key, &notes).await;
        });
    }
}
