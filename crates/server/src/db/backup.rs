//! Copying the database out and back. Each copy is whole before it takes its name.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::folder::{create_private_file, with_suffix};
use super::{DataError, Folder, schema};
use crate::clock::now_ms;
use crate::secret::random_id;

/// Writes everything committed so far to one file. The server may be running.
///
/// An earlier backup at `target` is replaced; any other file there is not.
pub fn backup(data: &Path, target: &Path) -> Result<(), DataError> {
    let folder = Folder::share_existing(data)?;
    if fs::canonicalize(target).ok() == fs::canonicalize(folder.database()).ok() {
        return Err(DataError::unusable(target, "it is the database itself"));
    }
    if target.exists() {
        schema::inspect(target)?;
    }
    let source = schema::inspect(&folder.database())?.ok_or(DataError::Missing(data.into()))?;
    let draft = Draft::copy(&source, target)?;
    draft.put_in_place().map_err(|cause| DataError::unusable(target, cause))
}

/// Replaces the database with a backup, and returns where the one it replaced is kept.
pub fn restore(data: &Path, backup: &Path) -> Result<Option<PathBuf>, DataError> {
    File::open(backup).map_err(|cause| DataError::unusable(backup, cause))?;
    let source = schema::inspect(backup)?.ok_or(DataError::Foreign(backup.into()))?;
    let verdict = source.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0));
    if !verdict.is_ok_and(|verdict| verdict == "ok") {
        return Err(DataError::unusable(backup, "the backup is damaged"));
    }

    let folder = Folder::take(data)?;
    let database = folder.database();
    let draft = Draft::copy(&source, &database)?;
    drop(source);
    // The new epoch tells each device to upload again whatever the backup lacks.
    let db = schema::open_for_writing(&draft.path)?;
    db.execute_batch("UPDATE server SET epoch = randomblob(16); PRAGMA journal_mode = DELETE")
        .map_err(DataError::sqlite(&database))?;
    drop(db);

    let swap = || {
        let kept = set_aside(&database)?;
        draft.put_in_place().map(|()| kept)
    };
    swap().map_err(|cause| DataError::unusable(&database, cause))
}

/// Moves the files without opening them, since they may be damaged.
fn set_aside(database: &Path) -> io::Result<Option<PathBuf>> {
    let kept = database.with_file_name(format!("before-restore-{}.db", now_ms()));
    for suffix in ["", "-wal", "-shm"] {
        match fs::rename(with_suffix(database, suffix), with_suffix(&kept, suffix)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(kept.exists().then_some(kept))
}

/// A copy beside its target, removed unless it is put in place.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    fn copy(source: &Connection, target: &Path) -> Result<Self, DataError> {
        let unusable = |cause| DataError::unusable(target, cause);
        // Absolute, so that SQLite cannot take the name for a URI.
        let target = std::path::absolute(target).map_err(unusable)?;
        let draft = Self { path: with_suffix(&target, &format!(".{}.part", random_id())), target };
        let name = draft.path.to_str().ok_or(io::Error::other("its name is not Unicode"));
        let name = name.and_then(|name| create_private_file(&draft.path).map(|_| name));
        source
            .execute("VACUUM INTO ?", [name.map_err(unusable)?])
            .map_err(DataError::sqlite(&draft.target))?;
        Ok(draft)
    }

    fn put_in_place(&self) -> io::Result<()> {
        create_private_file(&self.path)?.sync_all()?;
        fs::rename(&self.path, &self.target)?;
        match self.target.parent() {
            Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
            _ => Ok(()),
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
