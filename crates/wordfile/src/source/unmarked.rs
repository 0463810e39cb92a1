//! Spaces and hyphens are separators only where the lines cannot well be phrases.

use std::collections::BTreeSet;

use parlour_words::MAX_WORD_CHARS;

use crate::separator::Separator;

/// It takes this many words in alphabetical order to show that they are no phrases.
const SORTED_WORDS: usize = 8;
/// Shorter lines may well be names or phrases that share no word.
const GRID_WIDTH: usize = 4;
/// How many different words show a grid whose rows are equally long, and one whose rows are not.
const EVEN_GRID_WORDS: usize = 12;
const RAGGED_GRID_WORDS: usize = 30;

pub fn separator(lines: &[&str]) -> Separator {
    let body = lines.get(1..).unwrap_or_default();
    let every_line = |test: fn(&str) -> bool| body.len() > 1 && body.iter().all(|line| test(line));
    let is_word_and_count = |line: &str| {
        let is_number = |text: &str| text.parse::<u64>().is_ok();
        let pair = line.split_once(' ').filter(|(_, second)| !second.contains(' '));
        pair.is_some_and(|(first, second)| is_number(first) || is_number(second))
    };
    let is_word_and_clue = |line: &str| {
        line.split_once('-').is_some_and(|(word, _)| !word.is_empty() && !word.contains(' '))
    };
    let words = || lines.iter().flat_map(|line| line.split_whitespace());
    let is_sorted_grid = words().count() >= SORTED_WORDS.max(2 * lines.len())
        && words().map(str::to_lowercase).is_sorted();
    let is_one_long_line =
        matches!(lines, [line] if line.len() > MAX_WORD_CHARS && line.contains(' '));
    if every_line(is_word_and_count)
        || is_sorted_grid
        || is_unsorted_grid(lines)
        || is_one_long_line
    {
        Separator::Space
    } else if every_line(is_word_and_clue) && words().count() >= 2 * lines.len() {
        Separator::text("-")
    } else {
        Separator::None
    }
}

/// Sayings differ in length, and soon repeat a word such as "the".
fn is_unsorted_grid(lines: &[&str]) -> bool {
    let [full_rows @ .., _] = lines else { return false };
    let widths: BTreeSet<usize> =
        full_rows.iter().map(|row| row.split_whitespace().count()).collect();
    if widths.first().is_none_or(|&narrowest| narrowest < GRID_WIDTH) {
        return false;
    }
    let is_even = widths.len() == 1 && full_rows.len() > 1;
    let mut seen = BTreeSet::new();
    let mut words = lines.iter().flat_map(|line| line.split_whitespace());
    words.all(|word| seen.insert(word.to_lowercase()))
        && seen.len() >= if is_even { EVEN_GRID_WORDS } else { RAGGED_GRID_WORDS }
}
