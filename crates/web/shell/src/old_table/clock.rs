use leptos::prelude::window;

/// A stopwatch on the monotonic timer, so a change of the wall clock does not move it.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    banked_ms: u64,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(ms: u64) -> Self {
        Self { banked_ms: ms, running_since: None }
    }

    pub fn read(&self) -> u64 {
        self.banked_ms + self.running_since.map_or(0, |since| (monotonic_ms() - since) as u64)
    }

    pub fn set_running(&mut self, running: bool) {
        if running != self.running_since.is_some() {
            *self = Self { banked_ms: self.read(), running_since: running.then(monotonic_ms) };
        }
    }
}

fn monotonic_ms() -> f64 {
    window().performance().map_or(0.0, |timer| timer.now())
}
