//! Finding where a record belongs among the stored ones, so that no line of play is lost.
//!
//! The longer of two copies wins. Where their logs part, the stored copy keeps the id, and the
//! other moves on to a fork's id, where it may meet a stored copy again. That id depends only on
//! where the logs part, so every device names a fork alike, and merging twice changes nothing.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::outline::{Outline, Relation};
use crate::record::{parse, with_fields};
use crate::{Header, Id, RecordError};

/// The outlines of this many events take 16 MB.
const EVENTS_REMEMBERED: usize = 2 << 20;

/// Merges records into a store that it never touches itself: the caller reads and writes.
///
/// It remembers the outline of what it has read, so that many copies of a long record cost one
/// reading. So keep one for a transaction and no longer, and store each write before going on.
///
/// ```
/// # use std::collections::BTreeMap;
/// # use parlour_game::{Id, Merger, RecordError};
/// fn save(store: &mut BTreeMap<Id, String>, record: String) -> Result<Id, RecordError> {
///     let mut merger = Merger::default();
///     let mut merging = merger.merge(record)?;
///     while let Some(id) = merging.wanted() {
///         merging.found(store.get(&id).map(String::as_str))?;
///     }
///     let merged = merging.finish()?;
///     store.extend(merged.writes.into_iter().map(|write| (write.id, write.json)));
///     Ok(merged.id)
/// }
/// ```
#[derive(Default)]
pub struct Merger {
    outlines: BTreeMap<Id, Outline>,
    events: usize,
}

/// One record on its way to its place.
pub struct Merging<'a> {
    merger: &'a mut Merger,
    json: String,
    /// The outline of `json` and the text of its events, once they have been needed.
    parsed: Option<(Outline, Vec<String>)>,
    state: State,
    merged: Merged,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The server's copy is about to meet this device's.
    FromServer,
    Seeking,
    Held,
    Unstored {
        over_damage: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Merged {
    /// Where this device's line of play now is.
    pub id: Id,
    /// The id that it came with, if it had to fork.
    pub parted_from: Option<Id>,
    /// Empty if the store held all of it already.
    pub writes: Vec<RecordWrite>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordWrite {
    pub id: Id,
    pub json: String,
    /// It is the server's own copy, which need not be sent back.
    pub from_server: bool,
    /// What is stored under this id cannot be read: set it aside first.
    pub over_damage: bool,
}

impl Merger {
    /// Begins to merge a record that was played, imported or sent by a device.
    pub fn merge(&mut self, json: String) -> Result<Merging<'_>, RecordError> {
        let mut merging = self.begin(json, State::Seeking)?;
        merging.follow_known_forks()?;
        Ok(merging)
    }

    /// Begins to merge the server's copy. It keeps its id, and the device's copy is the one to fork.
    pub fn merge_from_server(&mut self, json: String) -> Result<Merging<'_>, RecordError> {
        self.begin(json, State::FromServer)
    }

    fn begin(&mut self, json: String, state: State) -> Result<Merging<'_>, RecordError> {
        let id = Header::from_json(&json)?.id;
        let merged = Merged { id, parted_from: None, writes: Vec::new() };
        Ok(Merging { merger: self, json, parsed: None, state, merged })
    }

    fn remember(&mut self, id: Id, outline: Outline) {
        if self.events > EVENTS_REMEMBERED {
            *self = Self::default();
        }
        self.events += outline.event_count();
        self.outlines.insert(id, outline);
    }
}

impl Merging<'_> {
    /// The stored record to read next and hand to [`Self::found`], until there is none.
    pub fn wanted(&self) -> Option<Id> {
        matches!(self.state, State::FromServer | State::Seeking).then_some(self.merged.id)
    }

    /// Fails if the two copies differ and one is of a format too new to compare.
    pub fn found(&mut self, stored: Option<&str>) -> Result<(), RecordError> {
        match stored {
            Some(stored) if stored == self.json => self.state = State::Held,
            stored if self.state == State::FromServer => self.displace(stored)?,
            None => self.state = State::Unstored { over_damage: false },
            Some(stored) if extends(stored, &self.json) => {
                self.state = State::Unstored { over_damage: false };
            }
            Some(stored) => match Outline::of(stored) {
                Ok(outline) => self.merger.remember(self.merged.id, outline),
                Err(RecordError::Newer) => return Err(RecordError::Newer),
                Err(_) => self.state = State::Unstored { over_damage: true },
            },
        }
        self.follow_known_forks()
    }

    pub fn finish(self) -> Result<Merged, RecordError> {
        let Self { merger, mut json, state, mut merged, .. } = self;
        if let State::Unstored { over_damage } = state {
            if let Some(parent) = merged.parted_from {
                let root = Header::from_json(&json)?.fork_of.unwrap_or(parent);
                json = with_fields(&json, [("id", json!(merged.id)), ("fork_of", json!(root))])?;
            }
            let write = RecordWrite { id: merged.id, json, from_server: false, over_damage };
            merged.writes.push(write);
        }
        for write in &merged.writes {
            merger.outlines.remove(&write.id);
        }
        Ok(merged)
    }

    /// Swaps the copies: the server's is the stored one now, and the device's looks for its place.
    fn displace(&mut self, own: Option<&str>) -> Result<(), RecordError> {
        let servers = std::mem::replace(&mut self.json, own.unwrap_or_default().to_owned());
        let mut over_damage = false;
        self.state = State::Held;
        match own.map(|_| self.parse()) {
            None => {}
            Some(Ok(())) => {
                self.merger.remember(self.merged.id, Outline::of(&servers)?);
                self.state = State::Seeking;
                self.follow_known_forks()?;
            }
            Some(Err(RecordError::Newer)) => return Err(RecordError::Newer),
            Some(Err(_)) => over_damage = true,
        }
        let own_is_ahead = self.state != State::Held && self.merged.parted_from.is_none();
        if !own_is_ahead {
            let id = self.merged.parted_from.unwrap_or(self.merged.id);
            self.merged.writes.push(RecordWrite {
                id,
                json: servers,
                from_server: true,
                over_damage,
            });
        }
        Ok(())
    }

    fn follow_known_forks(&mut self) -> Result<(), RecordError> {
        while self.state == State::Seeking && self.merger.outlines.contains_key(&self.merged.id) {
            self.parse()?;
            let (outline, events) = self.parsed.as_ref().expect("it has just been parsed");
            match outline.relation_to(&self.merger.outlines[&self.merged.id]) {
                Relation::Behind => self.state = State::Held,
                Relation::Ahead => self.state = State::Unstored { over_damage: false },
                Relation::Parted(shared) => {
                    self.merged.parted_from.get_or_insert(self.merged.id);
                    self.merged.id = fork_id(self.merged.id, shared, events.get(shared))?;
                }
            }
        }
        Ok(())
    }

    fn parse(&mut self) -> Result<(), RecordError> {
        if self.parsed.is_none() {
            let (outline, events) = Outline::with_events(&self.json)?;
            self.parsed = Some((outline, events.iter().map(|it| it.get().to_owned()).collect()));
        }
        Ok(())
    }
}

/// Stored forks have these ids, so the recipe never changes. `Value` sorts the event's keys.
fn fork_id(parent: Id, shared: usize, next_event: Option<&String>) -> Result<Id, RecordError> {
    let next_event = next_event.map(|event| parse::<Value>(event)).transpose()?;
    Ok(Id::of_content(json!([parent, shared, next_event]).to_string().as_bytes()))
}

/// Whether `incoming` is `stored` with more events, going by their text alone. It spares parsing a
/// long game at every move. `false` proves nothing.
fn extends(stored: &str, incoming: &str) -> bool {
    let start = stored.rsplit_once(r#"],"clock_ms":"#).map(|(start, _)| start);
    start
        .and_then(|start| incoming.strip_prefix(start))
        .is_some_and(|rest| rest.starts_with([',', '[']))
}
