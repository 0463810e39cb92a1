use parlour_protocol::import::Import;
use parlour_protocol::sync::Setting;
use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::ledger::{Entry, Ledger};
use super::source::Source;
use crate::db::Query;
use crate::error::Result;

pub(super) fn store(
    ledger: &mut Ledger,
    source: Source,
    field: &str,
    setting: &Setting,
) -> Result<()> {
    let sql = "SELECT * FROM settings WHERE account = ? AND field = ?";
    let (stored, cost) = (ledger.db)
        .first(sql, (ledger.account, field), |row| Ok((read(row)?, row.get("bytes")?)))?
        .unzip();
    if stored.is_some() && matches!(source, Source::File { keeps_settings: true, .. }) {
        return Ok(());
    }
    if let Some(setting) = source.decide(setting, stored.as_ref(), Import::setting) {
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
