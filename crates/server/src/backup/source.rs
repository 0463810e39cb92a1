use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::Connection;

use super::draft::Draft;
use super::error::BackupError;
use crate::db::{DataError, create_private_file, schema, with_suffix};

/// A reader is kept waiting only for moments, unless the server has locked everyone out.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// A Parlour database, opened without any change to it.
pub struct Source {
    pub db: Connection,
    /// How many migrations it has had.
    pub version: usize,
    _copy: Option<Draft>,
}

impl Source {
    /// SQLite cannot read a server's database without making files beside it. Where it may not,
    /// or has no room, it reads a copy that is made beside `writable`.
    pub fn open(path: &Path, writable: &Path) -> Result<Self, BackupError> {
        if path.is_dir() {
            return Err(DataError::IsFolder(path.into()).into());
        }
        // SQLite does not say why it cannot open a file.
        File::open(path).map_err(DataError::file(path))?;
        match Self::read(path, None) {
            Err(
                DataError::ReadOnly(_)
                | DataError::DiskFull(_)
                | DataError::Locked(_)
                | DataError::Sqlite(..),
            ) => Ok(Self::read(path, Some(copy_files(path, writable)?))?),
            outcome => Ok(outcome?),
        }
    }

    fn read(path: &Path, copy: Option<Draft>) -> Result<Self, DataError> {
        let db = schema::open_for_reading(copy.as_ref().map_or(path, |copy| &copy.path))?;
        db.busy_timeout(LOCK_PATIENCE).map_err(DataError::sqlite(path))?;
        Ok(Self { version: schema::version(&db, path)?, db, _copy: copy })
    }
}

/// The copy is sound only if nothing was written meanwhile.
fn copy_files(database: &Path, beside: &Path) -> Result<Draft, BackupError> {
    let copy = Draft::empty(beside)?;
    let before = last_changes(database)?;
    for (suffix, _) in &before {
        let original = with_suffix(database, suffix);
        let mut from = File::open(&original).map_err(DataError::file(&original))?;
        create_private_file(&with_suffix(&copy.path, suffix))
            .and_then(|mut to| io::copy(&mut from, &mut to))
            .map_err(DataError::file(beside))?;
    }
    if last_changes(database)? != before {
        return Err(BackupError::ChangedMeanwhile(database.into()));
    }
    Ok(copy)
}

/// The suffix of each file that holds some of the data, with when it was last written.
fn last_changes(database: &Path) -> Result<Vec<(&'static str, SystemTime)>, DataError> {
    let last_change = |suffix| match fs::metadata(with_suffix(database, suffix)) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        file => Some(file.and_then(|file| Ok((suffix, file.modified()?)))),
    };
    let changes: io::Result<_> = ["", "-wal"].into_iter().filter_map(last_change).collect();
    changes.map_err(DataError::file(database))
}
