//! The data folder.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::data_error::DataError;
use super::schema;

const DATABASE: &str = "parlour.db";
const LOCK: &str = "parlour.lock";

/// What SQLite adds to a database's name for each file that belongs to it.
pub const FILE_SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// A claim on the data folder. The server and most commands share it; a restore needs it alone.
pub struct Folder {
    path: PathBuf,
    _lock: Option<File>,
}

impl Folder {
    /// Makes the folder if need be.
    pub fn share(path: &Path) -> Result<Self, DataError> {
        Self::claim(path, File::try_lock_shared)
    }

    /// For commands that a mistyped `--data` should stop.
    pub fn share_existing(path: &Path) -> Result<Self, DataError> {
        ensure_database_in(path)?;
        Self::share(path)
    }

    /// Writes nothing, so the folder may be read-only or its disk full.
    pub fn share_for_reading(path: &Path) -> Result<Self, DataError> {
        ensure_database_in(path)?;
        match File::open(path.join(LOCK)) {
            Ok(file) => Self::locked(path, file, File::try_lock_shared),
            // No restore is under way in a folder that has no lock.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Ok(Self { path: path.into(), _lock: None })
            }
            Err(error) => Err(DataError::File(path.into(), error)),
        }
    }

    pub fn take(path: &Path) -> Result<Self, DataError> {
        Self::claim(path, File::try_lock)
    }

    fn claim(path: &Path, lock: Lock) -> Result<Self, DataError> {
        let file = create_private_folder(path).and_then(|()| create_private_file(&path.join(LOCK)));
        Self::locked(path, file.map_err(|cause| unwritable(path, cause))?, lock)
    }

    fn locked(path: &Path, file: File, lock: Lock) -> Result<Self, DataError> {
        match lock(&file) {
            Ok(()) => Ok(Self { path: path.into(), _lock: Some(file) }),
            Err(TryLockError::WouldBlock) => Err(DataError::InUse(path.into())),
            Err(TryLockError::Error(cause)) => Err(unwritable(path, cause)),
        }
    }

    /// Whether some data folder, this server's or another's, has or would have this file.
    pub fn is_part_of_one(file: &Path) -> bool {
        // A file that does not exist yet is no link to another.
        let file = file.canonicalize().unwrap_or_else(|_| file.into());
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let suffix = name.strip_prefix(DATABASE);
        let is_reserved = name == LOCK || suffix.is_some_and(|end| FILE_SUFFIXES.contains(&end));
        is_reserved && file.with_file_name(LOCK).exists()
    }

    pub fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }

    /// Creates or migrates the database.
    pub fn open_database(&self) -> Result<Connection, DataError> {
        let path = self.database();
        // Only when absent: closing any handle on the file would drop SQLite's locks on it.
        if !path.exists() {
            create_private_file(&path).map_err(|cause| unwritable(&self.path, cause))?;
        }
        schema::open_for_writing(&path)
    }

    pub fn open_reader(&self) -> Result<Connection, DataError> {
        schema::open_for_reading(&self.database())
    }
}

type Lock = fn(&File) -> Result<(), TryLockError>;

fn ensure_database_in(folder: &Path) -> Result<(), DataError> {
    let exists = folder.join(DATABASE).try_exists().map_err(DataError::file(folder))?;
    exists.then_some(()).ok_or_else(|| DataError::Missing(folder.into()))
}

fn unwritable(folder: &Path, cause: io::Error) -> DataError {
    match DataError::file(folder)(cause) {
        DataError::File(folder, cause) => DataError::Folder(folder, cause),
        full => full,
    }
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
