use parlour_client::games::{Snapshot, Summaries};
use parlour_client::ports::{StoreError, Topic};
use parlour_game::{Game, Id, Play, Summary};

use super::changes::Changes;
use super::handle::Handle;
use super::lasting::LastingStorage;

/// The stored games. The running effect or view follows the summaries that it reads.
#[derive(Clone, Copy)]
pub struct Games {
    pub repository: Handle<parlour_client::Games>,
    changes: Changes,
    lasting: LastingStorage,
}

impl Games {
    pub(super) fn new(
        repository: Handle<parlour_client::Games>,
        changes: Changes,
        lasting: LastingStorage,
    ) -> Self {
        Self { repository, changes, lasting }
    }

    pub fn with_summaries<T>(self, read: impl FnOnce(&Summaries) -> T) -> T {
        self.changes.track(Topic::Games);
        self.repository.with_summaries(read)
    }

    /// The game of this kind that was played last, among those that `wanted` accepts.
    pub fn latest(self, kind: &str, wanted: impl Fn(&Summary) -> bool) -> Option<Summary> {
        self.changes.track(Topic::Games);
        self.repository.latest(kind, wanted)
    }

    /// See [`parlour_client::Games::load`].
    pub async fn load<G: Game>(self, id: Id) -> Result<Option<Play<G>>, StoreError> {
        self.repository.load(id).await
    }

    /// See [`parlour_client::Games::save`].
    pub async fn save(self, game: Snapshot) -> Summary {
        if game.summary.started {
            self.lasting.request();
        }
        self.repository.save(game).await
    }
}
