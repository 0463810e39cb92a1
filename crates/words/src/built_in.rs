//! The English lists that come with Parlour: one lower-case word a line, sorted.
//!
//! No list holds a slur or an obscenity: `cargo xtask words` makes them, and tests that.
//! A browser fetches a list by its path under `data/`; native code may embed it.

use std::ops::RangeInclusive;

pub const LENGTHS: RangeInclusive<usize> = 4..=8;

/// Everyday words of every length with their plurals and verb forms: what a person may think of.
pub const COMMON_PATH: &str = "words/common.txt";

/// Common, inoffensive words.
pub fn answers_path(length: usize) -> String {
    format!("words/answers-{length}.txt")
}

/// Every word that may be guessed, the answers included.
pub fn guesses_path(length: usize) -> String {
    format!("words/guesses-{length}.txt")
}

/// The text at [`COMMON_PATH`], embedded.
pub const COMMON: &str = include_str!("../data/common.txt");

/// The text at [`answers_path`], embedded.
pub fn answers(length: usize) -> Option<&'static str> {
    Some(match length {
        4 => include_str!("../data/answers-4.txt"),
        5 => include_str!("../data/answers-5.txt"),
        6 => include_str!("../data/answers-6.txt"),
        7 => include_str!("../data/answers-7.txt"),
        8 => include_str!("../data/answers-8.txt"),
        _ => return None,
    })
}

/// The text at [`guesses_path`], embedded.
pub fn guesses(length: usize) -> Option<&'static str> {
    Some(match length {
        4 => include_str!("../data/guesses-4.txt"),
        5 => include_str!("../data/guesses-5.txt"),
        6 => include_str!("../data/guesses-6.txt"),
        7 => include_str!("../data/guesses-7.txt"),
        8 => include_str!("../data/guesses-8.txt"),
        _ => return None,
    })
}
