use std::path::Path;

use super::draft::Draft;
use super::error::BackupError;
use super::source::Source;
use crate::accounts::server_id;
use crate::db::{DataError, Folder};

/// Writes everything committed so far to one file. The server may be running.
///
/// An earlier backup of this server at `target` is replaced; any other file there is not.
pub fn backup(data: &Path, target: &Path) -> Result<(), BackupError> {
    let folder = Folder::share_for_reading(data)?;
    if target.is_dir() || target.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(DataError::IsFolder(target.into()).into());
    }
    if Folder::is_part_of_one(target) {
        return Err(BackupError::TargetIsLive(target.into()));
    }
    let database = folder.database();
    let source = Source::open(&database, target)?;
    if source.version == 0 {
        return Err(DataError::Missing(data.into()).into());
    }
    if target.exists() {
        let earlier = Source::open(target, target)?;
        let own = server_id(&source.db).map_err(DataError::sqlite(&database))?;
        if earlier.version > 0 && server_id(&earlier.db).map_err(DataError::sqlite(target))? != own
        {
            return Err(BackupError::TargetOfOtherServer(target.into()));
        }
    }
    let draft = Draft::copy_of(&source.db, target).map_err(|error| match error {
        // It is the reading that meets damage.
        DataError::Damaged(_) => DataError::Damaged(database),
        error => error,
    })?;
    Ok(draft.put_in_place().map_err(DataError::file(target))?)
}
