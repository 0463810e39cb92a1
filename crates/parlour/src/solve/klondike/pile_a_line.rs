//! A pile a line: seven columns, with the stock before or after them. PySolFC prints this form,
//! with the stock first and face-down cards in angle brackets.

use std::iter::Peekable;

use anyhow::ensure;
use parlour_klondike::{Card, Deck};

use super::text::{
    Deals, HALF_A_PACK, STOCK_CARDS, check_column, count_cards, deck, on_line, words,
};

const STOCK_LABELS: [&str; 2] = ["stock", "talon"];
const LONGEST_COLUMN: usize = 7;

struct Line<'a> {
    number: usize,
    /// Without its label.
    text: &'a str,
    is_stock: bool,
}

pub fn fits(text: &str) -> bool {
    text.lines().all(|line| count_cards(line) <= HALF_A_PACK) && piles(text).nth(2).is_some()
}

pub fn read(text: &str) -> anyhow::Result<Deals> {
    let mut lines = piles(text).peekable();
    let mut deals = Vec::new();
    while let Some(first) = lines.peek().map(|line| line.number) {
        deals.push((first, next_deal(first, &mut lines)?));
    }
    Ok(deals)
}

fn next_deal<'a>(
    first: usize,
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> anyhow::Result<Deck> {
    let mut stock = Vec::new();
    if lines.peek().is_some_and(|line| line.is_stock) {
        stock = next_stock(lines)?;
    }
    let mut columns = Vec::new();
    while columns.len() < 7
        && let Some(line) = lines.next_if(|line| !line.is_stock)
    {
        columns.push(line.column(columns.len() + 1)?);
    }
    if stock.is_empty() {
        stock = next_stock(lines)?;
    }
    on_line(first, || deck(&columns, &stock))
}

/// The stock may run over several lines. One of a single card is a first column.
fn next_stock<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> anyhow::Result<Vec<Card>> {
    let mut stock = Vec::new();
    while stock.len() < STOCK_CARDS
        && let Some(line) = lines.next_if(|line| count_cards(line.text) > 1)
    {
        stock.extend(on_line(line.number, || Ok(Card::parse_all(line.text)?))?);
    }
    Ok(stock)
}

/// The lines that are mostly cards. The rest are titles, rules and empty foundations.
fn piles(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().zip(1..).filter_map(|(line, number)| {
        let (label, text) = split_label(line);
        let cards = count_cards(text);
        let is_stock = cards > LONGEST_COLUMN + 1 || words(label).any(names_the_stock);
        (cards > 0 && 2 * cards >= words(text).count()).then_some(Line { number, text, is_stock })
    })
}

/// A label ends in a colon, or is a number such as `3.`, or the stock's name.
fn split_label(line: &str) -> (&str, &str) {
    let is_label = |word: &str| {
        names_the_stock(word) || word.trim_end_matches(['.', ')']).parse::<u8>().is_ok()
    };
    let first_word = || line.trim_start().split_once([' ', '\t', ',', ';']);
    (line.split_once(':').or_else(|| first_word().filter(|&(word, _)| is_label(word))))
        .unwrap_or(("", line))
}

fn names_the_stock(word: &str) -> bool {
    STOCK_LABELS.iter().any(|label| word.eq_ignore_ascii_case(label))
}

impl Line<'_> {
    fn column(&self, number: usize) -> anyhow::Result<Vec<Card>> {
        on_line(self.number, || {
            let cards = Card::parse_all(self.text)?;
            check_column(number, &cards)?;
            // Read from the wrong end, a column would make another deal and no error.
            let is_upside_down = self.text.trim_end().ends_with('>');
            ensure!(!is_upside_down, "column {number} must end with its face-up card");
            Ok(cards)
        })
    }
}
