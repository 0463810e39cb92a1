//! Storing what was sent, in steps small enough that nobody else waits long for the writer.

use std::ops::Range;
use std::sync::Arc;

use parlour_protocol::api::ErrorCode;
use parlour_protocol::limits::REFUSALS;
use parlour_protocol::sync::{Changes, ItemKind, Refusal};
use rusqlite::Connection;
use tokio::sync::SemaphorePermit;

use super::check::{Checked, CheckedRecord, Fault, check};
use super::records::{Plan, Planner};
use super::source::Source;
use super::sweep;
use super::write::{Written, write};
use crate::accounts::AccountKey;
use crate::db::Db;
use crate::document::ChangeParts;
use crate::error::{Error, Result};
use crate::lanes::Lanes;
use crate::turns::Turn;

/// More items than this are stored as heavy work, however small their request.
const FEW_ITEMS: usize = 100;

/// What became of the changes that were sent.
#[derive(Default)]
pub struct Receipt {
    /// How many items were new or newer.
    pub stored: u64,
    pub refused: Vec<Refusal>,
    /// The latest unbroken run of positions that they took.
    positions: Range<u64>,
    forked: bool,
}

impl Receipt {
    /// Positions that hold just what the device sent, so that it need not receive them.
    pub(super) fn as_sent(&self) -> Range<u64> {
        if self.forked { 0..0 } else { self.positions.clone() }
    }

    pub fn refuse(&mut self, refusals: impl IntoIterator<Item = Refusal>) -> Result<()> {
        self.refused.extend(refusals);
        self.refused.get(REFUSALS).map_or(Ok(()), |Refusal { reason, .. }| {
            let message = format!("More than {REFUSALS} items are not valid; one because {reason}");
            Err(Error::new(ErrorCode::BadRequest, message))
        })
    }

    fn add(&mut self, positions: Range<u64>) {
        self.stored += positions.end - positions.start;
        if positions.start == self.positions.end {
            self.positions.end = positions.end;
        } else if !positions.is_empty() {
            self.positions = positions;
        }
    }
}

pub struct Push<'a> {
    db: &'a Db,
    lanes: &'a Lanes,
    account: AccountKey,
    source: Source,
    planner: Planner,
    /// Held from the first heavy step on.
    turn: Option<Turn>,
    /// Held during a heavy step.
    step: Option<SemaphorePermit<'a>>,
    receipt: Receipt,
}

impl<'a> Push<'a> {
    pub fn new(db: &'a Db, lanes: &'a Lanes, account: AccountKey, source: Source) -> Self {
        let (planner, receipt) = Default::default();
        Self { db, lanes, account, source, planner, turn: None, step: None, receipt }
    }

    /// For the changes of a small request.
    pub async fn whole(mut self, checked: Checked) -> Result<Receipt> {
        if checked.item_count() > FEW_ITEMS {
            self.begin_heavy_step().await;
        }
        self.store(checked).await.map(|()| self.receipt)
    }

    /// If this fails part way, the earlier parts stay stored, and sending it all again completes it.
    pub async fn in_parts(mut self, changes: ChangeParts) -> Result<Receipt> {
        let huge = changes.huge_settings.iter();
        self.receipt
            .refuse(huge.map(|name| Fault::LargeSetting.refusal(ItemKind::Setting, name)))?;
        for part in changes.parts {
            self.begin_heavy_step().await;
            let source = self.source;
            let checked = self.lanes.bulk.run(move |()| Ok(check(part.read()?, source))).await?;
            self.store(checked).await?;
        }
        Ok(self.receipt)
    }

    async fn store(&mut self, Checked { records, stamped, refused }: Checked) -> Result<()> {
        self.receipt.refuse(refused)?;
        let (records, mut stamped) = (Arc::<[_]>::from(records), Arc::new(stamped));
        let mut done = 0;
        while done < records.len() || !stamped.is_empty() {
            let plan = self.plan(&records, done).await?;
            let Some((plan, written)) = self.write(plan, Arc::clone(&stamped)).await? else {
                // Another device changed one of the records meanwhile.
                continue;
            };
            (done, stamped) = (done + plan.count, Arc::default());
            self.planner.wrote(&written.positions);
            self.receipt.add(written.positions);
            self.receipt.forked |= plan.forked;
            self.receipt.refuse(plan.refused.into_iter().chain(written.refused))?;
            if written.unswept {
                self.finish_sweep().await?;
            }
            if done < records.len() {
                self.begin_heavy_step().await;
            }
        }
        self.step = None;
        Ok(())
    }

    async fn plan(&mut self, records: &Arc<[CheckedRecord]>, done: usize) -> Result<Plan> {
        if records.is_empty() {
            return Ok(Plan::default());
        }
        let (account, records, quick) = (self.account, Arc::clone(records), self.step.is_none());
        let mut planner = std::mem::take(&mut self.planner);
        let work = move |db: &Connection| {
            planner.plan(db, account, &records[done..], quick).map(|plan| (plan, planner))
        };
        let plan;
        (plan, self.planner) =
            if quick { self.db.read(work).await? } else { self.db.read_slowly(work).await? };
        Ok(plan)
    }

    /// `None`, with nothing written, if the plan is out of date.
    async fn write(&self, plan: Plan, stamped: Arc<Changes>) -> Result<Option<(Plan, Written)>> {
        let (account, source) = (self.account, self.source);
        let work = move |db: &Connection| {
            if !plan.is_current(db, account)? {
                return Ok(None);
            }
            write(db, account, source, &plan, &stamped).map(|written| Some((plan, written)))
        };
        match self.step {
            Some(_) => self.lanes.write_heavily(self.db, work).await,
            None => self.db.write(work).await,
        }
    }

    async fn finish_sweep(&self) -> Result<()> {
        let account = self.account;
        while self.lanes.write_heavily(self.db, move |db| sweep::advance(db, account)).await? {}
        Ok(())
    }

    /// Goes to the back of the queue, even from a heavy step.
    async fn begin_heavy_step(&mut self) {
        self.step = None;
        if self.turn.is_none() {
            self.turn = Some(self.lanes.heavy_work.take(self.account).await);
        }
        self.step = Some(self.lanes.heavy_step().await);
    }
}
