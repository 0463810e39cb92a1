use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// A slot for one piece of async work. It is dropped when the next begins or the view goes, so it
/// never wakes to find its signals disposed, and a question to the coach is withdrawn with it.
#[derive(Clone, Copy)]
pub struct Task(StoredValue<Option<AbortHandle>>);

impl Task {
    pub fn new() -> Self {
        let task = Self(StoredValue::new(None));
        on_cleanup(move || task.cancel());
        task
    }

    pub fn run(self, work: impl Future<Output = ()> + 'static) {
        self.cancel();
        let (work, handle) = abortable(work);
        if self.0.try_set_value(Some(handle)).is_none() {
            spawn_local(async move { work.await.unwrap_or_default() });
        }
    }

    pub fn cancel(self) {
        if let Some(handle) = self.0.try_update_value(Option::take).flatten() {
            handle.abort();
        }
    }
}

impl Default for Task {
    fn default() -> Self {
        Self::new()
    }
}
