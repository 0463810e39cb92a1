//! One transaction's worth of changes.

use std::ops::Range;

use parlour_protocol::sync::{Changes, List, Refusal};
use rusqlite::Connection;

use super::check::check;
use super::ledger::Ledger;
use super::records::Plan;
use super::source::Source;
use super::{lists, pictures, settings, sweep};
use crate::accounts::AccountKey;
use crate::error::Result;

pub struct Written {
    pub positions: Range<u64>,
    pub refused: Vec<Refusal>,
    /// It deleted more than one step of the sweep could remove.
    pub unswept: bool,
}

pub fn write(
    db: &Connection,
    account: AccountKey,
    source: Source,
    records: &Plan,
    stamped: &Changes,
) -> Result<Written> {
    let mut ledger = Ledger::open(db, account)?;
    records.store(&mut ledger)?;
    for (field, setting) in &stamped.settings {
        settings::store(&mut ledger, source, field, setting)?;
    }
    for picture in &stamped.pictures {
        pictures::store(&mut ledger, source, picture)?;
    }
    let mut refused = Vec::new();
    for list in &stamped.lists {
        refused.extend(lists::store(&mut ledger, source, list)?);
    }
    let deletes = stamped.pictures.iter().any(|picture| picture.deleted)
        || stamped.lists.iter().any(|list| list.head.deleted);
    let unswept = deletes && sweep::step(&mut ledger)?;
    Ok(Written { positions: ledger.close()?, refused, unswept })
}

/// For the command line: stores a list as a device would, and returns what was refused.
pub fn store_list(db: &Connection, account: AccountKey, list: List) -> Result<Vec<Refusal>> {
    let checked = check(Changes { lists: vec![list], ..Changes::default() }, Source::Device);
    let written = write(db, account, Source::Device, &Plan::default(), &checked.stamped)?;
    Ok([checked.refused, written.refused].concat())
}
