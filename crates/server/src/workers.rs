//! Threads for work that would stall the async ones.
//!
//! Each kind of work has a fixed number of its own, so that a burst of one kind neither delays
//! the others nor multiplies memory, as it would on tokio's blocking pool.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use tokio::sync::oneshot;

use crate::error::{Error, Result};

type Job<Tool> = Box<dyn FnOnce(&mut Tool) + Send>;

/// One thread for each tool, such as a database connection.
pub struct Workers<Tool> {
    // Dropped first, which ends the threads.
    jobs: mpsc::Sender<Job<Tool>>,
    _threads: Vec<Joined>,
}

impl<Tool: Send + 'static> Workers<Tool> {
    pub fn new(tools: Vec<Tool>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job<Tool>>();
        let queue = Arc::new(Mutex::new(queue));
        let start = |mut tool| {
            let queue = Arc::clone(&queue);
            let next = move || queue.lock().ok()?.recv().ok();
            Joined::spawn(move || std::iter::from_fn(next).for_each(|job| job(&mut tool)))
        };
        Self { jobs, _threads: tools.into_iter().map(start).collect() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tool) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = move |tool: &mut Tool| {
            if !reply.is_closed() {
                reply.send(contain_panic(|| work(tool))).ok();
            }
        };
        self.jobs.send(Box::new(job)).map_err(Error::internal)?;
        answer.await.map_err(Error::internal)?
    }
}

/// A bug fails the one request that met it, and not its thread.
pub fn contain_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::internal("a panic")))
}

/// A thread that is waited for when dropped, so that its connection closes in good order.
pub struct Joined(Option<JoinHandle<()>>);

impl Joined {
    pub fn spawn(work: impl FnOnce() + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }
}

impl Drop for Joined {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            thread.join().ok();
        }
    }
}
