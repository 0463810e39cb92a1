//! The English lists that come with Parlour: one lower-case word a line, sorted.
//!
//! A browser fetches a list by its path under `data/`; native code may embed it.

use std::ops::RangeInclusive;

pub const LENGTHS: RangeInclusive<usize> = 4..=8;

/// Common, inoffensive words.
pub fn answers_path(length: usize) -> String {
    format!("words/answers-{length}.txt")
}

/// Every word that may be guessed, the answers included.
pub fn guesses_path(length: usize) -> String {
    format!("words/guesses-{length}.txt")
}
