use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use tokio::task::AbortHandle;

/// When bytes last moved on a connection.
#[derive(Clone)]
pub struct Activity(Arc<Mutex<Instant>>);

impl Activity {
    pub fn note(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }

    fn last(&self) -> Instant {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The open connections. Dropping it closes them.
#[derive(Default)]
pub struct Table(Vec<Open>);

struct Open {
    peer: IpAddr,
    activity: Activity,
    task: AbortHandle,
}

impl Table {
    pub fn add<Task>(&mut self, peer: IpAddr, serve: impl FnOnce(Activity) -> Task)
    where
        Task: Future<Output = ()> + Send + 'static,
    {
        let activity = Activity(Arc::new(Mutex::new(Instant::now())));
        let task = tokio::spawn(serve(activity.clone())).abort_handle();
        self.0.push(Open { peer, activity, task });
    }

    /// A newcomer is never turned away, or idle connections could keep everyone out.
    pub fn make_room(&mut self, limit: usize) {
        self.0.retain(|open| !open.task.is_finished());
        if self.0.len() >= limit {
            self.close_one();
        }
    }

    /// Closes the quietest connection of the address that has the most.
    pub fn close_one(&mut self) {
        let mut counts: HashMap<IpAddr, usize> = HashMap::new();
        for open in &self.0 {
            *counts.entry(open.peer).or_default() += 1;
        }
        let rank = |open: &Open| (Reverse(counts[&open.peer]), open.activity.last());
        if let Some(index) = (0..self.0.len()).min_by_key(|&index| rank(&self.0[index])) {
            self.0.remove(index);
        }
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        self.task.abort();
    }
}
