//! Records into the store, so that newer progress is never overwritten.

use parlour_game::{Merged, Merging, RecordError, RecordWrite, Summary};

use super::summaries;
use crate::ports::{ObjectStore, StoreError};
use crate::store::Transaction;

/// Finds the record's place. The inner error is the record's own, and leaves the store as it was.
pub async fn place(
    transaction: &Transaction<'_>,
    merging: Result<Merging<'_>, RecordError>,
) -> Result<Result<Merged, RecordError>, StoreError> {
    let mut merging = match merging {
        Ok(merging) => merging,
        Err(error) => return Ok(Err(error)),
    };
    while let Some(id) = merging.wanted() {
        let stored = transaction.text(ObjectStore::Records, &id.to_string()).await?;
        if let Err(error) = merging.found(stored.as_deref()) {
            return Ok(Err(error));
        }
    }
    Ok(merging.finish())
}

/// A record that this release cannot replay has no summary.
pub async fn write(
    transaction: &Transaction<'_>,
    record: &RecordWrite,
    summary: Option<&Summary>,
) -> Result<(), StoreError> {
    let key = record.id.to_string();
    if record.over_damage {
        transaction.set_aside(ObjectStore::Records, &key).await?;
    }
    transaction.put_text(ObjectStore::Records, &key, &record.json)?;
    if !record.from_server && summary.is_none_or(summaries::is_touched) {
        transaction.mark_unsent(ObjectStore::Records, &key)?;
    }
    match summary {
        Some(summary) => summaries::put(transaction, summary),
        None => transaction.delete(ObjectStore::Summaries, &key),
    }
}

pub async fn set_aside(transaction: &Transaction<'_>, key: &str) -> Result<(), StoreError> {
    transaction.set_aside(ObjectStore::Records, key).await?;
    transaction.delete(ObjectStore::Summaries, key)
}
