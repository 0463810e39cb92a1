use std::fmt;
use std::time::{Duration, Instant};

/// How long each of many tasks took.
#[derive(Default)]
pub struct Timings(pub Vec<Duration>);

impl Timings {
    pub fn time<T>(&mut self, task: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
        let began = Instant::now();
        task().inspect(|_| self.0.push(began.elapsed()))
    }

    /// Zero if there are none.
    pub fn percentile(&self, percent: usize) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort();
        let rank = (sorted.len() * percent).div_ceil(100).saturating_sub(1);
        sorted.get(rank).copied().unwrap_or_default()
    }
}

impl FromIterator<Duration> for Timings {
    fn from_iter<Times: IntoIterator<Item = Duration>>(times: Times) -> Self {
        Self(times.into_iter().collect())
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, p90, p99, slowest] = [50, 90, 99, 100].map(|it| self.percentile(it));
        write!(f, "median {median:.2?}, p90 {p90:.2?}, p99 {p99:.2?}, slowest {slowest:.2?}")
    }
}
