//! Whose databases this device holds for this site, kept where every tab can read it at once.

use std::rc::Rc;

use parlour_game::Id;
use serde::{Deserialize, Serialize};

use crate::identity::{Identity, Player};
use crate::ports::{LocalStorage, StoreError};

/// The folder of the site that has the plain names.
const FIRST_SITE: &str = "parlour.site";
const PLAIN_NAME: &str = "parlour";

#[derive(Clone)]
pub struct Roster {
    local: Rc<dyn LocalStorage>,
    /// What the names of this site's guest database and keys begin with.
    site: Rc<str>,
}

/// Why the account that was last open is locked, to tell the player once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    SessionEnded,
    /// The player logged out, and the server had not confirmed that it holds everything.
    Unconfirmed,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Entries {
    pub identity: Identity,
    /// Accounts whose data stays here, unopened, until they log in again.
    pub locked: Vec<Player>,
    pub parting: Option<Parting>,
}

impl Roster {
    /// Sites under different folders of one origin share its storage. The first to run keeps the
    /// plain names, under which version 1 stored everything, and the others add their folder.
    pub fn new(local: Rc<dyn LocalStorage>, folder: &str) -> Self {
        let first = local.get(FIRST_SITE).unwrap_or_else(|| {
            // Where nothing can be stored, there is nothing to keep apart.
            _ = local.set(FIRST_SITE, folder);
            folder.to_owned()
        });
        let own = if first == folder { "" } else { folder };
        Self { site: format!("{PLAIN_NAME}{}", own.replace('/', ":")).into(), local }
    }

    /// An account's id is unique to its server, so its name needs no site.
    pub fn database_name(&self, owner: Option<Id>) -> String {
        owner.map_or_else(|| self.site.to_string(), |id| format!("{PLAIN_NAME}-{id}"))
    }

    /// Whether that player's database is open, locked, or being filled by their arrival.
    pub fn holds(&self, owner: Option<Id>) -> bool {
        let Entries { identity, locked, .. } = self.read();
        let is_owner = |player: &Player| Some(player.id) == owner;
        identity.member().map(|player| player.id) == owner
            || matches!(&identity, Identity::Arriving(player) if is_owner(player))
            || locked.iter().any(is_owner)
    }

    pub fn read(&self) -> Entries {
        let stored = self.local.get(&self.key("roster"));
        stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    pub fn update(&self, change: impl FnOnce(&mut Entries)) -> Result<(), StoreError> {
        let mut entries = self.read();
        change(&mut entries);
        let json = serde_json::to_string(&entries).expect("the roster is plain data");
        self.local.set(&self.key("roster"), &json)
    }

    /// Version 1 kept the name of the open database, and a flag for a logout not yet sent.
    pub fn upgrade(&self) -> Result<(), StoreError> {
        let keys = ["database", "logout-owed"].map(|name| self.key(name));
        let [database, owed] = [&keys[0], &keys[1]].map(|key| self.local.get(key));
        if database.is_none() && owed.is_none() {
            return Ok(());
        }
        let id = database.and_then(|name| name.rsplit_once('-')?.1.parse().ok());
        // The name comes from that database, or from the server.
        let player = id.map(|id| Player { id, name: String::new(), on_shared_device: false });
        self.update(|entries| match (player, owed) {
            (Some(player), None) => entries.identity = Identity::Member(player),
            (None, None) => {}
            (player, Some(_)) => {
                entries.identity = Identity::Leaving;
                entries.locked.extend(player);
            }
        })?;
        keys.iter().for_each(|key| self.local.remove(key));
        Ok(())
    }

    fn key(&self, name: &str) -> String {
        format!("{}.{name}", self.site)
    }
}
