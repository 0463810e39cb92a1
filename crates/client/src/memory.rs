//! What a page holds in memory of its database.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use crate::games::Games;
use crate::ports::{Event, StoreError, Topic};
use crate::settings::Settings;
use crate::store::Database;

#[derive(Clone)]
pub struct Memory {
    pub database: Database,
    pub games: Games,
    pub settings: Settings,
    /// What has been stored, and could not be read since.
    stale: Rc<RefCell<BTreeSet<Topic>>>,
}

impl Memory {
    pub fn new(database: Database) -> Self {
        let (games, settings) = (Games::new(database.clone()), Settings::new(database.clone()));
        Self { database, games, settings, stale: Rc::default() }
    }

    pub async fn reload(&self, topic: Topic) -> Result<(), StoreError> {
        let outcome = match topic {
            Topic::Game(id) => self.games.reload_one(id).await,
            Topic::Games => self.games.reload().await.map(drop),
            Topic::Settings => self.settings.load().await,
            Topic::Lists | Topic::Pictures | Topic::Saving | Topic::Identity | Topic::Sync => {
                Ok(())
            }
        };
        outcome.inspect_err(|_| _ = self.stale.borrow_mut().insert(topic))
    }

    /// Has this tab and the others follow what was written, and what they failed to follow before.
    pub async fn announce(&self, mut topics: BTreeSet<Topic>) -> Result<(), StoreError> {
        topics.extend(self.stale.take());
        let mut outcome = Ok(());
        for topic in topics {
            outcome = outcome.and(self.reload(topic).await);
            self.database.notify(Event::Stored(topic));
        }
        outcome
    }
}
