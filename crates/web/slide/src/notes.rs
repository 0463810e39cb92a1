//! What this device remembers of recent games besides their records.

use parlour_game::{Id, Play};
use parlour_slide::Slide;
use parlour_web_shell::store::{recall, remember};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Far more than anyone has unfinished.
const GAMES_KEPT: usize = 32;

/// One kind of note, under a key that is stored for good.
#[derive(Clone, Copy)]
pub struct Notes(pub &'static str);

/// A game's id, and the one that it had before it forked.
#[derive(Clone, Copy)]
pub struct Subject {
    id: Id,
    fork_of: Option<Id>,
}

impl Subject {
    pub fn of(play: &Play<Slide>) -> Self {
        Self { id: play.record().id, fork_of: play.record().fork_of }
    }
}

impl Notes {
    pub async fn read<T: DeserializeOwned>(self, game: Subject) -> Option<T> {
        let notes: Vec<(Id, T)> = recall(self.0).await?;
        let found = notes.into_iter().find(|(id, _)| *id == game.id || Some(*id) == game.fork_of);
        found.map(|(_, note)| note)
    }

    pub async fn write<T: Serialize + DeserializeOwned>(self, game: Subject, note: T) {
        let mut notes: Vec<(Id, T)> = recall(self.0).await.unwrap_or_default();
        notes.retain(|(id, _)| *id != game.id);
        notes.insert(0, (game.id, note));
        notes.truncate(GAMES_KEPT);
        // If storage has failed, saving the game has already told the player.
        _ = remember(self.0, &notes).await;
    }
}
