//! What is known of the losses of each set of words, shared between threads without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::split::Class;

const COUNT_BITS: u32 = 24;
const COUNT_MASK: u64 = (1 << COUNT_BITS) - 1;

/// How many of the likeliest letters a search tries at each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Width(pub u8);

impl Width {
    pub const GREEDY: Self = Self(1);
    pub const FULL: Self = Self(u8::MAX);

    pub fn letters(self) -> usize {
        if self == Self::FULL { usize::MAX } else { self.0.into() }
    }
}

/// The fewest words that can be lost lies between these, both included.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: u32,
    pub upper: u32,
}

/// A slot holds its data, and the data xor a check of the key. So halves from two racing writes
/// match no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Box<[Bucket]>,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).next_power_of_two();
        Self { buckets: (0..buckets).map(|_| Bucket::default()).collect() }
    }

    /// A lower bound from a narrower search than `width` proves nothing, and is left out.
    pub fn get(&self, set: Class, lives: u32, width: Width) -> Bounds {
        let (bucket, check) = self.locate(set, lives);
        let Some(data) = bucket.iter().find_map(|slot| slot.read(check)) else {
            return Bounds { lower: 0, upper: set.size };
        };
        let is_wide_enough = Width((data >> (2 * COUNT_BITS)) as u8) >= width;
        let lower = if is_wide_enough { data & COUNT_MASK } else { 0 };
        Bounds { lower: lower as u32, upper: (data >> COUNT_BITS & COUNT_MASK) as u32 }
    }

    /// In a full bucket the smallest set gives way, as the cheapest to search again.
    pub fn set(&self, set: Class, lives: u32, width: Width, bounds: Bounds) {
        let (bucket, check) = self.locate(set, lives);
        let data = u64::from(bounds.lower)
            | u64::from(bounds.upper) << COUNT_BITS
            | u64::from(width.0) << (2 * COUNT_BITS)
            | u64::from(set.size.min(255)) << 56;
        let worth =
            |slot: &&Slot| slot.read(check).map_or(1 + (slot.data.load(Relaxed) >> 56), |_| 0);
        if let Some(slot) = bucket.iter().min_by_key(worth) {
            slot.check.store(check ^ data, Relaxed);
            slot.data.store(data, Relaxed);
        }
    }

    /// The two halves of the key are independent: one finds the bucket and the other is checked.
    fn locate(&self, set: Class, lives: u32) -> (&[Slot; 4], u64) {
        let index = (set.key as usize).wrapping_add(lives as usize) & (self.buckets.len() - 1);
        (&self.buckets[index].0, (set.key >> 64) as u64 ^ u64::from(lives))
    }
}

impl Slot {
    fn read(&self, check: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == check).then_some(data)
    }
}
