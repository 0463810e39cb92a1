/// A stopwatch. It is given a monotonic timer's readings, so setting the wall clock does not move it.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    banked_ms: u64,
    running_since: Option<u64>,
}

impl Clock {
    pub fn stopped_at(ms: u64) -> Self {
        Self { banked_ms: ms, running_since: None }
    }

    pub fn read(self, timer_ms: u64) -> u64 {
        self.banked_ms + self.running_since.map_or(0, |since| timer_ms.saturating_sub(since))
    }

    pub fn set_running(&mut self, running: bool, timer_ms: u64) {
        *self = Self { banked_ms: self.read(timer_ms), running_since: running.then_some(timer_ms) };
    }
}
