//! The items that the server will never take, which this device alone holds.

use std::collections::BTreeSet;

use parlour_protocol::sync::{Changes, Refusal};

use crate::ports::{ObjectStore, StoreError};
use crate::store::Transaction;

const KEY: &str = "sync/refused";

pub async fn keys(transaction: &Transaction<'_>) -> Result<BTreeSet<String>, StoreError> {
    Ok(transaction.json(ObjectStore::Device, KEY).await?.unwrap_or_default())
}

/// Replaces what was known of the items that were `sent`. Returns the refusals that are new.
pub async fn note(
    transaction: &Transaction<'_>,
    sent: &Changes,
    refusals: &[Refusal],
) -> Result<Vec<Refusal>, StoreError> {
    let before = keys(transaction).await?;
    let mut after = before.clone();
    if !after.is_empty() {
        accepted_keys(sent).for_each(|key| _ = after.remove(&key));
    }
    after.extend(refusals.iter().map(|refusal| refusal.key.clone()));
    if after != before {
        transaction.put_json(ObjectStore::Device, KEY, &after)?;
    }
    Ok(refusals.iter().filter(|refusal| !before.contains(&refusal.key)).cloned().collect())
}

/// A list is sent in parts, so only its deletion settles a refusal of the whole.
fn accepted_keys(sent: &Changes) -> impl Iterator<Item = String> {
    let records = sent.records.iter().filter_map(|record| Some(record.header().ok()?.id));
    let pictures = sent.pictures.iter().map(|picture| picture.id);
    let lists = sent.lists.iter().filter(|list| list.head.deleted).map(|list| list.id);
    let words = sent.lists.iter().flat_map(|list| &list.words).map(|word| &word.word);
    let ids = records.chain(pictures).chain(lists).map(|id| id.to_string());
    ids.chain(sent.settings.keys().chain(words).cloned())
}
