//! A database's contents as [`Changes`], the form in which they are synced and exported.

use std::collections::BTreeSet;

use parlour_protocol::sync::{Changes, RecordJson};

use crate::games::summaries;
use crate::ports::{ObjectStore, StoreError};
use crate::store::Transaction;

/// The stores that travel. Deleting a picture or a list makes room, so they go before the games.
pub const SYNCED: [ObjectStore; 4] =
    [ObjectStore::Pictures, ObjectStore::Lists, ObjectStore::Settings, ObjectStore::Records];

/// Keys of the device's store that start so describe one account's dealings with the server.
pub const SYNC_PREFIX: &str = "sync/";

/// Every key but those of deals that were never touched.
pub async fn keys(
    transaction: &Transaction<'_>,
    store: ObjectStore,
) -> Result<Vec<String>, StoreError> {
    let mut keys = transaction.keys(store).await?;
    if store == ObjectStore::Records {
        let all = summaries::read_all(transaction).await?;
        let untouched = all.values().filter(|game| !summaries::is_touched(game));
        let untouched: BTreeSet<String> = untouched.map(|game| game.id.to_string()).collect();
        keys.retain(|key| !untouched.contains(key));
    }
    Ok(keys)
}

/// What cannot be read is left where it is, and out of the changes.
pub async fn add(
    transaction: &Transaction<'_>,
    store: ObjectStore,
    key: &str,
    changes: &mut Changes,
) -> Result<(), StoreError> {
    match store {
        ObjectStore::Records => {
            let json = transaction.text(store, key).await?;
            changes.records.extend(json.and_then(|json| RecordJson::new(json).ok()));
        }
        ObjectStore::Settings => {
            let setting = transaction.json(store, key).await?;
            changes.settings.extend(setting.map(|setting| (key.to_owned(), setting)));
        }
        ObjectStore::Pictures => changes.pictures.extend(transaction.json(store, key).await?),
        ObjectStore::Lists => changes.lists.extend(transaction.json(store, key).await?),
        _ => {}
    }
    Ok(())
}
