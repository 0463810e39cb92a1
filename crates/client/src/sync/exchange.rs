//! One sync, from the first request to the last picture.

use std::collections::BTreeSet;

use parlour_game::Id;
use parlour_protocol::api::{ErrorCode, routes};
use parlour_protocol::sync::{
    Changes, Cursor, ItemKind, Picture, Refusal, RefusalCause, SyncRequest, SyncResponse,
};

use super::{outbox, refusals};
use crate::inbox::{self, Sender};
use crate::items::SYNCED;
use crate::memory::Memory;
use crate::pictures;
use crate::ports::{Event, ObjectStore, StoreError, Topic};
use crate::server::{Failure, Server};
use crate::store::{Database, Transaction};

const CURSOR: &str = "sync/cursor";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SyncError {
    #[error(transparent)]
    Server(#[from] Failure),
    #[error(transparent)]
    Device(#[from] StoreError),
}

impl SyncError {
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Server(failure) => failure.code(),
            Self::Device(_) => None,
        }
    }

    /// Whether the server is there, and only has no room for what was sent.
    pub fn is_refused_upload(&self) -> bool {
        use ErrorCode::{AccountFull, DiskFull, TooLarge};
        matches!(self.code(), Some(AccountFull | DiskFull | TooLarge))
            || *self == Self::Server(Failure::Intercepted(413))
    }
}

pub struct Exchange<'a> {
    database: &'a Database,
    memory: &'a Memory,
    server: &'a Server,
    account: Id,
    build: Option<&'a str>,
    /// As the latest answer has them.
    wanted_pictures: Vec<Id>,
    is_answered: bool,
    /// The server has gone back in time, so the outbox has filled up again.
    was_reset: bool,
    pub new_refusals: Vec<Refusal>,
}

impl<'a> Exchange<'a> {
    pub fn new(
        database: &'a Database,
        memory: &'a Memory,
        server: &'a Server,
        account: Id,
        build: Option<&'a str>,
    ) -> Self {
        let (wanted_pictures, new_refusals) = (Vec::new(), Vec::new());
        let (is_answered, was_reset) = (false, false);
        Self {
            database,
            memory,
            server,
            account,
            build,
            wanted_pictures,
            is_answered,
            was_reset,
            new_refusals,
        }
    }

    /// An upload that is refused is reported at the end, and holds nothing else up.
    pub async fn everything(&mut self) -> Result<(), SyncError> {
        let mut outcome = Ok(());
        let mut go_on = |sent: Result<(), SyncError>| match sent {
            Err(error) if error.is_refused_upload() => {
                outcome = Err(error);
                Ok(())
            }
            other => other,
        };
        loop {
            for store in SYNCED {
                go_on(self.send_store(store).await)?;
            }
            if !self.is_answered {
                self.receive().await?;
            }
            if !std::mem::take(&mut self.was_reset) {
                break;
            }
        }
        for id in self.wanted_pictures.clone() {
            go_on(self.upload_picture(id).await)?;
        }
        self.download_pictures().await?;
        outcome
    }

    pub async fn receive(&mut self) -> Result<(), SyncError> {
        self.send(Changes::default()).await
    }

    async fn send_store(&mut self, store: ObjectStore) -> Result<(), SyncError> {
        while let Some((changes, receipt)) =
            self.database.read(async |it| outbox::read(it, store).await).await?
        {
            for batch in changes.into_batches() {
                self.send(batch).await?;
            }
            self.database.write(async |it| outbox::settle(it, &receipt).await).await?;
        }
        Ok(())
    }

    /// Sends one batch, and takes in all that the server has.
    async fn send(&mut self, changes: Changes) -> Result<(), SyncError> {
        let client = self.build.map(str::to_owned);
        let mut request = SyncRequest { account: self.account, cursor: None, changes, client };
        loop {
            request.cursor = self.database.read(cursor).await?;
            let answer = self.server.send(routes::SYNC, &request).await?;
            let stored = self.database.write(async |it| store(it, &request, &answer).await).await?;
            let Some(Stored { topics, new_refusals }) = stored else { continue };
            self.memory.announce(topics).await?;
            self.new_refusals.extend(new_refusals);
            self.was_reset |= answer.reset;
            (self.wanted_pictures, self.is_answered) = (answer.wanted_pictures, true);
            if !answer.more {
                return Ok(());
            }
            request.changes = Changes::default();
        }
    }

    async fn upload_picture(&mut self, id: Id) -> Result<(), SyncError> {
        let key = id.to_string();
        let bytes = self.database.read(async |transaction| {
            match refusals::keys(transaction).await?.contains(&key) {
                true => Ok(None),
                false => transaction.bytes(&key).await,
            }
        });
        let Some(bytes) = bytes.await? else { return Ok(()) };
        let (cause, reason) = match self.server.upload(routes::UPLOAD_PICTURE.at(id), bytes).await {
            Err(Failure::Refused(error)) if error.code == ErrorCode::BadRequest => {
                (RefusalCause::BadPicture, error.message)
            }
            Err(Failure::Refused(error)) if error.code == ErrorCode::TooLarge => {
                (RefusalCause::TooLarge, error.message)
            }
            sent => return Ok(sent?),
        };
        let refusal = [Refusal { kind: ItemKind::Picture, key, cause, reason }];
        let nothing = Changes::default();
        let noted = self.database.write(async |it| refusals::note(it, &nothing, &refusal).await);
        self.new_refusals.extend(noted.await?);
        Ok(())
    }

    async fn download_pictures(&self) -> Result<(), SyncError> {
        for id in self.database.read(missing_pictures).await? {
            if self.wanted_pictures.contains(&id) {
                continue;
            }
            let bytes = match self.server.download(routes::DOWNLOAD_PICTURE.at(id)).await {
                Err(failure) if failure.code() == Some(ErrorCode::NotFound) => continue,
                fetched => fetched?,
            };
            if Id::of_content(&bytes) != id {
                return Err(Failure::Intercepted(200).into());
            }
            self.database
                .write(async |transaction| match pictures::entry(transaction, id).await? {
                    Some(entry) if !entry.deleted => transaction.put_bytes(&id.to_string(), &bytes),
                    _ => Ok(()),
                })
                .await?;
            self.database.notify(Event::Stored(Topic::Pictures));
        }
        Ok(())
    }
}

struct Stored {
    topics: BTreeSet<Topic>,
    new_refusals: Vec<Refusal>,
}

/// Stores an answer with its cursor. `None` if another tab has moved the cursor meanwhile: this
/// one may be older, and would no longer prove that the server has what that tab sent.
async fn store(
    transaction: &Transaction<'_>,
    request: &SyncRequest,
    answer: &SyncResponse,
) -> Result<Option<Stored>, StoreError> {
    if cursor(transaction).await? != request.cursor {
        return Ok(None);
    }
    let topics = inbox::receive(transaction, &answer.changes, Sender::Server).await?;
    transaction.put_json(ObjectStore::Device, CURSOR, &answer.cursor)?;
    if answer.reset {
        outbox::mark_everything(transaction).await?;
    }
    let new_refusals = refusals::note(transaction, &request.changes, &answer.refused).await?;
    Ok(Some(Stored { topics, new_refusals }))
}

async fn cursor(transaction: &Transaction<'_>) -> Result<Option<Cursor>, StoreError> {
    transaction.json(ObjectStore::Device, CURSOR).await
}

async fn missing_pictures(transaction: &Transaction<'_>) -> Result<Vec<Id>, StoreError> {
    let held: BTreeSet<String> = transaction.keys(ObjectStore::Blobs).await?.into_iter().collect();
    let all = transaction.all::<Picture>(ObjectStore::Pictures).await?;
    let missing = all.iter().filter(|it| !it.deleted && !held.contains(&it.id.to_string()));
    Ok(missing.map(|picture| picture.id).collect())
}
