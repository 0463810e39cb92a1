//! What the readers of all forms share.

use anyhow::{Context, ensure};
use parlour_klondike::{Card, Deck};

/// Each with the number of the line on which it begins.
pub type Deals = Vec<(usize, Deck)>;

/// A text with more cards than this holds a whole deal, and one with fewer at most a pile.
pub const HALF_A_PACK: usize = 26;
pub const STOCK_CARDS: usize = 24;
/// Cards with nothing between them make one word, longer than any in a title.
const LONGEST_WORD: usize = 40;

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| sign.is_ascii_punctuation() || sign.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// About how many cards a text names, even if some are mistyped.
pub fn count_cards(text: &str) -> usize {
    let count = |word: &str| match Card::parse_all(word) {
        Ok(cards) => cards.len(),
        Err(_) if word.len() > LONGEST_WORD => word.len() / 2,
        Err(_) => 0,
    };
    words(text).map(count).sum()
}

/// Puts a line's number before any error of `read`.
pub fn on_line<T>(number: usize, read: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    read().with_context(|| format!("line {number}"))
}

pub fn check_column(number: usize, cards: &[Card]) -> anyhow::Result<()> {
    let count = cards.len();
    let noun = if count == 1 { "card" } else { "cards" };
    ensure!(
        count == number,
        "column {number} has {count} {noun}, and a new deal gives it {number}"
    );
    Ok(())
}

/// Each column from its bottom card, and the stock in the order drawn.
pub fn deck(columns: &[Vec<Card>], stock: &[Card]) -> anyhow::Result<Deck> {
    ensure!(columns.len() == 7, "the deal has {} of the 7 columns", columns.len());
    columns.iter().zip(1..).try_for_each(|(cards, number)| check_column(number, cards))?;
    Ok(Deck::new(&[&columns.concat(), stock].concat())?)
}
