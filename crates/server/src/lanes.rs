//! Keeps heavy work out of the way of ordinary play, and one account out of another's way.
//!
//! Whatever waits for a client holds only its own account's turn. What all accounts share is held
//! only while the server itself is working, for one small step at a time.

use std::path::PathBuf;

use rusqlite::Connection;
use tokio::sync::{Mutex, Semaphore, SemaphorePermit};

use crate::accounts::AccountKey;
use crate::db::Db;
use crate::error::Result;
use crate::spool::Spool;
use crate::turns::Turns;
use crate::workers::Workers;

/// How many heavy steps may be in memory at once.
const HEAVY_STEPS: usize = 2;

pub struct Lanes {
    /// For parsing and replaying a small request.
    pub quick: Workers<()>,
    /// For a step of a large one, and for compressing.
    pub bulk: Workers<()>,
    /// For reading and writing spools.
    pub files: Workers<()>,
    /// Syncs and pictures, each from its first byte in to its last byte out.
    pub exchanges: Turns<AccountKey>,
    /// Exports and imports, likewise.
    pub transfers: Turns<AccountKey>,
    /// Taken before a [`Self::heavy_step`], so that an account has at most one of them.
    pub heavy_work: Turns<AccountKey>,
    heavy_steps: Semaphore,
    heavy_write: Mutex<()>,
    data: PathBuf,
}

impl Lanes {
    pub fn new(cores: usize, data: PathBuf) -> Self {
        Self {
            quick: Workers::new(vec![(); cores.clamp(2, 8)]),
            bulk: Workers::new(vec![(); HEAVY_STEPS + 1]),
            files: Workers::new(vec![(); 2]),
            exchanges: Turns::new(8),
            transfers: Turns::new(4),
            heavy_work: Turns::new(1),
            heavy_steps: Semaphore::new(HEAVY_STEPS),
            heavy_write: Mutex::new(()),
            data,
        }
    }

    pub fn spool(&self) -> Spool {
        Spool::new(&self.data)
    }

    pub async fn heavy_step(&self) -> SemaphorePermit<'_> {
        self.heavy_steps.acquire().await.expect("it is never closed")
    }

    /// For heavy work that is all one step.
    pub async fn run_heavily<T: Send + 'static>(
        &self,
        account: AccountKey,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _turn = self.heavy_work.take(account).await;
        let _step = self.heavy_step().await;
        self.bulk.run(|()| work()).await
    }

    /// Heavy writes queue here, so that an ordinary one waits for at most one of them.
    pub async fn write_heavily<T: Send + 'static>(
        &self,
        db: &Db,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _alone = self.heavy_write.lock().await;
        db.write(work).await
    }
}
