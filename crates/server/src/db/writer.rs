//! The one thread that writes.
//!
//! Waiting for the disk is what a durable write costs, so the writes that are queued share one
//! transaction and one wait. Each has its own savepoint, and none is answered before the commit.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::Query;
use crate::error::{Error, Result};
use crate::workers::{Joined, contain_panic};

/// How long a transaction goes on taking writes while its first waits for an answer.
const BATCH_TIME: Duration = Duration::from_millis(10);

pub struct Writer {
    // Dropped first, which ends the thread.
    jobs: mpsc::Sender<Job>,
    _thread: Joined,
}

/// Given the open transaction, or why there is none, does its work and says how to answer.
type Job = Box<dyn FnOnce(Result<&Connection>) -> Answer + Send>;
/// Given the connection after the transaction, and how the commit went.
type Answer = Box<dyn FnOnce(&Connection, Result<()>)>;

impl Writer {
    pub fn new(db: Connection) -> Self {
        let (jobs, queue) = mpsc::channel();
        let work = move || queue.iter().for_each(|first| write_batch(&db, first, &queue));
        Self { jobs, _thread: Joined::spawn(work) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(|db| {
            let outcome = db.and_then(|db| in_savepoint(db, work));
            Box::new(|_, commit| drop(reply.send(outcome.and_then(|value| commit.map(|()| value)))))
        });
        self.jobs.send(job).map_err(Error::internal)?;
        answer.await.map_err(Error::internal)?
    }

    /// For work that no transaction may be open around.
    pub async fn between_transactions<T: Send + 'static>(
        &self,
        work: fn(&Connection) -> Result<T>,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |_| Box::new(move |db, _| drop(reply.send(work(db)))));
        self.jobs.send(job).map_err(Error::internal)?;
        answer.await.map_err(Error::internal)?
    }
}

fn write_batch(db: &Connection, first: Job, queue: &mpsc::Receiver<Job>) {
    if let Err(error) = db.run("BEGIN IMMEDIATE", []) {
        return first(Err(error))(db, Ok(()));
    }
    let began = Instant::now();
    let mut answers = vec![first(Ok(db))];
    // After some errors, a full disk among them, SQLite has rolled the whole transaction back.
    while !db.is_autocommit() && began.elapsed() < BATCH_TIME {
        let Ok(job) = queue.try_recv() else { break };
        answers.push(job(Ok(db)));
    }
    let commit = if db.is_autocommit() { Err(Error::disk_full()) } else { db.run("COMMIT", []) };
    if !db.is_autocommit() {
        db.run("ROLLBACK", []).ok();
    }
    for answer in answers {
        answer(db, commit.clone().map(drop));
    }
}

fn in_savepoint<T>(db: &Connection, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    db.run("SAVEPOINT job", [])?;
    let outcome = contain_panic(|| work(db));
    let end = if outcome.is_ok() { Ok(0) } else { db.run("ROLLBACK TO job", []) };
    match end.and_then(|_| db.run("RELEASE job", [])) {
        Ok(_) => outcome,
        Err(error) => {
            // Half of this job may stand, so nothing in the transaction may be committed.
            db.run("ROLLBACK", []).ok();
            outcome.and(Err(error))
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_protocol::api::ErrorCode;

    use super::*;

    fn writer() -> Writer {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch("CREATE TABLE t (value); PRAGMA max_page_count = 8").unwrap();
        Writer::new(db)
    }

    async fn values(writer: &Writer) -> Vec<i32> {
        writer.run(|db| db.all("SELECT value FROM t", [], |row| row.get(0))).await.unwrap()
    }

    fn insert(db: &Connection, value: i32) -> Result<usize> {
        db.run("INSERT INTO t VALUES (?)", [value])
    }

    #[tokio::test]
    async fn a_write_that_fails_or_panics_leaves_no_trace_and_spares_its_neighbours() {
        let writer = writer();
        let (first, failed, panicked, last) = tokio::join!(
            writer.run(|db| insert(db, 1)),
            writer.run(|db| insert(db, 2).and(Err::<(), _>(Error::logged_out()))),
            writer.run(|db| insert(db, 3).map(|_| panic!("a bug"))),
            writer.run(|db| insert(db, 4)),
        );
        assert!(first.is_ok() && failed.is_err() && panicked.is_err() && last.is_ok());
        assert_eq!(values(&writer).await, [1, 4]);
    }

    #[tokio::test]
    async fn when_the_disk_fills_exactly_the_acknowledged_writes_stand() {
        let writer = writer();
        let (before, big, after) = tokio::join!(
            writer.run(|db| insert(db, 1)),
            writer.run(|db| db.run("INSERT INTO t VALUES (zeroblob(1000000))", [])),
            writer.run(|db| insert(db, 2)),
        );
        assert_eq!(big.unwrap_err().public.code, ErrorCode::DiskFull);
        let acknowledged = [before.map(|_| 1), after.map(|_| 2)].into_iter().flatten();
        assert_eq!(values(&writer).await, acknowledged.collect::<Vec<_>>());
    }
}
