use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use crate::error::is_lack_of_room;

/// Why the data folder, the database or a backup cannot be used.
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
    #[error("{} is damaged", .0.display())]
    Damaged(PathBuf),
    #[error("{} is a folder; give the name of a file", .0.display())]
    IsFolder(PathBuf),
    #[error("another Parlour is using {}; stop it first", .0.display())]
    InUse(PathBuf),
    #[error("{} is locked; if the server was started on a full disk, restart it", .0.display())]
    Locked(PathBuf),
    #[error("this user may not write to {}", .0.display())]
    ReadOnly(PathBuf),
    #[error("the disk that holds {} is full; make room, and try again", .0.display())]
    DiskFull(PathBuf),
    #[error("cannot use {}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("cannot use {}: {}", .0.display(), .1)]
    Sqlite(PathBuf, rusqlite::Error),
    #[error("cannot bring {} up to date: {}", .0.display(), .1)]
    Migration(PathBuf, Box<rusqlite_migration::Error>),
}

impl DataError {
    pub(crate) fn file(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::DiskFull(path.into())
            }
            _ => Self::File(path.into(), error),
        }
    }

    pub(crate) fn sqlite(path: &Path) -> impl Fn(rusqlite::Error) -> Self + Copy {
        move |error| match error.sqlite_error_code() {
            _ if is_lack_of_room(&error) => Self::DiskFull(path.into()),
            Some(ErrorCode::NotADatabase) => Self::Foreign(path.into()),
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(path.into()),
            Some(ErrorCode::DatabaseBusy) => Self::Locked(path.into()),
            Some(ErrorCode::ReadOnly) => Self::ReadOnly(path.into()),
            _ => Self::Sqlite(path.into(), error),
        }
    }
}
