//! Telling a title from the first word. "Ice cream" and "Farm animals" look alike, so a row that
//! could be played is a title only on further evidence.

use parlour_words::Word;

use super::names::{self, Name};
use crate::markup;
use crate::table::Row;

const MOST_ROWS: usize = 5;
/// A row is compared with this many below it.
const COMPARED_ROWS: usize = 200;

/// How many of the first `rows` are a title, where no header follows.
pub fn length(rows: &[Row]) -> usize {
    let is_title_at = |&index: &usize| is_title(&rows[index], &rows[index + 1..]);
    (0..rows.len().saturating_sub(1).min(MOST_ROWS)).take_while(is_title_at).count()
}

/// Whether a row may stand above a header that could itself be a word.
pub fn could_be_above_header(row: &Row, header: &Row, below: &[Row]) -> bool {
    let text = first_cell(row);
    row.filled().count() < header.filled().count()
        || Word::new(&markup::bare_word(text)).is_err()
        || text.ends_with(':')
        || names::has_title_word(text)
        || starts_large(text) && (text.contains(' ') || is_rare(below, has_capital))
}

pub fn is_comment(row: &Row) -> bool {
    row.cell(0).starts_with('#') || row.cell(0).starts_with("//")
}

pub fn first_cell(row: &Row) -> &str {
    markup::without_bullet(row.first_filled())
}

pub fn starts_large(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

fn is_title(row: &Row, below: &[Row]) -> bool {
    let text = first_cell(row);
    let is_unnamed = names::of_column(text) == Name::Unnamed;
    if is_comment(row) || is_unnamed || text.ends_with(':') || text.starts_with("sep=") {
        return true;
    }
    let is_odd_capital = starts_large(text) && is_rare(below, has_capital);
    if !row.is_lone() {
        // The comma in "Class 4, spelling list" parts no columns.
        let stands_out = names::has_title_word(&row.text())
            || is_only_capital(text, below) && !leads_sorted_list(text, below);
        return is_odd_capital && is_rare(below, |row| !row.is_lone()) && stands_out;
    }
    let words = text.split_whitespace().count();
    let is_odd_phrase = words > 1 && is_rare(below, |row| first_cell(row).contains(' '));
    let is_set_apart = below[0].opens_block && below.get(1).is_none_or(|next| !next.opens_block);
    let is_narrow = below.len() > 1 && is_rare(below, Row::is_lone);
    let is_long = is_odd_phrase && words > 2 && below.len() > 2;
    let is_unbulleted =
        !has_bullet(row) && below.len() > 1 && is_rare(below, |row| !has_bullet(row));

    names::has_title_word(text)
        && !has_bullet(row)
        && (starts_large(text) || is_set_apart || is_narrow)
        || names::is_numbered_section(text)
        || is_unbulleted
        || is_narrow && (is_odd_capital || is_set_apart && starts_large(text))
        || starts_large(text) && (is_long || is_odd_phrase && is_set_apart)
        || is_only_capital(text, below) && (is_set_apart || !leads_sorted_list(text, below))
}

fn is_only_capital(text: &str, below: &[Row]) -> bool {
    starts_large(text) && below.len() > 3 && !below.iter().take(COMPARED_ROWS).any(has_capital)
}

/// A phone gives the first word of a list a capital.
fn leads_sorted_list(text: &str, below: &[Row]) -> bool {
    let words = below.iter().take(COMPARED_ROWS).map(first_cell);
    [text].into_iter().chain(words).map(str::to_lowercase).is_sorted()
}

fn has_capital(row: &Row) -> bool {
    starts_large(first_cell(row))
}

pub fn has_bullet(row: &Row) -> bool {
    first_cell(row).len() < row.first_filled().len()
}

fn is_rare(rows: &[Row], test: fn(&Row) -> bool) -> bool {
    let compared = &rows[..rows.len().min(COMPARED_ROWS)];
    5 * compared.iter().filter(|row| test(row)).count() < compared.len()
}
