use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::db::{DataError, FILE_SUFFIXES, create_private_file, with_suffix};
use crate::secret::random_id;

/// A database file beside its target, removed unless it is put in place.
pub struct Draft {
    pub path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn empty(target: &Path) -> Result<Self, DataError> {
        let failed = DataError::file(target);
        // Absolute, so that SQLite cannot take the name for a URI.
        let target = std::path::absolute(target).map_err(failed)?;
        let path = with_suffix(&target, &format!(".{}.part", random_id()));
        create_private_file(&path).map_err(failed)?;
        Ok(Self { path, target })
    }

    /// Holds everything that has been committed to `source`.
    pub fn copy_of(source: &Connection, target: &Path) -> Result<Self, DataError> {
        let draft = Self::empty(target)?;
        let name = draft.path.to_str().ok_or_else(|| rusqlite::Error::InvalidPath(target.into()));
        let copied = name.and_then(|name| source.execute("VACUUM INTO ?", [name]));
        copied.map_err(DataError::sqlite(target))?;
        Ok(draft)
    }

    pub fn put_in_place(&self) -> io::Result<()> {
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
        for suffix in FILE_SUFFIXES {
            // Most of these do not exist, and none does once the draft is in place.
            fs::remove_file(with_suffix(&self.path, suffix)).ok();
        }
    }
}
