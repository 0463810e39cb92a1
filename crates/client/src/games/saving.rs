//! Saving a game that is being played. What cannot be saved now waits in memory and in the journal.

use parlour_game::{Merger, RecordError, Summary};
use parlour_protocol::sync::RecordJson;

use super::{Games, Snapshot, Trouble, records};
use crate::ports::{Event, ObjectStore, StoreError, Topic};

impl Games {
    /// The summary has a new id if play here parted from the stored copy, and had to fork.
    ///
    /// It cannot fail: see [`Self::trouble`].
    pub async fn save(&self, game: Snapshot) -> Summary {
        let key = self.journal.key(game.summary.id);
        self.save_as(&key, &game).await.unwrap_or(game.summary)
    }

    /// Waits until the summaries show every save that has begun, since transactions take turns.
    pub async fn finish_saves(&self) {
        // Where storage fails, those saves have failed too, and their summaries are in memory.
        _ = self.database.read(async |it| it.count(ObjectStore::Summaries).await).await;
    }

    /// For a page that may close before a save has finished: the next page takes the game from the
    /// journal. Call [`Self::save`] as well, which clears the entry.
    pub fn keep_for_later(&self, game: &Snapshot) {
        if self.state.borrow().last_saved != game.json {
            // The save that follows says so if it fails too.
            _ = self.journal.write(&self.journal.key(game.summary.id), &game.json);
        }
    }

    /// Why some games are not yet saved. [`crate::Client::retry`] saves them when it can.
    pub fn trouble(&self) -> Option<Trouble> {
        self.state.borrow().trouble.clone()
    }

    /// The records that are not yet saved.
    pub(crate) fn waiting(&self) -> Vec<RecordJson> {
        let state = self.state.borrow();
        state.unsaved.values().filter_map(|game| RecordJson::new(game.json.clone()).ok()).collect()
    }

    /// How many games this page or another has yet to save.
    pub(crate) fn waiting_count(&self) -> usize {
        self.journal.keys().len().max(self.state.borrow().unsaved.len())
    }

    /// Tries again to save the games that are waiting.
    pub(crate) async fn flush(&self) -> Result<(), StoreError> {
        let waiting = self.state.borrow().unsaved.clone();
        for (key, game) in &waiting {
            self.save_as(key, game).await?;
        }
        if !waiting.is_empty() {
            // They stood in for the stored summaries, from which they may have forked.
            self.reload().await?;
            self.database.notify(Event::Changed(Topic::Games));
        }
        Ok(())
    }

    /// `key` is the game's place in the journal.
    pub(super) async fn save_as(&self, key: &str, game: &Snapshot) -> Result<Summary, StoreError> {
        let saved = self.merge_in(game).await;
        match &saved {
            Ok(_) => self.release(key, game),
            // The player has logged out in another tab, and this page is about to go.
            Err(StoreError::Switched) => {}
            Err(cause) => self.hold(key, game, cause),
        }
        saved
    }

    async fn merge_in(&self, game: &Snapshot) -> Result<Summary, StoreError> {
        let (summary, is_written) = self
            .database
            .write(async |transaction| {
                let mut merger = Merger::default();
                let placed = records::place(transaction, merger.merge(game.json.clone())).await?;
                let merged = placed.map_err(|error| match error {
                    RecordError::Newer => StoreError::Newer,
                    _ => StoreError::Unreadable,
                })?;
                let fork_of = game.summary.fork_of.or(merged.parted_from);
                let summary = Summary { id: merged.id, fork_of, ..game.summary.clone() };
                for record in &merged.writes {
                    records::write(transaction, record, Some(&summary)).await?;
                }
                Ok((summary, !merged.writes.is_empty()))
            })
            .await?;
        if is_written {
            self.state.borrow_mut().summaries.insert(summary.id, summary.clone());
            self.database.notify(Event::Stored(Topic::Game(summary.id)));
        }
        Ok(summary)
    }

    fn release(&self, key: &str, saved: &Snapshot) {
        self.journal.forget(key, &saved.json);
        let mut state = self.state.borrow_mut();
        state.last_saved.clone_from(&saved.json);
        if let Some(held) = state.unsaved.get(key).filter(|held| saved.includes(held)) {
            self.journal.forget(key, &held.json);
            state.unsaved.remove(key);
        }
        let is_over = state.unsaved.is_empty() && state.trouble.take().is_some();
        drop(state);
        if is_over {
            self.database.notify(Event::Changed(Topic::Saving));
        }
    }

    fn hold(&self, key: &str, game: &Snapshot, cause: &StoreError) {
        let mut state = self.state.borrow_mut();
        if state.unsaved.get(key).is_some_and(|held| !game.includes(held)) {
            return;
        }
        state.unsaved.insert(key.to_owned(), game.clone());
        state.summaries.insert(game.summary.id, game.summary.clone());
        let is_lost = self.journal.write(key, &game.json).is_err()
            || state.trouble.as_ref().is_some_and(|trouble| !trouble.is_journalled);
        state.trouble = Some(Trouble { cause: cause.clone(), is_journalled: !is_lost });
        drop(state);
        self.database.notify(Event::Changed(Topic::Games));
        self.database.notify(Event::Changed(Topic::Saving));
    }
}

impl Snapshot {
    /// For two snapshots of one page's line of play, which only ever grows.
    fn includes(&self, earlier: &Self) -> bool {
        self.json.len() >= earlier.json.len()
    }
}
