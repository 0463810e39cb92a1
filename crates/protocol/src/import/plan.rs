use std::collections::BTreeMap;

use parlour_game::{Id, Merger, RecordError};

use super::Import;
use crate::sync::{Changes, List, RecordJson};

/// What an import would do, for a device that can hold it all in memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// To merge in as the player's own changes. A list has only the words that change.
    pub changes: Changes,
    pub added: Additions,
    /// Why each of the games that are left out cannot be taken.
    pub skipped: Vec<RecordError>,
}

/// How many things would be added, brought back or brought up to date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Additions {
    pub games: usize,
    pub settings: usize,
    pub pictures: usize,
    /// Lists that are new or renamed.
    pub lists: usize,
    pub words: usize,
}

impl Import {
    /// `held` is all that is stored, tombstones included.
    pub fn plan(self, file: Changes, held: &Changes) -> Plan {
        let mut plan = Plan::default();
        self.plan_records(file.records, &held.records, &mut plan);
        for (field, setting) in file.settings {
            let setting = self.setting(setting, held.settings.get(&field));
            plan.changes.settings.extend(setting.map(|setting| (field, setting)));
        }
        let pictures: BTreeMap<Id, _> = held.pictures.iter().map(|it| (it.id, it)).collect();
        for picture in file.pictures {
            let held = pictures.get(&picture.id).copied();
            plan.changes.pictures.extend(self.picture(picture, held));
        }
        let lists: BTreeMap<Id, _> = held.lists.iter().map(|it| (it.id, it)).collect();
        for mut list in file.lists {
            while lists.get(&list.id).is_some_and(|held| held.head.deleted) {
                list.id = List::revived_id(list.id);
            }
            let held = lists.get(&list.id).copied();
            self.plan_list(list, held, &mut plan);
        }
        plan.added.games = plan.changes.records.len();
        plan.added.settings = plan.changes.settings.len();
        plan.added.pictures = plan.changes.pictures.len();
        plan
    }

    fn plan_records(self, file: Vec<RecordJson>, held: &[RecordJson], plan: &mut Plan) {
        // A held record with no readable id can be no copy of anything.
        let held: BTreeMap<Id, &str> =
            held.iter().filter_map(|it| Some((it.header().ok()?.id, it.as_str()))).collect();
        let mut merger = Merger::default();
        let mut if_new = |record| {
            let record = self.record(record)?;
            let mut merging = merger.merge(record.as_str().to_owned())?;
            while let Some(id) = merging.wanted() {
                merging.found(held.get(&id).copied())?;
            }
            Ok((!merging.finish()?.writes.is_empty()).then_some(record))
        };
        for record in file {
            match if_new(record) {
                Ok(record) => plan.changes.records.extend(record),
                Err(error) => plan.skipped.push(error),
            }
        }
    }

    fn plan_list(self, List { id, head, words }: List, held: Option<&List>, plan: &mut Plan) {
        let held_head = held.map(|list| &list.head);
        let Some(head) = self.list_head(head, held_head) else { return };
        let held_words: BTreeMap<&str, _> =
            held.iter().flat_map(|list| &list.words).map(|it| (it.word.as_str(), it)).collect();
        let words = words.into_iter().filter_map(|word| {
            let held = held_words.get(word.word.as_str()).copied();
            self.word(word, held)
        });
        let list = List { id, head, words: words.collect() };
        let head_changes = held_head != Some(&list.head);
        plan.added.lists += usize::from(head_changes);
        plan.added.words += list.words.len();
        if head_changes || !list.words.is_empty() {
            plan.changes.lists.push(list);
        }
    }
}
