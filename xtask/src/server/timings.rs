use std::fmt;
use std::time::{Duration, Instant};

/// How long each of many requests took.
#[derive(Default)]
pub struct Timings(pub Vec<Duration>);

impl Timings {
    pub fn time<T>(&mut self, request: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
        let began = Instant::now();
        request().inspect(|_| self.0.push(began.elapsed()))
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort();
        let at = |percent: usize| {
            let rank = (sorted.len() * percent).div_ceil(100).saturating_sub(1);
            sorted.get(rank).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
        };
        write!(f, "median {:.2} ms, p99 {:.2} ms, slowest {:.2} ms", at(50), at(99), at(100))
    }
}
