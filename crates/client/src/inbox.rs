//! Merges changes from elsewhere into a database: the server's, or those that an import planned.

use std::collections::BTreeSet;

use parlour_game::Merger;
use parlour_protocol::games::summarize;
use parlour_protocol::sync::{Changes, Stamped};

use crate::games::records;
use crate::ports::{ObjectStore, StoreError, Topic};
use crate::store::Transaction;
use crate::{lists, pictures};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    Server,
    /// Whose changes the server has yet to see.
    Player,
}

/// Returns the topics that changed.
pub async fn receive(
    transaction: &Transaction<'_>,
    changes: &Changes,
    sender: Sender,
) -> Result<BTreeSet<Topic>, StoreError> {
    let mut topics = BTreeSet::new();
    if receive_records(transaction, changes, sender).await? {
        topics.insert(Topic::Games);
    }
    let mut note = |topic, store, key: &str| {
        topics.insert(topic);
        if sender == Sender::Player { transaction.mark_unsent(store, key) } else { Ok(()) }
    };
    for (name, setting) in &changes.settings {
        let held = transaction.json(ObjectStore::Settings, name).await?;
        if held.is_none_or(|held| setting.replaces(&held)) {
            transaction.put_json(ObjectStore::Settings, name, setting)?;
            note(Topic::Settings, ObjectStore::Settings, name)?;
        }
    }
    for picture in &changes.pictures {
        let held = pictures::entry(transaction, picture.id).await?;
        if held.is_none_or(|held| picture.replaces(&held)) {
            pictures::put(transaction, picture)?;
            note(Topic::Pictures, ObjectStore::Pictures, &picture.id.to_string())?;
        }
    }
    for list in &changes.lists {
        if lists::merge_in(transaction, list.clone()).await? {
            note(Topic::Lists, ObjectStore::Lists, &list.id.to_string())?;
        }
    }
    Ok(topics)
}

async fn receive_records(
    transaction: &Transaction<'_>,
    changes: &Changes,
    sender: Sender,
) -> Result<bool, StoreError> {
    let (mut merger, mut is_written) = (Merger::default(), false);
    for record in &changes.records {
        let json = record.as_str().to_owned();
        let merging = match sender {
            Sender::Server => merger.merge_from_server(json),
            Sender::Player => merger.merge(json),
        };
        // Copies too new to compare are both left untouched, each where it is.
        let Ok(merged) = records::place(transaction, merging).await? else { continue };
        for record in &merged.writes {
            records::write(transaction, record, summarize(&record.json).ok().as_ref()).await?;
            is_written = true;
        }
    }
    Ok(is_written)
}
