//! A separate queue for each account or list, so that a crowd in one holds up no other.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Ends when dropped.
pub type Turn = OwnedSemaphorePermit;

pub struct Turns<Key> {
    at_once: usize,
    queues: Mutex<BTreeMap<Key, Weak<Semaphore>>>,
}

impl<Key: Ord> Turns<Key> {
    /// Each key may have that many turns at once.
    pub fn new(at_once: usize) -> Self {
        Self { at_once, queues: Mutex::default() }
    }

    pub async fn take(&self, key: Key) -> Turn {
        self.queue(key).acquire_owned().await.expect("a queue is never closed")
    }

    fn queue(&self, key: Key) -> Arc<Semaphore> {
        let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(queue) = queues.get(&key).and_then(Weak::upgrade) {
            return queue;
        }
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = Arc::new(Semaphore::new(self.at_once));
        queues.insert(key, Arc::downgrade(&queue));
        queue
    }
}
