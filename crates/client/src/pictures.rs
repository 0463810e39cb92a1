//! The player's pictures: an entry in one store, and the bytes in another.

use std::cmp::Reverse;

use parlour_game::Id;
use parlour_protocol::sync::{Picture, next_stamp};

use crate::ports::{Event, ObjectStore, StoreError, Topic};
use crate::store::{Database, Transaction};

#[derive(Clone)]
pub struct Pictures(pub(crate) Database);

impl Pictures {
    /// Those kept for a purpose, the last changed first.
    pub async fn list(&self, purpose: &str) -> Result<Vec<Picture>, StoreError> {
        let mut all: Vec<Picture> =
            self.0.read(async |it| it.all(ObjectStore::Pictures).await).await?;
        all.retain(|picture| !picture.deleted && picture.purpose == purpose);
        all.sort_unstable_by_key(|picture| (Reverse(picture.at), picture.id));
        Ok(all)
    }

    /// Whether it is listed here and not deleted. Its bytes may be yet to arrive.
    pub async fn is_kept(&self, id: Id) -> Result<bool, StoreError> {
        Ok(self.0.read(async |it| entry(it, id).await).await?.is_some_and(|it| !it.deleted))
    }

    pub async fn bytes(&self, id: Id) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.read(async |it| it.bytes(&id.to_string()).await).await
    }

    /// A picture that is already kept holds on to its name.
    pub async fn keep(&self, bytes: &[u8], name: &str, purpose: &str) -> Result<Id, StoreError> {
        let id = Id::of_content(bytes);
        let picture = |old: Option<Picture>| {
            let name = old.filter(|old| !old.deleted).map_or_else(|| name.to_owned(), |it| it.name);
            Some(Picture { id, name, purpose: purpose.to_owned(), at: 0, deleted: false })
        };
        self.change(id, Some(bytes), &picture).await?;
        Ok(id)
    }

    pub async fn rename(&self, id: Id, name: &str) -> Result<(), StoreError> {
        let renamed = |old: Picture| Picture { name: name.to_owned(), ..old };
        self.change(id, None, &|old| old.filter(|old| !old.deleted).map(renamed)).await
    }

    /// Removes the bytes and the name, and leaves a tombstone for other devices.
    pub async fn delete(&self, id: Id) -> Result<(), StoreError> {
        let tombstone = |old| Picture { name: String::new(), deleted: true, ..old };
        self.change(id, None, &|old| old.map(tombstone)).await
    }

    /// Stamps and stores what `edit` makes of the entry, if anything.
    async fn change(
        &self,
        id: Id,
        bytes: Option<&[u8]>,
        edit: &dyn Fn(Option<Picture>) -> Option<Picture>,
    ) -> Result<(), StoreError> {
        let key = id.to_string();
        self.0
            .write(async |transaction| {
                let old = entry(transaction, id).await?;
                let at = next_stamp(self.0.now_ms(), old.as_ref().map(|old| old.at));
                let Some(new) = edit(old) else { return Ok(()) };
                if let Some(bytes) = bytes {
                    transaction.put_bytes(&key, bytes)?;
                }
                put(transaction, &Picture { at, ..new })?;
                transaction.mark_unsent(ObjectStore::Pictures, &key)
            })
            .await?;
        self.0.notify(Event::Stored(Topic::Pictures));
        Ok(())
    }
}

pub(crate) async fn entry(
    transaction: &Transaction<'_>,
    id: Id,
) -> Result<Option<Picture>, StoreError> {
    transaction.json(ObjectStore::Pictures, &id.to_string()).await
}

/// A tombstone takes the bytes with it.
pub(crate) fn put(transaction: &Transaction<'_>, picture: &Picture) -> Result<(), StoreError> {
    let key = picture.id.to_string();
    if picture.deleted {
        transaction.delete(ObjectStore::Blobs, &key)?;
    }
    transaction.put_json(ObjectStore::Pictures, &key, picture)
}
