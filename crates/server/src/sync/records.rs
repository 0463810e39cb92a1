use parlour_game::{Id, Merge};
use parlour_protocol::sync::{RecordJson, merge_record};
use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::check::CheckedRecord;
use super::ledger::{Entry, Ledger};
use crate::db::Query;
use crate::error::{Error, Result};
use crate::results;

/// Returns whether the record had parted from the stored copy.
pub fn store(ledger: &mut Ledger, record: CheckedRecord) -> Result<bool> {
    let CheckedRecord { mut id, mut json, replayed } = record;
    let mut forked = false;
    let replaced = loop {
        let Some((stored, bytes)) = find(ledger, id)? else { break None };
        match merge_record(&stored, &json) {
            Merge::Unchanged => return Ok(forked),
            Merge::Replace(_) => break Some(bytes),
            Merge::Fork(fork) => {
                id = fork.header().map_err(Error::internal)?.id;
                (json, forked) = (fork, true);
            }
        }
    };
    let Entry { position, bytes } = ledger.enter(json.as_str().len(), replaced);
    ledger.db.run(
        "INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET (position, bytes, json) = (?3, ?4, ?5)",
        (ledger.account, id.0, position, bytes, json.as_str()),
    )?;
    if let Some(game) = replayed {
        results::count(ledger.db, ledger.account, &game)?;
    }
    Ok(forked)
}

fn find(ledger: &Ledger, id: Id) -> Result<Option<(RecordJson, u64)>> {
    let sql = "SELECT json, bytes FROM records WHERE account = ? AND id = ?";
    ledger.db.first(sql, (ledger.account, id.0), |row| Ok((read(row)?, row.get("bytes")?)))
}

pub fn read(row: &Row<'_>) -> rusqlite::Result<RecordJson> {
    Ok(RecordJson::new(row.get("json")?).map_err(FromSqlError::other)?)
}
