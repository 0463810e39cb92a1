//! A review, how it rates each letter, and the one thing to know about it.

use parlour_words::Word;
use serde::{Deserialize, Serialize};

use super::chance::{Basis, Chance};
use super::judge::Wins;
use crate::Turn;

/// Shares of the winnable words that a letter may give up before it is a slip, or a mistake.
const SLIP: f32 = 0.03;
const MISTAKE: f32 = 0.25;
/// A letter that is this much less likely than the best wasted a miss, whatever else it cost.
const LONG_SHOT: f32 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each letter chosen.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub turn: Turn,
    pub basis: Basis,
    pub fitting_before: u32,
    pub fitting_after: u32,
    /// Up to [`Step::MOST_EXAMPLES`] of the words that fit afterwards.
    pub examples: Vec<Word>,
    /// The chance that the chosen letter had.
    pub chance: f32,
    /// The letter that wins the most if `wins` is known, and otherwise the likeliest.
    pub best: Chance,
    /// Known where it is proven.
    pub wins: Option<Wins>,
    /// The player later corrected this answer or an earlier one, so the letter had other answers
    /// to go by.
    pub revised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Unjudged,
    /// The adversary could no longer be beaten.
    Moot,
    Best,
    Fine,
    Slip,
    Mistake,
}

/// A number in it is that of a step, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    NothingToJudge,
    /// The adversary could not have been beaten.
    Unwinnable,
    NoFault {
        proven: bool,
    },
    LostTheGame(usize),
    Costliest(usize),
    LongShot(usize),
}

impl Step {
    pub const MOST_EXAMPLES: usize = 30;

    /// The share of the games that could still be won which this letter is proven to give up.
    fn cost(&self) -> f32 {
        self.wins.map_or(0.0, |wins| (wins.best - wins.chosen) as f32 / wins.best.max(1) as f32)
    }

    /// A hit is at worst a gamble that paid off, except with the adversary, which picks its hits.
    pub fn rating(&self) -> Rating {
        let shortfall = self.best.chance - self.chance;
        match (self.basis, self.wins) {
            _ if self.revised => Rating::Unjudged,
            (Basis::Adversary, None) => Rating::Unjudged,
            (Basis::Adversary, Some(Wins { best: 0, .. })) => Rating::Moot,
            (Basis::Adversary, Some(Wins { chosen: 0, .. })) => Rating::Mistake,
            (Basis::Adversary, Some(_)) if shortfall <= 0.0 => Rating::Best,
            (Basis::Adversary, Some(_)) => Rating::Fine,
            (_, Some(_)) if self.cost() == 0.0 && shortfall <= 0.0 => Rating::Best,
            _ if !self.turn.is_miss() => Rating::Fine,
            _ if self.cost() >= MISTAKE => Rating::Mistake,
            _ if self.cost() >= SLIP || shortfall >= LONG_SHOT => Rating::Slip,
            _ => Rating::Fine,
        }
    }
}

impl Review {
    pub fn headline(&self) -> Headline {
        let faults =
            self.steps.iter().enumerate().filter(|(_, step)| step.rating() >= Rating::Slip);
        let worst = faults.rev().max_by(|(_, a), (_, b)| a.cost().total_cmp(&b.cost()));
        let is_unjudged = self.steps.iter().all(|step| step.rating() <= Rating::Moot);
        match worst {
            Some((index, step)) if step.cost() == 1.0 => Headline::LostTheGame(index),
            Some((index, step)) if step.cost() > 0.0 => Headline::Costliest(index),
            Some((index, _)) => Headline::LongShot(index),
            None if self.steps.first().map(Step::rating) == Some(Rating::Moot) => {
                Headline::Unwinnable
            }
            None if is_unjudged => Headline::NothingToJudge,
            None => Headline::NoFault {
                proven: self.steps.iter().all(|step| step.wins.is_some() && step.cost() < SLIP),
            },
        }
    }
}
