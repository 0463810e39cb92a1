use parlour_protocol::sync::{Setting, Stamped};
use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::ledger::{Entry, Ledger};
use crate::db::Query;
use crate::error::Result;

pub fn store(ledger: &mut Ledger, field: &str, setting: &Setting) -> Result<()> {
    let sql = "SELECT * FROM settings WHERE account = ? AND field = ?";
    let (stored, cost) = (ledger.db)
        .first(sql, (ledger.account, field), |row| Ok((read(row)?, row.get("bytes")?)))?
        .unzip();
    if stored.is_none_or(|stored| setting.replaces(&stored)) {
        let json = setting.value.to_string();
        let Entry { position, bytes } = ledger.enter(field.len() + json.len(), cost);
        let row = (ledger.account, field, position, bytes, setting.at, json);
        ledger.db.run("REPLACE INTO settings VALUES (?, ?, ?, ?, ?, ?)", row)?;
    }
    Ok(())
}

pub fn read(row: &Row<'_>) -> rusqlite::Result<Setting> {
    let value =
        serde_json::from_str(row.get_ref("json")?.as_str()?).map_err(FromSqlError::other)?;
    Ok(Setting { value, at: row.get("at")? })
}
