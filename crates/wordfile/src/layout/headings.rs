//! Headings between groups of words, which become the words' categories.
//!
//! "Week 2" and "Pets:" are headings anywhere. "Pets" could be a word, so it is a heading only where
//! the groups of the file all begin with a row that stands out in the same way.

use super::names;
use super::role::Role;
use super::title::{self, first_cell, has_bullet, starts_large};
use crate::table::Row;

const DECORATIONS: [char; 8] = ['#', '*', '=', '-', '_', '[', ']', ':'];
const MOST_WORDS: usize = 8;
/// A row of this many cells is a group of words by itself.
const GRID_WIDTH: usize = 4;

/// The ways in which a heading differs from the words beneath it.
const STYLES: [fn(&Row) -> bool; 5] = [
    |row| starts_large(first_cell(row)),
    |row| starts_large(first_cell(row)) && !first_cell(row).contains(char::is_lowercase),
    |row| starts_large(first_cell(row)) && first_cell(row).contains(' '),
    Row::is_lone,
    |row| !has_bullet(row),
];

/// A heading without what marks it as one.
pub fn heading_name(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || DECORATIONS.contains(&c))
}

/// Whether it heads several columns of a grid, as "Week 1,Week 2" does.
pub fn is_wide(row: &Row) -> bool {
    !row.is_lone() && row.filled().all(names::is_numbered_section)
}

/// Finds the headings among the words, titles and comments. One that heads the whole file is a title.
pub fn mark(rows: &[Row], roles: &mut [Role]) {
    let is_open = |index: &usize| !matches!(roles[*index], Role::Header | Role::Description);
    let open: Vec<usize> = (0..rows.len()).filter(is_open).collect();
    let mut headings: Vec<usize> =
        open.iter().copied().filter(|&index| is_marked(&rows[index])).collect();
    let is_plain =
        |index: &usize| roles[*index] != Role::Comment && headings.binary_search(index).is_err();
    // Of several titles, only the last can head the first group.
    let is_last_title =
        |index: &usize| roles[*index] != Role::Title || roles.get(index + 1) != Some(&Role::Title);
    let plain: Vec<usize> = open.iter().copied().filter(is_plain).filter(is_last_title).collect();
    headings.extend(standing_out(rows, &plain, &headings));
    headings.sort_unstable();

    let is_word =
        |index: &usize| roles[*index] == Role::Words && headings.binary_search(index).is_err();
    let first_word = (0..rows.len()).find(is_word).unwrap_or(rows.len());
    let (above, between) = headings.split_at(headings.partition_point(|&index| index < first_word));
    for &index in above {
        let heads_a_group = Some(&index) == above.last() && !between.is_empty();
        roles[index] =
            if heads_a_group || is_wide(&rows[index]) { Role::Heading } else { Role::Title };
    }
    between.iter().for_each(|&index| roles[index] = Role::Heading);
}

fn is_marked(row: &Row) -> bool {
    let (text, name) = (row.first_filled(), heading_name(row.first_filled()));
    if !row.is_lone() {
        let is_one_heading = names::is_numbered_section(name) && row.filled().count() == 2;
        return is_wide(row) || is_one_heading;
    }
    let is_wrapped =
        |(start, end)| text.starts_with(start) && text.ends_with(end) && !text.starts_with("[[");
    let is_decorated = text.ends_with(':')
        || [("[", "]"), ("==", "=="), ("--", "--")].into_iter().any(is_wrapped)
        || title::is_comment(row) && starts_large(name) && !name.contains([':', '.']);
    let is_short = (1..=MOST_WORDS).contains(&name.split_whitespace().count());
    is_short && (is_decorated || names::is_numbered_section(name))
        || is_short && row.opens_block && starts_large(name) && names::has_title_word(name)
}

/// The rows among `plain` that head their groups by their style alone. Both lists are sorted.
fn standing_out(rows: &[Row], plain: &[usize], marked: &[usize]) -> Vec<usize> {
    let has_words_below = |index: usize| plain.binary_search(&(index + 1)).is_ok();
    let (openers, inner): (Vec<usize>, Vec<usize>) =
        plain.iter().partition(|&&index| rows[index].opens_block);
    let has_groups = inner.len() >= openers.len() && openers.len() + marked.len() > 1;

    let by_style = |style: fn(&Row) -> bool| {
        let could_head = |&index: &usize| {
            let row = &rows[index];
            let is_short = first_cell(row).split_whitespace().count() <= MOST_WORDS;
            style(row)
                && row.is_lone()
                && is_short
                && has_words_below(index)
                && !style(&rows[index + 1])
        };
        let (found, fits): (Vec<usize>, bool) = if has_groups {
            let found: Vec<usize> = openers.iter().copied().filter(could_head).collect();
            let groups = openers
                .iter()
                .filter(|&&index| has_words_below(index) && !rows[index + 1].opens_block);
            let is_rare_inside =
                5 * inner.iter().filter(|&&index| style(&rows[index])).count() < inner.len();
            let fits = is_rare_inside && 3 * found.len() >= 2 * groups.count();
            (found, fits)
        } else {
            let found: Vec<usize> =
                plain.iter().copied().filter(|&index| style(&rows[index])).collect();
            let heads_several = |index: &usize| {
                could_head(index)
                    && (rows[index + 1].filled().count() >= GRID_WIDTH
                        || rows.get(index + 2).is_some_and(|row| !style(row)))
            };
            let has_capital = |&index: &usize| starts_large(first_cell(&rows[index]));
            let is_dictionary =
                || plain.iter().map(|&index| first_cell(&rows[index]).to_lowercase()).is_sorted();
            let fits = found.first() == plain.first()
                && found.iter().all(|index| heads_several(index) && has_capital(index))
                && !is_dictionary();
            (found, fits)
        };
        // A single such row above every word is a title, or else the first word.
        let has_company = match found[..] {
            [] => false,
            [only] => marked.iter().any(|&other| other > only || only != plain[0]),
            _ => true,
        };
        (fits && has_company).then_some(found)
    };
    STYLES.into_iter().find_map(by_style).unwrap_or_default()
}
