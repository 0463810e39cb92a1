//! The states that are known to be lost.

use super::stock::Places;

const FIRST_CAPACITY: usize = 1 << 8;

/// A hash table that stores whole keys, so one state is never mistaken for another. Once it is
/// full, new entries replace old ones, which costs time but never a verdict.
pub struct Table {
    entries: Vec<Entry>,
    used: usize,
    max_bytes: usize,
}

/// The key in two halves, so that an entry takes twelve bytes and not sixteen.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: [u32; 2],
    tried: Places,
}

impl Entry {
    fn key(self) -> u64 {
        u64::from(self.key[0]) | u64::from(self.key[1]) << 32
    }
}

impl Table {
    /// `max_bytes` covers the moment of growth, when the old entries are still there.
    pub fn new(max_bytes: usize) -> Self {
        Self { entries: vec![Entry::default(); FIRST_CAPACITY], used: 0, max_bytes }
    }

    /// If the state has been searched: the stock cards that were within reach in that pass.
    pub fn tried(&self, key: u64) -> Option<Places> {
        let entry = self.entries[self.find(key)];
        (entry.key() == key).then_some(entry.tried)
    }

    pub fn add(&mut self, key: u64, tried: Places) {
        let new = Entry { key: [key as u32, (key >> 32) as u32], tried };
        let index = self.find(key);
        if self.entries[index].key() == key {
            self.entries[index].tried |= tried;
        } else if self.used < self.entries.len() / 4 * 3 {
            self.entries[index] = new;
            self.used += 1;
            if self.used > self.entries.len() / 2 {
                self.grow();
            }
        } else if index != self.home(key) {
            let home = self.home(key);
            self.entries[home] = new;
        }
    }

    fn grow(&mut self) {
        if size_of_val(&*self.entries) > self.max_bytes / 3 {
            return;
        }
        let larger = vec![Entry::default(); self.entries.len() * 2];
        for entry in std::mem::replace(&mut self.entries, larger) {
            if entry.key() != 0 {
                let index = self.find(entry.key());
                self.entries[index] = entry;
            }
        }
    }

    /// Where the key is, or else the first free entry after its home.
    fn find(&self, key: u64) -> usize {
        let mut index = self.home(key);
        while ![key, 0].contains(&self.entries[index].key()) {
            index = (index + 1) & (self.entries.len() - 1);
        }
        index
    }

    fn home(&self, key: u64) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash >> (64 - self.entries.len().trailing_zeros())) as usize
    }
}
