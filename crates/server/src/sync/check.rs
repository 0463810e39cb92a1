//! Sorting what a device sent into what can be stored and what never can.

use parlour_game::Id;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::limits::{RECORD_BYTES, REFUSALS, SETTING_BYTES, TITLE_CHARS};
use parlour_protocol::sync::{
    Changes, ItemKind, List, Picture, RecordJson, Refusal, RefusalCause, Setting,
};

use crate::error::{Error, Result};
use crate::results::{Replayed, replay};

#[derive(Default)]
pub struct Checked {
    pub(super) records: Vec<CheckedRecord>,
    pub(super) settings: Vec<(String, Setting)>,
    pub(super) pictures: Vec<Picture>,
    pub(super) lists: Vec<List>,
    pub(super) refused: Vec<Refusal>,
}

pub struct CheckedRecord {
    pub id: Id,
    pub json: RecordJson,
    /// Absent for an unknown kind or version, which is kept and counts for nothing.
    pub replayed: Option<Replayed>,
}

type Verdict<T = ()> = Result<T, (RefusalCause, String)>;

/// Replays every record. One bad item does not hold up the others.
pub fn check(changes: Changes) -> Result<Checked> {
    let mut checked = Checked::default();
    for json in changes.records {
        match check_record(json) {
            Ok(record) => checked.records.push(record),
            Err((id, reason)) => checked.refuse(ItemKind::Record, &id, reason)?,
        }
    }
    for (field, setting) in changes.settings {
        match check_title(&field).and_then(|()| check_setting(&setting)) {
            Ok(()) => checked.settings.push((field, setting)),
            Err(reason) => checked.refuse(ItemKind::Setting, &field, reason)?,
        }
    }
    for picture in changes.pictures {
        match check_title(&picture.name).and_then(|()| check_title(&picture.purpose)) {
            Ok(()) => checked.pictures.push(picture),
            Err(reason) => checked.refuse(ItemKind::Picture, &picture.id.to_string(), reason)?,
        }
    }
    for list in changes.lists {
        match check_title(&list.head.name) {
            Ok(()) => checked.add_list(list)?,
            Err(reason) => checked.refuse(ItemKind::List, &list.id.to_string(), reason)?,
        }
    }
    Ok(checked)
}

impl Checked {
    fn add_list(&mut self, mut list: List) -> Result<()> {
        for word in std::mem::take(&mut list.words) {
            match word.entry() {
                Ok(_) => list.words.push(word),
                Err(reason) => self.refuse(
                    ItemKind::Word,
                    &word.word,
                    (RefusalCause::BadWord, reason.to_string()),
                )?,
            }
        }
        self.lists.push(list);
        Ok(())
    }

    fn refuse(
        &mut self,
        kind: ItemKind,
        key: &str,
        (cause, reason): (RefusalCause, String),
    ) -> Result<()> {
        if self.refused.len() == REFUSALS {
            let message = format!("More than {REFUSALS} items are not valid; one because {reason}");
            return Err(Error::new(ErrorCode::BadRequest, message));
        }
        self.refused.push(Refusal { kind, key: key.to_owned(), cause, reason });
        Ok(())
    }
}

/// The error has the record's id, if it can be read, and the reason.
fn check_record(json: RecordJson) -> Result<CheckedRecord, (String, (RefusalCause, String))> {
    let header = json
        .header()
        .map_err(|error| (String::new(), (RefusalCause::BadRecord, error.to_string())))?;
    let replayed = if json.as_str().len() > RECORD_BYTES {
        Err((
            RefusalCause::TooLarge,
            format!("the record is longer than {} MB", RECORD_BYTES >> 20),
        ))
    } else {
        replay(json.as_str()).map_err(|error| (RefusalCause::BadRecord, error.to_string()))
    };
    let replayed = replayed.map_err(|reason| (header.id.to_string(), reason))?;
    Ok(CheckedRecord { id: header.id, json, replayed })
}

fn check_title(title: &str) -> Verdict {
    if title.chars().count() > TITLE_CHARS {
        return Err((
            RefusalCause::LongName,
            format!("its name is longer than {TITLE_CHARS} characters"),
        ));
    }
    Ok(())
}

fn check_setting(setting: &Setting) -> Verdict {
    if setting.value.to_string().len() > SETTING_BYTES {
        return Err((
            RefusalCause::TooLarge,
            format!("its value is larger than {} KB", SETTING_BYTES >> 10),
        ));
    }
    Ok(())
}
