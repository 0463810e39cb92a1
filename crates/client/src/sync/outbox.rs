//! What the server has yet to see.

use std::collections::BTreeMap;

use parlour_protocol::sync::{Changes, List, ListWord};

use crate::items::{self, SYNCED};
use crate::ports::{ObjectStore, StoreError};
use crate::store::Transaction;

/// So that a first sync of thousands of games goes in steps, and keeps what it has done.
const MOST_AT_ONCE: usize = 400;

/// Proof of what was read, to hand back once the server has it.
pub struct Receipt {
    /// Each entry of the outbox, with its token.
    tokens: Vec<(String, String)>,
    /// Whole, by their entry in the outbox.
    lists: BTreeMap<String, List>,
}

/// The next unsent changes to one store, if there are any.
pub async fn read(
    transaction: &Transaction<'_>,
    store: ObjectStore,
) -> Result<Option<(Changes, Receipt)>, StoreError> {
    let prefix = format!("{}/", store.name());
    let mut tokens = transaction.entries(ObjectStore::Outbox).await?;
    tokens.retain(|(entry, _)| entry.starts_with(&prefix));
    tokens.truncate(MOST_AT_ONCE);
    let mut changes = Changes::default();
    for (entry, _) in &tokens {
        items::add(transaction, store, &entry[prefix.len()..], &mut changes).await?;
    }
    let mut lists = BTreeMap::new();
    for list in &mut changes.lists {
        let entry = format!("{prefix}{}", list.id);
        let sent = transaction.json::<List>(ObjectStore::Device, &sent_key(&entry)).await?;
        lists.insert(entry, list.clone());
        let sent: BTreeMap<&str, &ListWord> =
            sent.iter().flat_map(|sent| &sent.words).map(|it| (it.word.as_str(), it)).collect();
        list.words.retain(|word| sent.get(word.word.as_str()).copied() != Some(word));
    }
    Ok((!tokens.is_empty()).then_some((changes, Receipt { tokens, lists })))
}

/// Marks as sent whatever has not changed again since it was read.
pub async fn settle(transaction: &Transaction<'_>, receipt: &Receipt) -> Result<(), StoreError> {
    for (entry, token) in &receipt.tokens {
        if transaction.text(ObjectStore::Outbox, entry).await?.as_ref() == Some(token) {
            transaction.delete(ObjectStore::Outbox, entry)?;
            if let Some(list) = receipt.lists.get(entry) {
                transaction.put_json(ObjectStore::Device, &sent_key(entry), list)?;
            }
        }
    }
    Ok(())
}

/// For a server that has gone back in time.
pub async fn mark_everything(transaction: &Transaction<'_>) -> Result<(), StoreError> {
    for store in SYNCED {
        for key in items::keys(transaction, store).await? {
            transaction.mark_unsent(store, &key)?;
            if store == ObjectStore::Lists {
                let entry = format!("{}/{key}", store.name());
                transaction.delete(ObjectStore::Device, &sent_key(&entry))?;
            }
        }
    }
    Ok(())
}

/// Where a list is kept as it was last sent, so that only its changed words are sent next.
fn sent_key(entry: &str) -> String {
    format!("{}{entry}", items::SYNC_PREFIX)
}
