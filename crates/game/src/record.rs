use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use crate::{Day, Game, Id};

/// The newest version of the JSON that wraps a deal and its log.
pub const FORMAT: u32 = 2;

/// One game, whole: it replays with nothing but the rules.
///
/// `format` and `rules` are the lowest versions that can replay it. A reader that knows only lower
/// ones leaves it untouched, so any new field or value needs a new version where it is used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record<Deal, Move> {
    pub format: u32,
    pub id: Id,
    pub game: String,
    pub rules: u32,
    pub start: Start,
    pub origin: Origin,
    /// The record that this one parted from, when two devices continued the same game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork_of: Option<Id>,
    pub deal: Deal,
    /// Only ever appended to.
    pub log: Vec<Event<Move>>,
    /// Time spent playing. It is kept beside the log so that looking at a game never forks it.
    pub clock_ms: u64,
    /// When the last event happened, as Unix milliseconds.
    pub played_at: i64,
}

pub type GameRecord<G> = Record<<G as Game>::Deal, <G as Game>::Move>;

/// The fields that every format, present or future, has.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Header {
    pub format: u32,
    pub id: Id,
    pub game: String,
    pub rules: u32,
    #[serde(default)]
    pub fork_of: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// Unix milliseconds.
    pub at: i64,
    /// How far the player's clock was ahead of UTC.
    pub offset_minutes: i16,
    pub day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Fresh,
    Daily(Day),
    /// A deal that someone shared.
    Link,
    /// A word that a person chose, or a game where the computer guesses.
    Chosen,
    /// Another try at the deal of this record.
    Retry(Id),
    /// Someone else's game, from their export file. It is shown in the history, and never counts.
    Imported,
}

/// An action and the reading of the game's clock when it was taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event<Move>(pub u64, pub Action<Move>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action<Move> {
    Move(Move),
    /// A move made for the player, undone and redone together with the move before it.
    Auto(Move),
    Undo,
    Redo,
    Restart,
    /// The coach was asked for something.
    Hint,
    /// The coach was asked to play the rest.
    ShowMe,
    Abandon,
}

/// When an action is taken, by the wall clock and by the game's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub unix_ms: i64,
    pub clock_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// Not damage: the record must be kept untouched for the release that understands it.
    #[error("the game was saved by a newer version of Parlour")]
    Newer,
    #[error("the record is of {found}, not {expected}")]
    OtherGame { expected: &'static str, found: String },
    #[error("the record is damaged: {0}")]
    Damaged(String),
    #[error("the deal is not valid: {0}")]
    BadDeal(String),
    #[error("event {number} of the record is not allowed: {cause}")]
    BadEvent { number: usize, cause: String },
}

impl Start {
    pub fn new(at: i64, offset_minutes: i16) -> Self {
        Self { at, offset_minutes, day: Day::at(at, offset_minutes) }
    }
}

impl Origin {
    /// The lowest [`FORMAT`] that has this origin.
    pub(crate) fn format(self) -> u32 {
        if self == Self::Imported { 2 } else { 1 }
    }
}

impl Header {
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        parse(json)
    }
}

impl<Deal: DeserializeOwned, Move: DeserializeOwned> Record<Deal, Move> {
    /// Reads the JSON alone; [`crate::Play::from_json`] also checks it against the rules.
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        if Header::from_json(json)?.format > FORMAT {
            return Err(RecordError::Newer);
        }
        parse(json)
    }
}

impl<Deal: Serialize, Move: Serialize> Record<Deal, Move> {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("deals and moves are plain data")
    }
}

/// Someone else's record as it is kept here. Its id derives from theirs, so it is kept only once.
pub fn as_imported(json: &str) -> Result<String, RecordError> {
    let record = Record::<IgnoredAny, IgnoredAny>::from_json(json)?;
    if record.origin == Origin::Imported {
        return Ok(json.to_owned());
    }
    let derived = |id: Id| Id::of_content(format!("imported/{id}").as_bytes());
    let fields = [
        ("format", json!(record.format.max(Origin::Imported.format()))),
        ("id", json!(derived(record.id))),
        ("origin", json!(Origin::Imported)),
    ];
    let fork_of = record.fork_of.map(|root| ("fork_of", json!(derived(root))));
    with_fields(json, fields.into_iter().chain(fork_of))
}

/// The record with these fields set, and the text of all others as it was.
pub(crate) fn with_fields(
    json: &str,
    changed: impl IntoIterator<Item = (&'static str, Value)>,
) -> Result<String, RecordError> {
    let mut fields: BTreeMap<String, Box<RawValue>> = parse(json)?;
    for (name, value) in changed {
        fields.insert(name.to_owned(), to_raw_value(&value).expect("a value is plain data"));
    }
    Ok(serde_json::to_string(&fields).expect("the fields were JSON"))
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, RecordError> {
    serde_json::from_str(json).map_err(|error| RecordError::Damaged(error.to_string()))
}
