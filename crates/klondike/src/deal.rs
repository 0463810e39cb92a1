use std::ops::Range;

use parlour_game::Rng;
use serde::{Deserialize, Serialize};

use crate::Deck;

/// The numbers from which the dailies are chosen.
pub const DAILY_NUMBERS: Range<u32> = 1_000_000..2_000_000;
/// Random deals have numbers short enough to read out.
const HIGHEST_RANDOM_NUMBER: usize = 99_999_999;

/// Everything that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deal {
    pub cards: Deck,
    pub draw: Draw,
    pub scoring: Scoring,
    /// The number that gives these cards, if they came from one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
}

/// How many cards a draw turns. Stored as that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Draw {
    #[default]
    One,
    Three,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    None,
    #[default]
    Standard,
    /// Also limits the passes through the stock.
    Vegas,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a draw turns 1 or 3 cards, not {0}")]
pub struct BadDraw(u8);

impl Deal {
    /// A number gives the same cards in every release, whatever the options.
    pub fn numbered(number: u32, draw: Draw, scoring: Scoring) -> Self {
        Self { cards: Deck::shuffled(number.into()), draw, scoring, number: Some(number) }
    }

    /// A numbered deal that is never a daily.
    pub fn random(rng: &mut Rng, draw: Draw, scoring: Scoring) -> Self {
        loop {
            let number = 1 + rng.below(HIGHEST_RANDOM_NUMBER) as u32;
            if !DAILY_NUMBERS.contains(&number) {
                return Self::numbered(number, draw, scoring);
            }
        }
    }

    pub fn new(cards: Deck, draw: Draw, scoring: Scoring) -> Self {
        Self { cards, draw, scoring, number: None }
    }

    /// How often the waste may be turned over; `None` is without limit.
    pub fn redeals(&self) -> Option<u8> {
        (self.scoring == Scoring::Vegas).then_some(match self.draw {
            Draw::One => 0,
            Draw::Three => 2,
        })
    }
}

impl Draw {
    pub fn cards(self) -> usize {
        u8::from(self).into()
    }
}

impl TryFrom<u8> for Draw {
    type Error = BadDraw;

    fn try_from(cards: u8) -> Result<Self, Self::Error> {
        match cards {
            1 => Ok(Self::One),
            3 => Ok(Self::Three),
            _ => Err(BadDraw(cards)),
        }
    }
}

impl From<Draw> for u8 {
    fn from(draw: Draw) -> Self {
        match draw {
            Draw::One => 1,
            Draw::Three => 3,
        }
    }
}
