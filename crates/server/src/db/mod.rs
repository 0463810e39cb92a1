//! The one SQLite file, and the threads that use it.

mod data_error;
mod erase;
mod folder;
mod query;
pub mod schema;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

pub use data_error::DataError;
pub use erase::try_erase_deleted;
pub use folder::{FILE_SUFFIXES, Folder, create_private_file, with_suffix};
pub use query::Query;
pub(crate) use query::row_key;
use rusqlite::Connection;

use self::writer::Writer;
use crate::error::{Error, Result};
use crate::workers::Workers;

const READERS: usize = 2;
/// One more than the heavy steps that can run at once, so that downloads go on beside them.
const SLOW_READERS: usize = 3;
/// Between attempts to erase, writers get their turn.
const ERASE_PAUSE: Duration = Duration::from_millis(100);

pub struct Db {
    data: PathBuf,
    /// Empty while the disk has no room to create or migrate the database.
    threads: OnceLock<Threads>,
    starting: Mutex<()>,
}

struct Threads {
    readers: Workers<Connection>,
    slow_readers: Workers<Connection>,
    // Closed after the readers, so that it folds the write-ahead log into the file.
    writer: Writer,
    _folder: Folder,
}

impl Threads {
    fn start(data: &Path) -> Result<Self, DataError> {
        let folder = Folder::share(data)?;
        let writer = Writer::new(folder.open_database()?);
        let readers = |count| {
            (0..count).map(|_| folder.open_reader()).collect::<Result<_, _>>().map(Workers::new)
        };
        Ok(Self {
            readers: readers(READERS)?,
            slow_readers: readers(SLOW_READERS)?,
            writer,
            _folder: folder,
        })
    }
}

impl Db {
    /// A full disk is no failure here: the games need no database, and each use tries again.
    pub fn open(data: &Path) -> Result<Self, DataError> {
        let threads = match Threads::start(data) {
            Err(full @ DataError::DiskFull(_)) => {
                tracing::warn!("serving the games without accounts: {full}");
                OnceLock::new()
            }
            started => started?.into(),
        };
        Ok(Self { data: data.into(), threads, starting: Mutex::new(()) })
    }

    fn threads(&self) -> Result<&Threads> {
        let _alone = self.starting.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(threads) = self.threads.get() {
            return Ok(threads);
        }
        match Threads::start(&self.data) {
            Ok(threads) => Ok(self.threads.get_or_init(|| threads)),
            Err(DataError::DiskFull(_)) => Err(Error::disk_full()),
            Err(error) => Err(Error::internal(error)),
        }
    }

    /// Runs `work` on one snapshot.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.threads()?.readers.run(|db| in_snapshot(db, work)).await
    }

    /// For a read that grows with the data, which would keep quick ones waiting.
    pub async fn read_slowly<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.threads()?.slow_readers.run(|db| in_snapshot(db, work)).await
    }

    /// Does all of `work` or none of it, and returns once it is on the disk.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.threads()?.writer.run(work).await
    }

    /// For writing that no transaction may be open around.
    pub async fn between_transactions<T: Send + 'static>(
        &self,
        work: fn(&Connection) -> Result<T>,
    ) -> Result<T> {
        self.threads()?.writer.between_transactions(work).await
    }

    /// Returns once the files hold no copy of what has been deleted.
    pub async fn erase_deleted(&self) -> Result<()> {
        while !self.between_transactions(try_erase_deleted).await? {
            tokio::time::sleep(ERASE_PAUSE).await;
        }
        Ok(())
    }
}

fn in_snapshot<T>(db: &mut Connection, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    work(&*db.transaction()?)
}
