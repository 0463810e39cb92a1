//! Just enough of a record to find where two copies part, however long they are.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::record::parse;
use crate::{FORMAT, Header, Record, RecordError};

/// The hashes are compared only in memory, and only among one player's records.
pub struct Outline {
    /// Of the versions, the game and the deal.
    setting: u64,
    /// For each event, of the log up to and including it.
    prefixes: Vec<u64>,
    clock_ms: u64,
}

/// How a copy of a record stands to the stored one.
pub enum Relation {
    /// The stored copy holds all of it.
    Behind,
    /// It holds all of the stored copy, and more.
    Ahead,
    /// They part after this many events.
    Parted(usize),
}

#[derive(Deserialize)]
struct Fields<'a> {
    deal: Value,
    #[serde(borrow)]
    log: Vec<&'a RawValue>,
    clock_ms: u64,
}

impl Outline {
    pub fn of(json: &str) -> Result<Self, RecordError> {
        Self::with_events(json).map(|(outline, _)| outline)
    }

    /// Also returns the text of each event.
    pub fn with_events(json: &str) -> Result<(Self, Vec<&RawValue>), RecordError> {
        let Header { format, game, rules, .. } = Header::from_json(json)?;
        let Fields { deal, log, clock_ms } = if format > FORMAT {
            parse(json).map_err(|_| RecordError::Newer)?
        } else {
            parse::<Record<IgnoredAny, IgnoredAny>>(json).and_then(|_| parse(json))?
        };
        let mut hasher = DefaultHasher::new();
        (format, rules, game, deal).hash(&mut hasher);
        let setting = hasher.finish();

        let mut hasher = DefaultHasher::new();
        let extend = |event: &&RawValue| {
            // Through `Value`, so that spacing and the order of keys make no difference.
            parse::<Value>(event.get())?.hash(&mut hasher);
            Ok(hasher.finish())
        };
        let prefixes = log.iter().map(extend).collect::<Result<_, RecordError>>()?;
        Ok((Self { setting, prefixes, clock_ms }, log))
    }

    pub fn event_count(&self) -> usize {
        self.prefixes.len()
    }

    pub fn relation_to(&self, stored: &Self) -> Relation {
        let shared = self.events_shared_with(stored);
        let progress = |copy: &Self| (copy.event_count(), copy.clock_ms);
        if self.setting != stored.setting || shared < self.event_count().min(stored.event_count()) {
            Relation::Parted(shared)
        } else if progress(self) > progress(stored) {
            Relation::Ahead
        } else {
            Relation::Behind
        }
    }

    /// Once two logs have parted, all their later prefixes differ, so a binary search will do.
    fn events_shared_with(&self, other: &Self) -> usize {
        let (mut least, mut most) = (0, self.event_count().min(other.event_count()));
        while least < most {
            let middle = least.midpoint(most);
            if self.prefixes[middle] == other.prefixes[middle] {
                least = middle + 1;
            } else {
                most = middle;
            }
        }
        least
    }
}
