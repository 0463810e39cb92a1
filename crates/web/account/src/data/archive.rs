//! A whole database as an export file, and back.

use js_sys::Uint8Array;
use parlour_protocol::export::Export;
use parlour_protocol::sync::{Changes, Picture};
use parlour_web_shell::browser::now_ms;
use parlour_web_shell::store::{Database, Shelf, StoreError};

use super::inbox::{self, Sender};
use super::{SYNC_PREFIX, SYNCED, outbox};

pub async fn export(database: &Database) -> Result<Export, StoreError> {
    let transaction = database.read()?;
    let mut changes = Changes::default();
    for shelf in SYNCED {
        for key in outbox::keys_worth_keeping(&transaction, shelf).await? {
            outbox::add_item(&transaction, shelf, &key, &mut changes).await?;
        }
    }
    let mut export = Export::new(now_ms(), changes);
    for key in transaction.keys(Shelf::Blobs).await? {
        if let Some(bytes) = transaction.get(Shelf::Blobs, &key).await? {
            export.add_picture(&Uint8Array::new(&bytes).to_vec());
        }
    }
    Ok(export)
}

/// All or nothing. Returns the shelf of each item that was new or newer.
pub async fn import(database: &Database, mut export: Export) -> Result<Vec<Shelf>, StoreError> {
    let changes = std::mem::take(&mut export.data);
    let pictures: Vec<_> = changes.pictures.iter().map(|picture| picture.id).collect();
    let transaction = database.write()?;
    let written = inbox::receive(&transaction, changes, Sender::File).await?;
    for id in pictures {
        let key = id.to_string();
        let entry = transaction.json::<Picture>(Shelf::Pictures, &key).await?;
        if let Some(bytes) = export.picture(id).filter(|_| entry.is_some_and(|it| !it.deleted)) {
            transaction.put(Shelf::Blobs, &key, &Uint8Array::from(&bytes[..]))?;
        }
    }
    transaction.commit().await?;
    Ok(written)
}

/// Copies everything, what never leaves the device included, so that `old` can be deleted.
pub async fn move_all(old: &Database, new: &Database) -> Result<(), StoreError> {
    import(new, export(old).await?).await?;

    let mut local = Vec::new();
    let reading = old.read()?;
    for shelf in [Shelf::Device, Shelf::SetAside] {
        for key in reading.keys(shelf).await?.into_iter().filter(|it| !it.starts_with(SYNC_PREFIX))
        {
            local.extend(reading.get(shelf, &key).await?.map(|value| (shelf, key, value)));
        }
    }
    let writing = new.write()?;
    for (shelf, key, value) in local {
        writing.put(shelf, &key, &value)?;
    }
    writing.commit().await
}
