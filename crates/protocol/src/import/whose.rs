use std::collections::BTreeSet;

use parlour_game::{Id, Origin};
use serde::{Deserialize, Serialize};

use crate::export::Export;
use crate::sync::{Changes, RecordJson};

/// Whose copy a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    Mine,
    /// It changes nothing that is here, and its games go to the history without counting.
    SomeoneElse,
}

/// What speaks for a file being the player's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// The file names this account as its owner.
    pub same_owner: bool,
    /// One of [`Self::own_id`] of the file's records is held here.
    pub shares_a_record: bool,
    pub nothing_played: bool,
}

impl Evidence {
    /// `held` is all that is stored, as an export would have it.
    pub fn gather(file: &Export, account: Option<Id>, held: &Changes) -> Self {
        let played: BTreeSet<Id> = held.records.iter().filter_map(Self::own_id).collect();
        let mut offered = file.data.records.iter().filter_map(Self::own_id);
        Self {
            same_owner: file.owner.is_some() && file.owner == account,
            shares_a_record: offered.any(|id| played.contains(&id)),
            nothing_played: held.records.is_empty(),
        }
    }

    /// The id of a game that the player played. Two people may both have imported a third's.
    pub fn own_id(record: &RecordJson) -> Option<Id> {
        #[derive(Deserialize)]
        struct Fields {
            id: Id,
            origin: Origin,
        }

        // A record that cannot be read is no evidence.
        let Fields { id, origin } = serde_json::from_str(record.as_str()).ok()?;
        (origin != Origin::Imported).then_some(id)
    }

    /// For when the player has not said.
    pub fn guess(self) -> Whose {
        if self.same_owner || self.shares_a_record || self.nothing_played {
            Whose::Mine
        } else {
            Whose::SomeoneElse
        }
    }
}
