//! Leaky buckets that can be looked at without being filled, since only failures count.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

pub struct Throttle<Key> {
    burst: u32,
    interval: Duration,
    /// When each key will have been forgiven everything.
    clear_at: HashMap<Key, Instant>,
}

impl<Key: Hash + Eq> Throttle<Key> {
    /// Allows `burst` strikes at once, then one each `interval`.
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, clear_at: HashMap::new() }
    }

    /// How long until `key` may try again.
    pub fn wait(&self, key: &Key, now: Instant) -> Duration {
        let debt = self.clear_at.get(key).map_or(Duration::ZERO, |at| at.duration_since(now));
        debt.saturating_sub(self.interval * (self.burst - 1))
    }

    pub fn strike(&mut self, key: Key, now: Instant) {
        if self.clear_at.len() == self.clear_at.capacity() {
            self.clear_at.retain(|_, at| *at > now);
        }
        let clear_at = self.clear_at.entry(key).or_insert(now);
        *clear_at = now.max(*clear_at) + self.interval;
    }

    pub fn forgive(&mut self, is_forgiven: impl Fn(&Key) -> bool) {
        self.clear_at.retain(|key, _| !is_forgiven(key));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MINUTE: Duration = Duration::from_secs(60);

    #[test]
    fn a_burst_is_allowed_and_then_one_try_each_interval() {
        let (mut throttle, now) = (Throttle::new(3, MINUTE), Instant::now());
        for _ in 0..3 {
            assert_eq!(throttle.wait(&"ann", now), Duration::ZERO);
            throttle.strike("ann", now);
        }
        assert_eq!(throttle.wait(&"ann", now), MINUTE);
        assert_eq!(throttle.wait(&"bob", now), Duration::ZERO);
        assert_eq!(throttle.wait(&"ann", now + MINUTE), Duration::ZERO);
        throttle.strike("ann", now + MINUTE);
        assert_eq!(throttle.wait(&"ann", now + MINUTE), MINUTE);
    }

    #[test]
    fn keys_that_are_forgiven_take_no_memory() {
        let (mut throttle, start) = (Throttle::new(3, MINUTE), Instant::now());
        (0..10_000).for_each(|key| throttle.strike(key, start + MINUTE * key));
        assert!(throttle.clear_at.len() < 10);
    }
}
