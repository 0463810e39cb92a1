//! Sorting what a device sent into what can be stored and what never can.

use parlour_game::RecordError;
use parlour_protocol::limits::{RECORD_BYTES, SETTING_BYTES, TITLE_CHARS};
use parlour_protocol::sync::{
    Changes, ItemKind, List, ListWordError, Picture, RecordJson, Refusal, RefusalCause, Setting,
};

use super::source::Source;
use crate::results::{Replayed, replay};

#[derive(Default)]
pub struct Checked {
    pub(super) records: Vec<CheckedRecord>,
    /// All but the records.
    pub(super) stamped: Changes,
    pub(super) refused: Vec<Refusal>,
}

pub struct CheckedRecord {
    pub json: RecordJson,
    /// Absent for an unknown kind or version, which is kept and counts for nothing.
    pub replayed: Option<Replayed>,
}

/// Why an item cannot be stored.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("the record is longer than {} MB", RECORD_BYTES >> 20)]
    LongRecord,
    #[error("its value is larger than {} KB", SETTING_BYTES >> 10)]
    LargeSetting,
    #[error("its name is longer than {TITLE_CHARS} characters")]
    LongName,
    #[error(transparent)]
    Word(#[from] ListWordError),
}

impl Fault {
    pub fn refusal(self, kind: ItemKind, key: &str) -> Refusal {
        let cause = match self {
            Self::Record(RecordError::Newer) => RefusalCause::NewerRecord,
            Self::Record(_) => RefusalCause::BadRecord,
            Self::LongRecord | Self::LargeSetting => RefusalCause::TooLarge,
            Self::LongName => RefusalCause::LongName,
            Self::Word(_) => RefusalCause::BadWord,
        };
        // Both can quote what was sent, which can be of any length.
        let clipped = |text: &str| text.chars().take(2 * TITLE_CHARS).collect();
        Refusal { kind, key: clipped(key), cause, reason: clipped(&self.to_string()) }
    }

    /// The key is empty if the record's id cannot be read.
    pub fn refusal_of(self, record: &RecordJson) -> Refusal {
        let id = record.header().map(|header| header.id.to_string());
        self.refusal(ItemKind::Record, &id.unwrap_or_default())
    }
}

/// Replays every record. One bad item does not hold up the others.
pub fn check(changes: Changes, source: Source) -> Checked {
    let mut checked = Checked::default();
    for json in changes.records {
        match check_record(&json, source) {
            Ok(record) => checked.records.push(record),
            Err(fault) => checked.refused.push(fault.refusal_of(&json)),
        }
    }
    for (field, setting) in changes.settings {
        if checked.passes(ItemKind::Setting, &field, check_setting(&field, &setting)) {
            checked.stamped.settings.insert(field, setting);
        }
    }
    for picture in changes.pictures {
        if checked.passes(ItemKind::Picture, &picture.id.to_string(), check_picture(&picture)) {
            checked.stamped.pictures.push(picture);
        }
    }
    for list in changes.lists {
        checked.add_list(list);
    }
    checked
}

impl Checked {
    pub(super) fn item_count(&self) -> usize {
        let Changes { settings, pictures, lists, .. } = &self.stamped;
        let list_items: usize = lists.iter().map(|list| 1 + list.words.len()).sum();
        self.records.len() + settings.len() + pictures.len() + list_items
    }

    fn add_list(&mut self, mut list: List) {
        if self.passes(ItemKind::List, &list.id.to_string(), check_title(&list.head.name)) {
            list.words.retain(|word| {
                self.passes(ItemKind::Word, &word.word, word.entry().map(drop).map_err(Fault::Word))
            });
            self.stamped.lists.push(list);
        }
    }

    fn passes(&mut self, kind: ItemKind, key: &str, verdict: Result<(), Fault>) -> bool {
        verdict.map_err(|fault| self.refused.push(fault.refusal(kind, key))).is_ok()
    }
}

fn check_record(json: &RecordJson, source: Source) -> Result<CheckedRecord, Fault> {
    if json.as_str().len() > RECORD_BYTES {
        return Err(Fault::LongRecord);
    }
    let json = match source {
        Source::Device => json.clone(),
        Source::File { import, .. } => import.record(json.clone())?,
    };
    Ok(CheckedRecord { replayed: replay(json.as_str())?, json })
}

fn check_setting(field: &str, setting: &Setting) -> Result<(), Fault> {
    check_title(field)?;
    if setting.value.to_string().len() > SETTING_BYTES { Err(Fault::LargeSetting) } else { Ok(()) }
}

fn check_picture(picture: &Picture) -> Result<(), Fault> {
    check_title(&picture.name).and_then(|()| check_title(&picture.purpose))
}

fn check_title(title: &str) -> Result<(), Fault> {
    if title.chars().count() > TITLE_CHARS { Err(Fault::LongName) } else { Ok(()) }
}
