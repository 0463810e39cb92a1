//! Records are merged on a reader, and the writer only stores the outcome.

use std::collections::BTreeMap;
use std::ops::Range;

use parlour_game::{Id, Merged, Merger, RecordError, RecordWrite};
use parlour_protocol::sync::{RecordJson, Refusal};
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row};

use super::check::{CheckedRecord, Fault};
use super::history;
use super::ledger::{Entry, Ledger};
use crate::accounts::AccountKey;
use crate::db::Query;
use crate::error::{Error, Result};
use crate::results::{self, Replayed};

/// A quick plan gives up sooner than read more of what is stored.
const QUICK_BYTES: u64 = 256 << 10;
/// Any plan takes no further record once it has read this much.
const STEP_BYTES: u64 = 4 << 20;

/// Keeps what it has learnt of an account's records from one plan to the next.
#[derive(Default)]
pub(super) struct Planner {
    merger: Merger,
    /// The account's position when what the merger remembers was last known to be right.
    as_of: u64,
}

#[derive(Default)]
pub(super) struct Plan {
    /// How many of the records it covers.
    pub count: usize,
    /// Some record had parted from the stored copy.
    pub forked: bool,
    pub refused: Vec<Refusal>,
    as_of: u64,
    writes: Vec<(Id, String)>,
    /// Where in `writes` each id last is.
    places: BTreeMap<Id, usize>,
    games: Vec<Replayed>,
}

/// Reads stored records, and keeps count of their bytes.
struct Reader<'a> {
    db: &'a Connection,
    account: AccountKey,
    bytes_read: u64,
    most_bytes: u64,
}

/// Why a record was not placed.
#[derive(Debug, thiserror::Error)]
enum Halt {
    #[error(transparent)]
    Refused(#[from] RecordError),
    #[error("it is too slow to merge in a quick plan")]
    TooSlow,
    #[error(transparent)]
    Failed(#[from] Error),
}

impl Planner {
    /// Covers at least one record, unless it is to be `quick` and the first is slow to merge.
    pub fn plan(
        &mut self,
        db: &Connection,
        account: AccountKey,
        records: &[CheckedRecord],
        quick: bool,
    ) -> Result<Plan> {
        let position = history::position(db, account)?;
        if position != self.as_of {
            *self = Self { merger: Merger::default(), as_of: position };
        }
        let most_bytes = if quick { QUICK_BYTES } else { u64::MAX };
        let mut reader = Reader { db, account, bytes_read: 0, most_bytes };
        let mut plan = Plan { as_of: position, ..Plan::default() };
        for record in records {
            match self.place(record, &mut reader, &mut plan) {
                Ok(()) => {}
                Err(Halt::Refused(error)) => {
                    plan.refused.push(Fault::from(error).refusal_of(&record.json))
                }
                Err(Halt::TooSlow) => break,
                Err(Halt::Failed(error)) => return Err(error),
            }
            plan.count += 1;
            if reader.bytes_read > STEP_BYTES {
                break;
            }
        }
        Ok(plan)
    }

    /// After a write of its own, with no other between, what the merger remembers is still right.
    pub fn wrote(&mut self, positions: &Range<u64>) {
        if positions.start == self.as_of + 1 {
            self.as_of = positions.end - 1;
        }
    }

    fn place(
        &mut self,
        record: &CheckedRecord,
        reader: &mut Reader,
        plan: &mut Plan,
    ) -> Result<(), Halt> {
        let mut merging = self.merger.merge(record.json.as_str().to_owned())?;
        while let Some(id) = merging.wanted() {
            match plan.places.get(&id) {
                Some(&place) => merging.found(Some(&plan.writes[place].1))?,
                None => merging.found(reader.read(id)?.as_deref())?,
            }
        }
        let Merged { parted_from, writes, .. } = merging.finish()?;
        plan.forked |= parted_from.is_some();
        for RecordWrite { id, json, .. } in writes {
            plan.places.insert(id, plan.writes.len());
            plan.writes.push((id, json));
            if let Some(mut game) = record.replayed.clone() {
                (game.summary.id, game.summary.fork_of) =
                    (id, game.summary.fork_of.or(parted_from));
                plan.games.push(game);
            }
        }
        Ok(())
    }
}

impl Reader<'_> {
    fn read(&mut self, id: Id) -> Result<Option<String>, Halt> {
        let Some(Entry { bytes, .. }) = find(self.db, self.account, id)? else { return Ok(None) };
        self.bytes_read += bytes;
        if self.bytes_read > self.most_bytes {
            return Err(Halt::TooSlow);
        }
        let sql = "SELECT json FROM records WHERE account = ? AND id = ?";
        Ok(self.db.first(sql, (self.account, id.0), |row| row.get(0))?)
    }
}

impl Plan {
    /// Whether none of the records that it would replace has changed since it was made.
    pub fn is_current(&self, db: &Connection, account: AccountKey) -> Result<bool> {
        for &id in self.places.keys() {
            if find(db, account, id)?.is_some_and(|stored| stored.position > self.as_of) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn store(&self, ledger: &mut Ledger) -> Result<()> {
        let (db, account) = (ledger.db, ledger.account);
        for (id, json) in &self.writes {
            let replaced = find(db, account, *id)?.map(|stored| stored.bytes);
            let Entry { position, bytes } = ledger.enter(json.len(), replaced);
            db.run(
                "INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET (position, bytes, json) = (?3, ?4, ?5)",
                (account, id.0, position, bytes, json),
            )?;
        }
        self.games.iter().try_for_each(|game| results::count(db, account, game))
    }
}

pub fn holds(db: &Connection, account: AccountKey, id: Id) -> Result<bool> {
    Ok(find(db, account, id)?.is_some())
}

pub fn holds_any(db: &Connection, account: AccountKey) -> Result<bool> {
    db.one("SELECT EXISTS (SELECT 1 FROM records WHERE account = ?)", [account], |row| row.get(0))
}

fn find(db: &Connection, account: AccountKey, id: Id) -> Result<Option<Entry>> {
    let sql = "SELECT position, bytes FROM records WHERE account = ? AND id = ?";
    db.first(sql, (account, id.0), |row| Ok(Entry { position: row.get(0)?, bytes: row.get(1)? }))
}

pub fn read(row: &Row<'_>) -> rusqlite::Result<RecordJson> {
    Ok(RecordJson::new(row.get("json")?).map_err(FromSqlError::other)?)
}
