//! The stored games, and a summary of each in memory.

pub(crate) mod records;
mod recovery;
mod saving;
pub(crate) mod summaries;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures::future::try_join;
use parlour_game::{Game, Id, Play, RecordError, Summary};
pub use summaries::Summaries;

use crate::ports::{Event, Notice, ObjectStore, StoreError, Topic};
use crate::store::{Database, Journal};

#[derive(Clone)]
pub struct Games {
    database: Database,
    journal: Journal,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    summaries: Summaries,
    /// Games whose save has failed, by their key in the journal.
    unsaved: BTreeMap<String, Snapshot>,
    trouble: Option<Trouble>,
    last_saved: String,
}

/// A game as it stood at one moment.
#[derive(Clone, Debug)]
pub struct Snapshot {
    json: String,
    pub summary: Summary,
}

/// Why games are waiting to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub cause: StoreError,
    /// They are in the journal, and will outlast this page.
    pub is_journalled: bool,
}

impl Snapshot {
    pub fn of<G: Game>(play: &Play<G>) -> Self {
        Self { json: play.record().to_json(), summary: play.summary() }
    }
}

impl Games {
    pub(crate) fn new(database: Database) -> Self {
        Self { journal: Journal::new(database.clone()), database, state: Rc::default() }
    }

    pub fn with_summaries<T>(&self, read: impl FnOnce(&Summaries) -> T) -> T {
        read(&self.state.borrow().summaries)
    }

    /// The game of this kind that was played last, among those that `wanted` accepts.
    pub fn latest(&self, kind: &str, wanted: impl Fn(&Summary) -> bool) -> Option<Summary> {
        self.with_summaries(|summaries| {
            let games = summaries.values().filter(|game| game.game == kind && wanted(game));
            games.max_by_key(|game| game.played_at).cloned()
        })
    }

    /// `None` if there is no such game that this release can play. One that is missing or cannot
    /// be read leaves the summaries, and the player is told why.
    pub async fn load<G: Game>(&self, id: Id) -> Result<Option<Play<G>>, StoreError> {
        match self.record(id).await?.map(|json| Play::from_json(&json)) {
            Some(Ok(play)) => return Ok(Some(play)),
            Some(Err(RecordError::OtherGame { .. })) => return Ok(None),
            Some(Err(error)) => self.report_unreadable(&id.to_string(), &error).await?,
            None => {}
        }
        let was_listed = self.state.borrow_mut().summaries.remove(&id).is_some();
        if was_listed {
            self.database.notify(Event::Changed(Topic::Games));
        }
        Ok(None)
    }

    /// Reads every summary. Returns whether there are records without one.
    pub(crate) async fn reload(&self) -> Result<bool, StoreError> {
        let (mut all, records) = self
            .database
            .read(async |it| {
                try_join(summaries::read_all(it), it.count(ObjectStore::Records)).await
            })
            .await?;
        let some_are_missing = records > all.len();
        let mut state = self.state.borrow_mut();
        all.extend(state.unsaved.values().map(|game| (game.summary.id, game.summary.clone())));
        state.summaries = all;
        Ok(some_are_missing)
    }

    pub(crate) async fn reload_one(&self, id: Id) -> Result<(), StoreError> {
        let summary = self.database.read(async |it| summaries::read(it, id).await).await?;
        self.state.borrow_mut().summaries.extend(summary.map(|summary| (id, summary)));
        Ok(())
    }

    async fn record(&self, id: Id) -> Result<Option<String>, StoreError> {
        let unsaved = {
            let state = self.state.borrow();
            let copies = state.unsaved.values().filter(|game| game.summary.id == id);
            copies.max_by_key(|game| game.summary.played_at).map(|game| game.json.clone())
        };
        if unsaved.is_some() {
            return Ok(unsaved);
        }
        self.database.read(async |it| it.text(ObjectStore::Records, &id.to_string()).await).await
    }

    /// Tells the player, and sets the record aside unless a newer release can read it.
    async fn report_unreadable(&self, key: &str, error: &RecordError) -> Result<(), StoreError> {
        let notice = match error {
            RecordError::Newer => Notice::RecordIsNewer,
            _ => {
                self.database.write(async |it| records::set_aside(it, key).await).await?;
                Notice::RecordSetAside
            }
        };
        self.database.notify(Event::Notice(notice));
        Ok(())
    }
}
