//! What the server has yet to see.

use std::collections::{BTreeMap, BTreeSet};

use parlour_game::Summary;
use parlour_protocol::sync::{Changes, List, ListWord, RecordJson};
use parlour_web_shell::store::{self, Shelf, StoreError, Transaction, database};

use super::{REFUSED, SYNCED, sent_list_key};

/// So that a first sync of thousands of games goes in steps, and keeps what it has done.
const MOST_AT_ONCE: usize = 400;

/// Proof of what was read, to hand back once the server has it.
pub struct Receipt {
    tokens: Vec<(String, String)>,
    lists: BTreeMap<String, List>,
}

pub async fn is_empty() -> Result<bool, StoreError> {
    Ok(database()?.read()?.count(Shelf::Outbox).await? == 0)
}

/// How many items exist on this device alone.
pub async fn unsynced() -> Result<usize, StoreError> {
    let refused = store::recall::<BTreeSet<String>>(REFUSED).await.unwrap_or_default();
    Ok(database()?.read()?.count(Shelf::Outbox).await? + refused.len())
}

pub async fn read() -> Result<(Changes, Receipt), StoreError> {
    let transaction = database()?.read()?;
    let mut tokens = transaction.entries(Shelf::Outbox).await?;
    tokens.truncate(MOST_AT_ONCE);
    let mut changes = Changes::default();
    for (name, key) in tokens.iter().filter_map(|(entry, _)| entry.split_once('/')) {
        if let Some(shelf) = Shelf::named(name) {
            add_item(&transaction, shelf, key, &mut changes).await?;
        }
    }
    let mut lists = BTreeMap::new();
    for list in &mut changes.lists {
        let id = list.id.to_string();
        let sent = transaction.json::<List>(Shelf::Device, &sent_list_key(&id)).await?;
        lists.insert(id, list.clone());
        let sent: BTreeMap<&str, &ListWord> =
            sent.iter().flat_map(|sent| &sent.words).map(|it| (it.word.as_str(), it)).collect();
        list.words.retain(|word| sent.get(word.word.as_str()).copied() != Some(word));
    }
    Ok((changes, Receipt { tokens, lists }))
}

/// Marks as synced whatever has not changed again since it was read.
pub async fn settle(receipt: Receipt) -> Result<(), StoreError> {
    let transaction = database()?.write()?;
    for (entry, token) in receipt.tokens {
        if transaction.text(Shelf::Outbox, &entry).await? == Some(token) {
            transaction.delete(Shelf::Outbox, &entry)?;
            if let Some((id, list)) =
                entry.strip_prefix("lists/").and_then(|id| receipt.lists.get_key_value(id))
            {
                transaction.put_json(Shelf::Device, &sent_list_key(id), list)?;
            }
        }
    }
    transaction.commit().await
}

/// For a server that has gone back in time.
pub async fn mark_everything(transaction: &Transaction) -> Result<(), StoreError> {
    for shelf in SYNCED {
        for key in keys_worth_keeping(transaction, shelf).await? {
            transaction.mark_unsynced(shelf, &key)?;
            if shelf == Shelf::Lists {
                transaction.delete(Shelf::Device, &sent_list_key(&key))?;
            }
        }
    }
    Ok(())
}

/// Every key but those of deals that were never touched.
pub async fn keys_worth_keeping(
    transaction: &Transaction,
    shelf: Shelf,
) -> Result<Vec<String>, StoreError> {
    let mut keys = transaction.keys(shelf).await?;
    if shelf == Shelf::Records {
        let texts = transaction.texts(Shelf::Summaries).await?;
        let summaries = texts.iter().filter_map(|text| serde_json::from_str::<Summary>(text).ok());
        let untouched: BTreeSet<String> =
            summaries.filter(|it| !it.started).map(|it| it.id.to_string()).collect();
        keys.retain(|key| !untouched.contains(key));
    }
    Ok(keys)
}

/// What cannot be read is left where it is, and out of the changes.
pub async fn add_item(
    transaction: &Transaction,
    shelf: Shelf,
    key: &str,
    changes: &mut Changes,
) -> Result<(), StoreError> {
    match shelf {
        Shelf::Records => {
            let json = transaction.text(shelf, key).await?;
            changes.records.extend(json.and_then(|json| RecordJson::new(json).ok()));
        }
        Shelf::Settings => {
            changes
                .settings
                .extend(transaction.json(shelf, key).await?.map(|it| (key.to_owned(), it)));
        }
        Shelf::Pictures => changes.pictures.extend(transaction.json(shelf, key).await?),
        Shelf::Lists => changes.lists.extend(transaction.json(shelf, key).await?),
        _ => {}
    }
    Ok(())
}
