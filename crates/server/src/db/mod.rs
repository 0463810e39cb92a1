//! The one SQLite file, and the threads that use it.

mod backup;
mod folder;
mod query;
mod schema;
mod writer;

use std::path::Path;

pub use backup::{backup, restore};
pub use folder::{DataError, Folder};
pub use query::Query;
pub(crate) use query::row_key;
use rusqlite::Connection;

use self::writer::Writer;
use crate::error::Result;
use crate::workers::Workers;

const READERS: usize = 2;

pub struct Db {
    readers: Workers<Connection>,
    slow_reader: Workers<Connection>,
    // Closed after the readers, so that it folds the write-ahead log into the file.
    writer: Writer,
    _folder: Folder,
}

impl Db {
    pub fn open(path: &Path) -> Result<Self, DataError> {
        let folder = Folder::share(path)?;
        let writer = Writer::new(folder.open_database()?);
        let readers = |count| {
            (0..count).map(|_| folder.open_reader()).collect::<Result<_, _>>().map(Workers::new)
        };
        Ok(Self { readers: readers(READERS)?, slow_reader: readers(1)?, writer, _folder: folder })
    }

    /// Runs `work` on one snapshot.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.readers.run(|db| in_snapshot(db, work)).await
    }

    /// For a read that grows with the data, which would keep quick ones waiting.
    pub async fn read_slowly<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.slow_reader.run(|db| in_snapshot(db, work)).await
    }

    /// Does all of `work` or none of it, and returns once it is on the disk.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.run(work).await
    }
}

fn in_snapshot<T>(db: &mut Connection, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    work(&*db.transaction()?)
}
