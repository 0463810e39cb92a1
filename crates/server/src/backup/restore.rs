use std::path::{Path, PathBuf};
use std::{fs, io};

use parlour_protocol::api::NewPassword;
use rusqlite::Connection;

use super::draft::Draft;
use super::error::BackupError;
use super::revoked::{self, Comparison, Revoked};
use super::source::Source;
use crate::accounts::hasher::Hasher;
use crate::accounts::password::Password;
use crate::accounts::{self, credentials};
use crate::clock::now_ms;
use crate::db::{DataError, FILE_SUFFIXES, Folder, schema, with_suffix};
use crate::error::Error;

pub struct Restored {
    /// Where the database that was replaced is now.
    pub kept: Option<PathBuf>,
    pub former: Former,
    /// What the backup allowed, and is still not allowed.
    pub still_revoked: Vec<Revoked>,
    pub brought_back: Vec<NewPassword>,
}

/// What the database that was replaced could tell of the time since the backup.
pub enum Former {
    Compared,
    /// There was none, or it was another server's.
    Unrelated,
    Unreadable(BackupError),
}

/// Replaces the database with a backup. That brings data back, and lets nobody back in: every
/// session ends, and what was revoked since stays so, but for the accounts in `bring_back`.
pub fn restore(data: &Path, backup: &Path, bring_back: &[String]) -> Result<Restored, BackupError> {
    let folder = Folder::take(data)?;
    let database = folder.database();
    let source = open_whole(backup, &database)?;
    let (draft, backup_version) = (Draft::copy_of(&source.db, &database)?, source.version);
    drop(source);

    let db = schema::open_for_writing(&draft.path)?;
    let former = compare(&db, backup_version, &database)?;
    let returning = bring_back.iter().map(|name| {
        revoked::spare_account(&db, name)?.ok_or_else(|| BackupError::NotRemoved(name.clone()))
    });
    let returning: Vec<_> = returning.collect::<Result<_, _>>()?;
    let mut still_revoked = revoked::revoke_again(&db)?;
    still_revoked.retain(|revoked| !returning.iter().any(|player| revoked.is_about(player)));
    let brought_back = returning.into_iter().map(|player| readmit(&db, player));
    let brought_back = brought_back.collect::<Result<_, _>>()?;
    // The new epoch tells each device to upload again whatever the backup lacks.
    db.execute_batch(
        "DELETE FROM sessions;
         UPDATE server SET epoch = randomblob(16);
         PRAGMA journal_mode = DELETE",
    )
    .map_err(DataError::sqlite(&database))?;
    drop(db);

    let kept = set_aside(&database).and_then(|kept| draft.put_in_place().map(|()| kept));
    let kept = kept.map_err(DataError::file(&database))?;
    Ok(Restored { kept, former, still_revoked, brought_back })
}

fn open_whole(backup: &Path, writable: &Path) -> Result<Source, BackupError> {
    let source = Source::open(backup, writable)?;
    if source.version == 0 {
        return Err(DataError::Foreign(backup.into()).into());
    }
    let verdict =
        source.db.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0));
    if !verdict.is_ok_and(|verdict| verdict == "ok") {
        return Err(DataError::Damaged(backup.into()).into());
    }
    Ok(source)
}

/// A database that is past reading is a reason to restore, so that is no failure here.
fn compare(db: &Connection, backup_version: usize, database: &Path) -> Result<Former, BackupError> {
    let comparison = Comparison::begin(db)?;
    if !database.exists() {
        return Ok(Former::Unrelated);
    }
    let compared = Source::open(database, database).and_then(|former| {
        Ok(comparison.with(&former, backup_version).map_err(DataError::sqlite(database))?)
    });
    match compared {
        Ok(true) => Ok(Former::Compared),
        Ok(false) => Ok(Former::Unrelated),
        Err(
            cause @ BackupError::Data(
                DataError::Damaged(_) | DataError::Foreign(_) | DataError::Newer(_),
            ),
        ) => Ok(Former::Unreadable(cause)),
        Err(error) => Err(error),
    }
}

/// As a plain player with a new password, since the backup's may be one that was given up.
fn readmit(db: &Connection, player: accounts::Player) -> Result<NewPassword, Error> {
    let password = Password::generate();
    credentials::set_password(db, player.key, &Hasher::default().hash(&password)?)?;
    accounts::set_admin(db, player.key, false)?;
    Ok(NewPassword { name: player.account.name, password: password.as_str().into() })
}

fn set_aside(database: &Path) -> io::Result<Option<PathBuf>> {
    let kept = database.with_file_name(format!("before-restore-{}.db", now_ms()));
    for suffix in FILE_SUFFIXES {
        match fs::rename(with_suffix(database, suffix), with_suffix(&kept, suffix)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(kept.exists().then_some(kept))
}
