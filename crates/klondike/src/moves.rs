use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Card, Column, Pile};

/// Written and stored as `draw`, `7H>t3` or `AS>f`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Move {
    /// Turns the next card or cards, or turns the waste over when the stock is empty.
    Draw,
    /// The card goes with all that lie on it.
    ToColumn(Card, Column),
    ToFoundation(Card),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a move such as draw, 7H>t3 or AS>f")]
pub struct BadMove(String);

impl Move {
    /// The move that drops `card` on `pile`, legal or not. Any foundation stands for the card's
    /// own; the stock and the waste take no cards.
    pub fn onto(card: Card, pile: Pile) -> Option<Self> {
        match pile {
            Pile::Stock | Pile::Waste => None,
            Pile::Foundation(_) => Some(Self::ToFoundation(card)),
            Pile::Column(column) => Some(Self::ToColumn(card, column)),
        }
    }

    pub fn card(self) -> Option<Card> {
        match self {
            Self::Draw => None,
            Self::ToColumn(card, _) | Self::ToFoundation(card) => Some(card),
        }
    }

    /// Where the card lands.
    pub fn target(self) -> Option<Pile> {
        match self {
            Self::Draw => None,
            Self::ToColumn(_, column) => Some(Pile::Column(column)),
            Self::ToFoundation(card) => Some(Pile::Foundation(card.suit())),
        }
    }

    fn read(text: &str) -> Option<Self> {
        if text == "draw" {
            return Some(Self::Draw);
        }
        let (card, target) = Card::parse_first(text)?;
        match target.as_bytes() {
            b">f" => Some(Self::ToFoundation(card)),
            [b'>', b't', digit] => {
                Some(Self::ToColumn(card, Column::new(digit.checked_sub(b'0')?.into())?))
            }
            _ => None,
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        Self::read(text).ok_or_else(|| BadMove(text.chars().take(12).collect()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::ToColumn(card, column) => write!(f, "{card}>t{}", column.number()),
            Self::ToFoundation(card) => write!(f, "{card}>f"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for Move {
    type Error = BadMove;

    fn try_from(text: String) -> Result<Self, BadMove> {
        text.parse()
    }
}

impl From<Move> for String {
    fn from(mv: Move) -> Self {
        mv.to_string()
    }
}
