//! What the cells of one column are like.

use std::collections::BTreeSet;

use super::title::starts_large;
use crate::markup::bare_word;
use crate::table::Row;

/// Fewer cells than this cannot show that a column repeats itself.
const FEWEST_TO_REPEAT: usize = 4;

pub struct Profile {
    pub column: usize,
    /// The bare text of those that are not empty.
    pub cells: Vec<String>,
}

impl Profile {
    pub fn of(rows: &[&Row], column: usize) -> Self {
        let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        Self { column, cells: filled.map(bare_word).collect() }
    }

    /// Whether four cells in five pass the test.
    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        5 * self.cells.iter().filter(|cell| test(cell)).count() >= 4 * self.cells.len()
    }

    /// How many cells are more than a number or a sign.
    pub fn lettered(&self) -> usize {
        self.cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count()
    }

    pub fn has_at_most(&self, words: usize) -> bool {
        self.is_mostly(|cell| cell.split_whitespace().count() <= words)
    }

    /// Longer than "the cat" or "ice cream" in half its cells, and seldom a single word.
    pub fn reads_as_clues(&self) -> bool {
        let long = self.cells.iter().filter(|cell| cell.split_whitespace().count() > 2);
        2 * long.count() >= self.cells.len() && self.is_mostly(|cell| cell.contains(' '))
    }

    pub fn has_capitals(&self) -> bool {
        self.is_mostly(starts_large)
    }

    /// Categories and parts of speech repeat. Words and clues do not.
    pub fn repeats(&self) -> bool {
        let distinct = self.cells.iter().collect::<BTreeSet<_>>().len();
        self.cells.len() >= FEWEST_TO_REPEAT && 2 * distinct <= self.cells.len()
    }
}
