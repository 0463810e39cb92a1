//! How much work a search may do.

/// The fuel ran out. Asking the same again goes on from where the search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paused;

/// How many guesses are tried for each set. Fewer than all gives a real strategy, but no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Breadth(pub usize);

impl Breadth {
    pub const GREEDY: Self = Self(1);
    pub const ALL: Self = Self(usize::MAX);
}

/// Work left before a pause. A unit is roughly a comparison of two answers for a block of guesses.
#[derive(Clone, Copy, Debug)]
pub struct Fuel(pub u64);

impl Fuel {
    pub fn burn(&mut self, units: usize) {
        self.0 = self.0.saturating_sub(units as u64);
    }

    pub fn check(self) -> Result<(), Paused> {
        if self.0 == 0 { Err(Paused) } else { Ok(()) }
    }
}
