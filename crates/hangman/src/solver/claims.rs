//! Keeps threads off each other's work.
//!
//! Every thread runs the whole search. It puts off a guess that another thread is trying, and by
//! the time that it comes back the result is usually in the table.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::split::Class;

/// Smaller sets are searched faster than they are shared.
const SMALLEST_SET: u32 = 32;
const FLAGS: usize = 1 << 14;

/// Two guesses may share a flag: that only changes the order of the search.
pub struct Claims([AtomicBool; FLAGS]);

/// Holds the flag until it is dropped, unless another thread had it.
pub struct Claim<'a>(Option<&'a AtomicBool>);

impl Claims {
    pub fn new() -> Self {
        Self([const { AtomicBool::new(false) }; FLAGS])
    }

    /// `None` for what is not shared. All threads try the first guess, which sets the bound.
    pub fn on(&self, set: Class, lives: u32, guess: usize) -> Option<Claim<'_>> {
        (guess > 0 && set.size >= SMALLEST_SET).then(|| {
            let offset = guess * 64 + lives as usize;
            let flag = &self.0[(set.key as usize).wrapping_add(offset) % FLAGS];
            Claim((!flag.swap(true, Relaxed)).then_some(flag))
        })
    }
}

impl Claim<'_> {
    pub fn is_taken(&self) -> bool {
        self.0.is_none()
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if let Some(flag) = self.0 {
            flag.store(false, Relaxed);
        }
    }
}
