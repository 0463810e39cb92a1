//! A deal a line, alone or as one cell of a spreadsheet's row.

use parlour_klondike::{BadDeck, Deck};

use super::text::{Deals, HALF_A_PACK, count_cards, on_line, words};

/// Blank lines are skipped, and so are titles and headers above the first deal.
pub fn read(text: &str) -> anyhow::Result<Deals> {
    let lines = text.lines().zip(1..);
    let is_blank = |line| !first_cell(line).chars().any(char::is_alphanumeric);
    (lines.filter(|&(line, _)| !is_blank(line)).skip_while(|&(line, _)| is_title(line)))
        .map(|(line, number)| on_line(number, || Ok((number, deck(line)?))))
        .collect()
}

fn first_cell(line: &str) -> &str {
    line.trim_start().split('\t').next().unwrap_or_default()
}

/// A title may hold a word that reads as a card, such as "as", but not several, or nothing else.
fn is_title(line: &str) -> bool {
    let cell = first_cell(line);
    count_cards(line) < 4 && count_cards(cell) < words(cell).count()
}

/// The same signs may part the cards, the piles or a row's cells, so the narrowest reading that
/// gives a whole pack wins. Failing that, the narrowest names the fault.
fn deck(line: &str) -> Result<Deck, BadDeck> {
    let between_tabs = cell_with_the_deal(line, &['\t']);
    let narrowest = cell_with_the_deal(between_tabs, &[',', ';', '|']);
    narrowest.parse().or_else(|fault| between_tabs.parse().or_else(|_| line.parse()).or(Err(fault)))
}

fn cell_with_the_deal<'a>(row: &'a str, separators: &[char]) -> &'a str {
    row.split(separators).find(|cell| count_cards(cell) > HALF_A_PACK).unwrap_or(row)
}
