//! The stored pictures: an entry on one shelf, and the bytes on another.

use std::cmp::Reverse;

use js_sys::Uint8Array;
use leptos::prelude::*;
use parlour_game::Id;
use parlour_protocol::limits::TITLE_CHARS;
use parlour_protocol::sync::next_stamp;
use parlour_web_shell::Task;
use parlour_web_shell::browser::now_ms;
use parlour_web_shell::store::{Shelf, StoreError, Transaction, changes, database};

use crate::{Picture, PictureError, Purpose};

/// The pictures kept for a purpose, the last changed first. It follows every change, in any tab.
pub fn list(purpose: Purpose) -> Signal<Vec<Picture>> {
    let (pictures, reader) = (RwSignal::default(), Task::new());
    Effect::new(move || {
        changes::track(Shelf::Pictures);
        reader.run(async move { pictures.set(read_all(purpose).await.unwrap_or_default()) });
    });
    pictures.into()
}

async fn read_all(purpose: Purpose) -> Result<Vec<Picture>, StoreError> {
    let texts = database()?.read()?.texts(Shelf::Pictures).await?;
    let entries = texts.iter().filter_map(|text| serde_json::from_str::<Picture>(text).ok());
    let mut pictures: Vec<_> =
        entries.filter(|picture| !picture.deleted && picture.purpose == purpose.name()).collect();
    pictures.sort_unstable_by_key(|picture| (Reverse(picture.at), picture.id));
    Ok(pictures)
}

/// Whether a picture is listed here and not deleted. Its bytes may be yet to arrive.
pub async fn is_kept(id: Id) -> bool {
    let read = async { entry(&database()?.read()?, id).await };
    read.await.ok().flatten().is_some_and(|picture| !picture.deleted)
}

/// A picture that is already kept holds on to its name.
pub(crate) async fn keep(bytes: &[u8], name: &str, purpose: Purpose) -> Result<Id, PictureError> {
    let id = Id::of_content(bytes);
    let transaction = database()?.write()?;
    let old = entry(&transaction, id).await?;
    let at = next_stamp(now_ms(), old.as_ref().map(|old| old.at));
    let name = old.filter(|old| !old.deleted).map_or_else(|| name.to_owned(), |old| old.name);
    transaction.put(Shelf::Blobs, &id.to_string(), &Uint8Array::from(bytes))?;
    let picture = Picture { id, name, purpose: purpose.name().to_owned(), at, deleted: false };
    write(transaction, &picture).await?;
    Ok(id)
}

pub async fn rename(id: Id, name: &str) -> Result<(), PictureError> {
    let name = tidy(name).ok_or(PictureError::NoName)?;
    let transaction = database()?.write()?;
    let Some(old) = entry(&transaction, id).await?.filter(|old| !old.deleted) else {
        return Ok(());
    };
    Ok(write(transaction, &Picture { name, at: next_stamp(now_ms(), Some(old.at)), ..old }).await?)
}

/// Removes the bytes and the name, and leaves a tombstone for other devices.
pub async fn delete(id: Id) -> Result<(), PictureError> {
    let transaction = database()?.write()?;
    let Some(old) = entry(&transaction, id).await? else { return Ok(()) };
    transaction.delete(Shelf::Blobs, &id.to_string())?;
    let at = next_stamp(now_ms(), Some(old.at));
    Ok(write(transaction, &Picture { name: String::new(), at, deleted: true, ..old }).await?)
}

async fn entry(transaction: &Transaction, id: Id) -> Result<Option<Picture>, StoreError> {
    let text = transaction.text(Shelf::Pictures, &id.to_string()).await?;
    Ok(text.and_then(|text| serde_json::from_str(&text).ok()))
}

async fn write(transaction: Transaction, picture: &Picture) -> Result<(), StoreError> {
    let key = picture.id.to_string();
    transaction.put_json(Shelf::Pictures, &key, picture)?;
    transaction.mark_unsynced(Shelf::Pictures, &key)?;
    transaction.commit().await?;
    changes::announce(Shelf::Pictures, &key);
    Ok(())
}

/// A name on one line that a server accepts, unless nothing is left of it.
pub(crate) fn tidy(name: &str) -> Option<String> {
    let printable = name.trim().chars().filter(|character| !character.is_control());
    Some(printable.take(TITLE_CHARS).collect::<String>()).filter(|name| !name.is_empty())
}
