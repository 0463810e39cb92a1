//! Merges data from elsewhere into a database. Nothing that is there is lost.

use parlour_game::{Merge, RawRecord, RecordError};
use parlour_protocol::games::summarize;
use parlour_protocol::sync::{Changes, List, Picture, RecordJson, Stamped, merge_record};
use parlour_web_shell::browser::now_ms;
use parlour_web_shell::store::{Shelf, StoreError, Transaction, games};
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    Server,
    /// An export or another database, whose items the server has yet to see.
    File,
}

struct Inbox<'a> {
    transaction: &'a Transaction,
    sender: Sender,
    /// The shelf of each item that was new or newer.
    written: Vec<Shelf>,
}

/// Returns the shelf of each item that was written.
pub async fn receive(
    transaction: &Transaction,
    changes: Changes,
    sender: Sender,
) -> Result<Vec<Shelf>, StoreError> {
    let mut inbox = Inbox { transaction, sender, written: Vec::new() };
    for record in changes.records {
        match sender {
            Sender::Server => inbox.servers_record(record).await?,
            Sender::File => inbox.devices_record(record).await?,
        }
    }
    for (name, setting) in changes.settings {
        inbox.stamped(Shelf::Settings, &name, &setting).await?;
    }
    for picture in changes.pictures {
        inbox.picture(picture).await?;
    }
    for list in changes.lists {
        inbox.list(list).await?;
    }
    Ok(inbox.written)
}

impl Inbox<'_> {
    /// The server's copy keeps the id, so that every device names the forks alike.
    async fn servers_record(&mut self, theirs: RecordJson) -> Result<(), StoreError> {
        let Ok(key) = theirs.header().map(|header| header.id.to_string()) else { return Ok(()) };
        let Some(ours) = self.stored_record(&key).await? else {
            return self.put_record(&key, &theirs);
        };
        match merge_record(&theirs, &ours) {
            Merge::Unchanged if ours == theirs => Ok(()),
            Merge::Unchanged => self.put_record(&key, &theirs),
            Merge::Replace(_) => self.transaction.mark_unsynced(Shelf::Records, &key),
            Merge::Fork(fork) => {
                self.put_record(&key, &theirs)?;
                self.devices_record(fork).await
            }
        }
    }

    async fn devices_record(&mut self, mut record: RecordJson) -> Result<(), StoreError> {
        while let Ok(key) = record.header().map(|header| header.id.to_string()) {
            let stored = self.stored_record(&key).await?;
            match stored.map(|stored| merge_record(&stored, &record)) {
                Some(Merge::Unchanged) => break,
                Some(Merge::Fork(fork)) => record = fork,
                Some(Merge::Replace(_)) | None => {
                    self.put_record(&key, &record)?;
                    return self.transaction.mark_unsynced(Shelf::Records, &key);
                }
            }
        }
        Ok(())
    }

    /// A damaged record is set aside, to make room for a sound copy.
    async fn stored_record(&self, key: &str) -> Result<Option<RecordJson>, StoreError> {
        let Some(json) = self.transaction.text(Shelf::Records, key).await? else { return Ok(None) };
        if matches!(RawRecord::from_json(&json), Err(RecordError::Damaged(_))) {
            games::set_aside(self.transaction, key).await?;
            return Ok(None);
        }
        Ok(RecordJson::new(json).ok())
    }

    fn put_record(&mut self, key: &str, record: &RecordJson) -> Result<(), StoreError> {
        self.written.push(Shelf::Records);
        self.transaction.put(Shelf::Records, key, &record.as_str().into())?;
        match summarize(record.as_str()) {
            Ok(summary) => self.transaction.put_json(Shelf::Summaries, key, &summary),
            Err(_) => self.transaction.delete(Shelf::Summaries, key),
        }
    }

    /// Returns whether the value won.
    async fn stamped<T: Stamped + DeserializeOwned>(
        &mut self,
        shelf: Shelf,
        key: &str,
        value: &T,
    ) -> Result<bool, StoreError> {
        let wins =
            self.transaction.json::<T>(shelf, key).await?.is_none_or(|old| value.replaces(&old));
        if wins {
            self.transaction.put_json(shelf, key, value)?;
            self.note(shelf, key)?;
        }
        Ok(wins)
    }

    async fn picture(&mut self, picture: Picture) -> Result<(), StoreError> {
        let key = picture.id.to_string();
        if self.stamped(Shelf::Pictures, &key, &picture).await? && picture.deleted {
            self.transaction.delete(Shelf::Blobs, &key)?;
        }
        Ok(())
    }

    async fn list(&mut self, mut list: List) -> Result<(), StoreError> {
        let mut stored = self.stored_list(&list).await?;
        // Deleting a list is final, so one that a file brings back needs a new id.
        while self.sender == Sender::File
            && !list.head.deleted
            && stored.as_ref().is_some_and(|it| it.head.deleted)
        {
            list.id = List::revived_id(list.id);
            stored = self.stored_list(&list).await?;
        }
        let key = list.id.to_string();
        let mut merged = stored.clone().unwrap_or_else(|| List {
            id: list.id,
            head: list.head.clone(),
            words: Vec::new(),
        });
        merged.merge(list);
        if Some(&merged) != stored.as_ref() {
            self.transaction.put_json(Shelf::Lists, &key, &merged)?;
            self.note(Shelf::Lists, &key)?;
        }
        Ok(())
    }

    /// One that cannot be read is set aside.
    async fn stored_list(&self, list: &List) -> Result<Option<List>, StoreError> {
        let key = list.id.to_string();
        let Some(text) = self.transaction.text(Shelf::Lists, &key).await? else { return Ok(None) };
        let stored = serde_json::from_str(&text).ok();
        if stored.is_none() {
            self.transaction.put(
                Shelf::SetAside,
                &format!("lists/{key}/{}", now_ms()),
                &text.into(),
            )?;
        }
        Ok(stored)
    }

    fn note(&mut self, shelf: Shelf, key: &str) -> Result<(), StoreError> {
        self.written.push(shelf);
        match self.sender {
            Sender::Server => Ok(()),
            Sender::File => self.transaction.mark_unsynced(shelf, key),
        }
    }
}
