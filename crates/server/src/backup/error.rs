use std::path::PathBuf;

use crate::db::DataError;
use crate::error::Error;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{} is a server's database itself, or one of its files; choose another name", .0.display())]
    TargetIsLive(PathBuf),
    #[error("{} is a backup of another server, and was left untouched; choose another name", .0.display())]
    TargetOfOtherServer(PathBuf),
    #[error("{} changed while it was being copied; try again", .0.display())]
    ChangedMeanwhile(PathBuf),
    #[error("the backup has no account “{0}” that was removed since; nothing was restored")]
    NotRemoved(String),
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Database(#[from] Error),
}
