//! The data folder.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::schema;

#[derive(Debug, thiserror::Error)]
pub enum DataError {
    #[error("cannot write to the data folder {}: {}; choose another with --data", .0.display(), .1)]
    Folder(PathBuf, io::Error),
    #[error("there is no database in {}; name the server's folder with --data", .0.display())]
    Missing(PathBuf),
    #[error("{} is from a newer release of Parlour, and was left untouched; upgrade to use it", .0.display())]
    Newer(PathBuf),
    #[error("{} is not a Parlour database, and was left untouched", .0.display())]
    Foreign(PathBuf),
    #[error("another Parlour is using {}; stop it first", .0.display())]
    InUse(PathBuf),
    #[error("cannot use {}: {}", .0.display(), .1)]
    Unusable(PathBuf, String),
}

impl DataError {
    pub(super) fn unusable(path: &Path, cause: impl ToString) -> Self {
        Self::Unusable(path.into(), cause.to_string())
    }

    pub(super) fn sqlite(path: &Path) -> impl Fn(rusqlite::Error) -> Self + Copy {
        move |error| match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign(path.into()),
            _ => Self::unusable(path, error),
        }
    }
}

/// A claim on the data folder. The server and most commands share it; a restore needs it alone.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Makes the folder if need be.
    pub fn share(path: &Path) -> Result<Self, DataError> {
        Self::claim(path, File::try_lock_shared)
    }

    /// For commands that a mistyped `--data` should stop.
    pub fn share_existing(path: &Path) -> Result<Self, DataError> {
        match database_in(path).try_exists() {
            Ok(false) => Err(DataError::Missing(path.into())),
            _ => Self::share(path),
        }
    }

    pub fn take(path: &Path) -> Result<Self, DataError> {
        Self::claim(path, File::try_lock)
    }

    fn claim(path: &Path, lock: fn(&File) -> Result<(), TryLockError>) -> Result<Self, DataError> {
        let file = create_private_folder(path)
            .and_then(|()| create_private_file(&path.join("parlour.lock")))
            .map_err(|cause| DataError::Folder(path.into(), cause))?;
        match lock(&file) {
            Ok(()) => Ok(Self { path: path.into(), _lock: file }),
            Err(TryLockError::WouldBlock) => Err(DataError::InUse(path.into())),
            Err(TryLockError::Error(cause)) => Err(DataError::Folder(path.into(), cause)),
        }
    }

    pub fn database(&self) -> PathBuf {
        database_in(&self.path)
    }

    /// Creates or migrates the database.
    pub fn open_database(&self) -> Result<Connection, DataError> {
        let path = self.database();
        // Only when absent: closing any handle on the file would drop SQLite's locks on it.
        if !path.exists() {
            create_private_file(&path).map_err(|e| DataError::Folder(self.path.clone(), e))?;
        }
        schema::open_for_writing(&path)
    }

    pub fn open_reader(&self) -> Result<Connection, DataError> {
        let path = self.database();
        schema::connect(&path, OpenFlags::SQLITE_OPEN_READ_ONLY).map_err(DataError::sqlite(&path))
    }
}

fn database_in(folder: &Path) -> PathBuf {
    folder.join("parlour.db")
}

fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Leaves a file that exists as it is.
pub fn create_private_file(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
