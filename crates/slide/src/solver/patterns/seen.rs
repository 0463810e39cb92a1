//! Positions already met while trying one length.
//!
//! Meeting one again with no more moves to spare can find nothing new. Positions are stored
//! whole, so the table may forget one but never mistakes one for another.

const MIN_ENTRIES: usize = 1 << 6;
/// A bigger table would push the pattern databases out of the cache.
const MAX_ENTRIES: usize = 1 << 15;

#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
struct Entry {
    homes: u64,
    moves_left: u8,
}

#[derive(Default)]
pub struct Seen {
    entries: Vec<Entry>,
    length: u32,
    steps: usize,
}

impl Seen {
    /// Forgets everything when the length changes. Most searches are tiny, so the table starts
    /// small and grows with the number of steps.
    pub fn prepare(&mut self, length: u32, steps: usize) {
        self.steps = self.steps.saturating_add(steps);
        if length != self.length {
            self.length = length;
            self.entries.clear();
            let entries = self.steps.saturating_mul(16).clamp(MIN_ENTRIES, MAX_ENTRIES);
            self.entries.resize(entries.next_power_of_two(), Entry::default());
        }
    }

    #[inline]
    pub fn has(&self, homes: u64, moves_left: u32) -> bool {
        let entry = self.entries[self.slot(homes)];
        (entry.homes == homes) & (u32::from(entry.moves_left) >= moves_left)
    }

    /// Returns whether the position is new.
    #[inline]
    pub fn insert(&mut self, homes: u64, moves_left: u32) -> bool {
        let (slot, is_new) = (self.slot(homes), !self.has(homes, moves_left));
        let known = if is_new { moves_left as u8 } else { self.entries[slot].moves_left };
        self.entries[slot] = Entry { homes, moves_left: known };
        is_new
    }

    #[inline]
    fn slot(&self, homes: u64) -> usize {
        ((homes ^ homes >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
            & (self.entries.len() - 1)
    }
}
