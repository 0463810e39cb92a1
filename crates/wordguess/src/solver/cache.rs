use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::bounds::Bound;

const SHARDS: usize = 16;

/// The map's slot at its emptiest, and the allocator's overhead on the key.
const BYTES_AN_ENTRY: usize = 96;

/// What has been proven of each set, shared between threads.
///
/// A key is the whole set, never a hash of it, so no collision can spoil a proof. A shard that
/// outgrows its share of the memory starts afresh.
pub struct Cache {
    shards: [Mutex<Shard>; SHARDS],
    bytes_a_shard: usize,
}

#[derive(Default)]
struct Shard {
    bounds: FxHashMap<Box<[u16]>, Bound>,
    bytes: usize,
}

impl Cache {
    pub fn new(bytes: usize) -> Self {
        Self { shards: Default::default(), bytes_a_shard: bytes / SHARDS }
    }

    pub fn get(&self, key: &[u16]) -> Option<Bound> {
        self.shard(key).bounds.get(key).copied()
    }

    pub fn raise(&self, key: &[u16], bound: Bound) {
        let mut shard = self.shard(key);
        if let Some(known) = shard.bounds.get_mut(key) {
            *known = known.and(bound);
            return;
        }
        if shard.bytes > self.bytes_a_shard {
            *shard = Shard::default();
        }
        shard.bytes += BYTES_AN_ENTRY + size_of_val(key);
        shard.bounds.insert(key.into(), bound);
    }

    fn shard(&self, key: &[u16]) -> MutexGuard<'_, Shard> {
        let sum = key.iter().fold(0u16, |sum, &part| sum.wrapping_add(part));
        self.shards[usize::from(sum) % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
