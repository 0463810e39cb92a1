//! The server's half of sync: [`check`] what a device sent, [`push`] it, and [`pull`] the rest.
//!
//! Every change to an account takes the next position in one sequence, and each table has an
//! index by position, so a sync costs by what changed and not by what is stored.

mod check;
mod ledger;
pub mod lists;
pub mod pictures;
mod pull;
mod records;
mod settings;

use std::ops::Range;

pub use check::{Checked, check};
use parlour_protocol::sync::Refusal;
pub use pull::{everything, pull};
use rusqlite::Connection;

use self::ledger::Ledger;
use crate::accounts::AccountKey;
use crate::error::Result;

/// What became of the changes that a device sent.
#[derive(Default)]
pub struct Receipt {
    /// The positions that they took, if anything was sent.
    pub positions: Option<Range<u64>>,
    /// Something is stored that the device did not send in that form.
    pub forked: bool,
    pub refused: Vec<Refusal>,
}

pub fn push(db: &Connection, account: AccountKey, checked: Checked) -> Result<Receipt> {
    let Checked { records, settings, pictures, lists, mut refused } = checked;
    let mut ledger = Ledger::open(db, account)?;
    let mut forked = false;
    for record in records {
        forked |= records::store(&mut ledger, record)?;
    }
    for (field, setting) in settings {
        settings::store(&mut ledger, &field, &setting)?;
    }
    for picture in pictures {
        pictures::store(&mut ledger, &picture)?;
    }
    for list in lists {
        refused.extend(lists::store(&mut ledger, &list)?);
    }
    Ok(Receipt { positions: Some(ledger.close()?), forked, refused })
}
