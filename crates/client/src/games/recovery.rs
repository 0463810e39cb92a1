//! Putting right what an earlier page left. It needs the rules of every game, so it loads late.

use parlour_game::RecordError;
use parlour_protocol::games::summarize;

use super::{Games, Snapshot, summaries};
use crate::ports::{Event, Notice, ObjectStore, StoreError, Topic};

impl Games {
    /// Saves every game that is waiting, and makes the summaries that are missing or out of date.
    pub(crate) async fn recover(&self) -> Result<(), StoreError> {
        // Every entry is tried, so that those that fail are at least in view.
        let mut outcome = Ok(());
        for key in self.journal.keys() {
            outcome = outcome.and(self.recover_entry(&key).await);
        }
        outcome = outcome.and(self.flush().await);
        if self.reload().await? {
            self.mend_summaries().await?;
        }
        outcome
    }

    async fn recover_entry(&self, key: &str) -> Result<(), StoreError> {
        let Some(json) = self.journal.read(key) else { return Ok(()) };
        match summarize(&json) {
            Ok(summary) => self.save_as(key, &Snapshot { json, summary }).await.map(drop),
            Err(RecordError::Newer) => Ok(()),
            Err(_) => {
                self.database
                    .write(async |it| it.put_text(ObjectStore::SetAside, key, &json))
                    .await?;
                self.journal.forget(key, &json);
                self.database.notify(Event::Notice(Notice::RecordSetAside));
                Ok(())
            }
        }
    }

    async fn mend_summaries(&self) -> Result<(), StoreError> {
        let (mut made, mut damaged) = (Vec::new(), Vec::new());
        let (known, records) = self
            .database
            .read(async |it| {
                Ok((summaries::read_all(it).await?, it.entries(ObjectStore::Records).await?))
            })
            .await?;
        for (key, json) in records {
            if !key.parse().is_ok_and(|id| known.contains_key(&id)) {
                match summarize(&json) {
                    Ok(summary) => made.push(summary),
                    Err(RecordError::Newer) => {}
                    Err(error) => damaged.push((key, error)),
                }
            }
        }
        // In memory first, so that a device too full for the cache still shows its streaks.
        self.state.borrow_mut().summaries.extend(made.iter().map(|it| (it.id, it.clone())));
        self.database.notify(Event::Changed(Topic::Games));
        self.database
            .write(async |transaction| {
                // Another tab may have saved a later summary meanwhile.
                let known = summaries::read_all(transaction).await?;
                let mut missing = made.iter().filter(|summary| !known.contains_key(&summary.id));
                missing.try_for_each(|summary| summaries::put(transaction, summary))
            })
            .await?;
        for (key, error) in damaged {
            self.report_unreadable(&key, &error).await?;
        }
        Ok(())
    }
}
