//! Bytes that may be too many for memory.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::SpooledTempFile;

/// Past this size, a spool moves to a file.
pub const IN_MEMORY_BYTES: usize = 64 << 10;

/// Its file has no name, so it goes with the last clone, or with the process. Clones share the
/// bytes, and each reads from its own offset.
#[derive(Clone)]
pub struct Spool {
    store: Arc<Mutex<Store>>,
    offset: u64,
}

struct Store {
    file: SpooledTempFile,
    size: u64,
}

impl Spool {
    /// The folder should be on a disk: the system's temporary folder is often in memory.
    pub fn new(folder: &Path) -> Self {
        let file = tempfile::spooled_tempfile_in(IN_MEMORY_BYTES, folder);
        Self { store: Arc::new(Mutex::new(Store { file, size: 0 })), offset: 0 }
    }

    pub fn size(&self) -> u64 {
        self.store().size
    }

    pub fn is_in_memory(&self) -> bool {
        self.size() <= IN_MEMORY_BYTES as u64
    }

    pub fn starting_at(&self, offset: u64) -> Self {
        Self { offset, ..self.clone() }
    }

    /// As much of the range as there is.
    pub fn slice(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; range.end.min(self.size()).saturating_sub(range.start) as usize];
        self.starting_at(range.start).read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub fn all_bytes(&self) -> io::Result<Vec<u8>> {
        self.slice(0..self.size())
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Spool {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = {
            let file = &mut self.store().file;
            file.seek(SeekFrom::Start(self.offset))?;
            file.read(buffer)?
        };
        self.offset += count as u64;
        Ok(count)
    }
}

/// Always appends.
impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut store = self.store();
        store.file.seek(SeekFrom::End(0))?;
        let count = store.file.write(bytes)?;
        store.size += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
