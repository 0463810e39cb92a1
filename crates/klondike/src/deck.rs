use std::fmt;
use std::str::FromStr;

use parlour_game::Rng;
use serde::{Deserialize, Serialize};

use crate::{BadCard, Card};

/// Each of the 52 cards once, in the order dealt.
///
/// The first 28 fill the columns one after another, each from its bottom card to its face-up top.
/// The rest are the stock in the order drawn. Stored as one string, `9CJH4C…`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Deck([Card; 52]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDeck {
    #[error(transparent)]
    Unknown(#[from] BadCard),
    #[error("{card} appears twice{}", missing_clause(missing))]
    Doubled { card: Card, missing: Vec<Card> },
    #[error("the deal has {} of the 52 cards{}", 52 - .0.len(), missing_clause(.0))]
    Missing(Vec<Card>),
}

impl Deck {
    /// What a seed gives never changes.
    pub fn shuffled(seed: u64) -> Self {
        let mut cards = Card::all();
        Rng::new(seed).shuffle(&mut cards);
        Self(cards)
    }

    pub fn new(cards: &[Card]) -> Result<Self, BadDeck> {
        let missing = Card::all().into_iter().filter(|card| !cards.contains(card)).collect();
        let mut seen = [false; 52];
        match cards.iter().find(|card| std::mem::replace(&mut seen[card.index()], true)) {
            Some(&card) => Err(BadDeck::Doubled { card, missing }),
            None => cards.try_into().map(Self).map_err(|_| BadDeck::Missing(missing)),
        }
    }

    pub fn cards(&self) -> &[Card; 52] {
        &self.0
    }
}

impl FromStr for Deck {
    type Err = BadDeck;

    fn from_str(text: &str) -> Result<Self, BadDeck> {
        Self::new(&Card::parse_all(text)?)
    }
}

/// The cards with spaces between them, as `parlour solve klondike` reads them.
impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(&self.0, " "))
    }
}

impl TryFrom<String> for Deck {
    type Error = BadDeck;

    fn try_from(text: String) -> Result<Self, BadDeck> {
        text.parse()
    }
}

impl From<Deck> for String {
    fn from(deck: Deck) -> Self {
        join(&deck.0, "")
    }
}

fn join(cards: &[Card], separator: &str) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(separator)
}

fn missing_clause(missing: &[Card]) -> String {
    const LISTED: usize = 6;
    match missing.len() {
        0 => String::new(),
        1 => format!(", and {} is missing", missing[0]),
        2..=LISTED => format!(", and {} are missing", join(missing, ", ")),
        count => {
            format!(
                ", and {} and {} more are missing",
                join(&missing[..LISTED], ", "),
                count - LISTED
            )
        }
    }
}
