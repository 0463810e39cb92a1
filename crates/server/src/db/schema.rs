//! Opening a database file, and bringing it up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::DataError;
use super::folder::with_suffix;

/// "Parl", as the first migration sets it.
const APPLICATION_ID: i32 = 0x5061_726C;

/// A released migration never changes: add another.
const MIGRATIONS: &[M<'static>] = &[M::up(include_str!("migrations/1.sql"))];

/// Long enough for a command that imports the largest list while the server runs.
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

/// Opens a file that holds a Parlour database of this release or an earlier one, without
/// writing to it. `None` for a file that holds nothing yet.
pub fn inspect(path: &Path) -> Result<Option<Connection>, DataError> {
    let failed = DataError::sqlite(path);
    let db = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY).map_err(failed)?;
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    match db.query_row(sql, [], |row| <(i32, usize, usize)>::try_from(row)).map_err(failed)? {
        (0, 0, 0) => Ok(None),
        (APPLICATION_ID, version, _) if version <= MIGRATIONS.len() => Ok(Some(db)),
        (APPLICATION_ID, ..) => Err(DataError::Newer(path.into())),
        _ => Err(DataError::Foreign(path.into())),
    }
}

pub fn open_for_writing(path: &Path) -> Result<Connection, DataError> {
    let failed = DataError::sqlite(path);
    // A connection that can write would checkpoint as it closed, even on a file that we refuse.
    // The exception is a crash during the very first start, whose journal only a writer can undo.
    if !with_suffix(path, "-journal").exists() {
        inspect(path)?;
    }
    let mut db = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE).map_err(failed)?;
    // SQLite falls back to reading without a word.
    if db.is_readonly(MAIN_DB).map_err(failed)? {
        return Err(DataError::unusable(path, "this user may not write to it"));
    }
    db.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON;
         PRAGMA temp_store = MEMORY;
         PRAGMA cache_size = -8192;
         PRAGMA journal_size_limit = 16777216;",
    )
    .map_err(failed)?;
    let unusable = |cause: rusqlite_migration::Error| DataError::unusable(path, cause);
    Migrations::from_slice(MIGRATIONS).to_latest(&mut db).map_err(unusable)?;
    Ok(db)
}

pub fn connect(path: &Path, access: OpenFlags) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    db.set_prepared_statement_cache_capacity(64);
    Ok(db)
}
