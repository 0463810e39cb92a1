//! A whole database as an export file, and back by the one rule of [`parlour_protocol::import`].

use std::collections::{BTreeMap, BTreeSet};

use parlour_game::RecordError;
use parlour_protocol::export::Export;
use parlour_protocol::games::summarize;
use parlour_protocol::import::{Additions, Evidence, Import, Plan, Whose};
use parlour_protocol::sync::Changes;

use crate::inbox::{self, Sender};
use crate::items::{self, SYNC_PREFIX, SYNCED};
use crate::lists;
use crate::memory::Memory;
use crate::ports::{ObjectStore, StoreError, Topic};
use crate::store::{Database, Transaction};

#[derive(Clone)]
pub struct Archive(pub(crate) Memory);

/// What importing a file would do, or did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub added: Additions,
    /// Games in the file that are damaged, or too new to merge with the copy that is here.
    pub skipped: usize,
}

/// An [`Outcome`] for each answer to "whose is it?", and the likelier answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub mine: Outcome,
    pub someone_elses: Outcome,
    pub guess: Whose,
}

/// How much a database holds that a player would miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub pictures: usize,
    pub lists: usize,
}

impl Tally {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl Archive {
    /// It includes the games that are waiting to be saved, and only those if storage has failed.
    pub async fn export(&self) -> Result<Export, StoreError> {
        let Memory { database, games, .. } = &self.0;
        let waiting = games.waiting();
        let mut export = match export(database).await {
            Err(_) if !waiting.is_empty() => Export::new(database.now_ms(), Changes::default()),
            stored => stored?,
        };
        export.data.records.extend(waiting);
        Ok(export)
    }

    pub async fn preview(&self, file: &Export) -> Result<Preview, StoreError> {
        let database = &self.0.database;
        let held = database.read(everything).await?;
        let (sound, damaged) = sound_part(file);
        let outcome = |whose| {
            let plan = Import { whose, now_ms: database.now_ms() }.plan(sound.clone(), &held);
            outcome(&plan, damaged)
        };
        let guess = Evidence::gather(file, database.owner(), &held).guess();
        Ok(Preview {
            mine: outcome(Whose::Mine),
            someone_elses: outcome(Whose::SomeoneElse),
            guess,
        })
    }

    /// All or nothing.
    pub async fn import(&self, file: &Export, whose: Whose) -> Result<Outcome, StoreError> {
        let (outcome, topics) = import(&self.0.database, file, whose).await?;
        self.0.announce(topics).await?;
        Ok(outcome)
    }

    /// What could not be read, by where it was, in case someone can mend it.
    pub async fn set_aside(&self) -> Result<BTreeMap<String, String>, StoreError> {
        let entries = self.0.database.read(async |it| it.entries(ObjectStore::SetAside).await);
        Ok(entries.await?.into_iter().collect())
    }

    pub async fn tally(&self) -> Result<Tally, StoreError> {
        tally(&self.0.database).await
    }
}

pub(crate) async fn tally(database: &Database) -> Result<Tally, StoreError> {
    database
        .read(async |transaction| {
            let games = items::keys(transaction, ObjectStore::Records).await?.len();
            let pictures = transaction.count(ObjectStore::Blobs).await?;
            Ok(Tally { games, pictures, lists: lists::count(transaction).await? })
        })
        .await
}

/// Copies everything, what never leaves the device included, so that `from` can be erased.
pub(crate) async fn copy(from: &Database, to: &Database) -> Result<(), StoreError> {
    if import(to, &export(from).await?, Whose::Mine).await?.0.skipped > 0 {
        return Err(StoreError::Newer);
    }
    for store in [ObjectStore::Device, ObjectStore::SetAside] {
        let entries = from.read(async |it| it.entries(store).await).await?;
        to.write(async |transaction| {
            let held: BTreeSet<String> = transaction.keys(store).await?.into_iter().collect();
            let is_new = |key: &String| !key.starts_with(SYNC_PREFIX) && !held.contains(key);
            let mut new = entries.iter().filter(|(key, _)| is_new(key));
            new.try_for_each(|(key, text)| transaction.put_text(store, key, text))
        })
        .await?;
    }
    Ok(())
}

async fn export(database: &Database) -> Result<Export, StoreError> {
    database
        .read(async |transaction| {
            let mut export = Export::new(database.now_ms(), everything(transaction).await?);
            export.owner = database.owner();
            for key in transaction.keys(ObjectStore::Blobs).await? {
                if let Some(bytes) = transaction.bytes(&key).await? {
                    export.add_picture(&bytes);
                }
            }
            Ok(export)
        })
        .await
}

async fn import(
    database: &Database,
    file: &Export,
    whose: Whose,
) -> Result<(Outcome, BTreeSet<Topic>), StoreError> {
    let (sound, damaged) = sound_part(file);
    database
        .write(async |transaction| {
            let held = everything(transaction).await?;
            let plan = Import { whose, now_ms: database.now_ms() }.plan(sound.clone(), &held);
            let mut topics = inbox::receive(transaction, &plan.changes, Sender::Player).await?;
            for picture in sound.pictures.iter().filter(|picture| !picture.deleted) {
                if let Some(bytes) = file.picture(picture.id) {
                    transaction.put_bytes(&picture.id.to_string(), &bytes)?;
                    topics.insert(Topic::Pictures);
                }
            }
            Ok((outcome(&plan, damaged), topics))
        })
        .await
}

/// Without the records that break the rules, lest one displace a sound copy; and their number.
fn sound_part(file: &Export) -> (Changes, usize) {
    let mut changes = file.data.clone();
    changes.records.retain(|it| matches!(summarize(it.as_str()), Ok(_) | Err(RecordError::Newer)));
    let damaged = file.data.records.len() - changes.records.len();
    (changes, damaged)
}

fn outcome(plan: &Plan, damaged: usize) -> Outcome {
    Outcome { added: plan.added, skipped: plan.skipped.len() + damaged }
}

async fn everything(transaction: &Transaction<'_>) -> Result<Changes, StoreError> {
    let mut changes = Changes::default();
    for store in SYNCED {
        for key in items::keys(transaction, store).await? {
            items::add(transaction, store, &key, &mut changes).await?;
        }
    }
    Ok(changes)
}
