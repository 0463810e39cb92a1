//! How one guess compares with the best that the coach knows.

use parlour_words::Word;
use serde::{Deserialize, Serialize};

use super::figure::Figure;

/// The expected guesses that a guess may cost before it is a slip, or a mistake.
const COSTLY: [f64; 2] = [0.2, 0.6];
/// The same for the share of the chance to win that it gives up.
const RISKY: [f64; 2] = [0.03, 0.25];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Judgement {
    /// Against a fixed word, where there is luck.
    Odds(Odds),
    /// Against the adversary, where there is none.
    Chase(Chase),
    /// The game could no longer be won.
    Moot,
    /// The player later corrected this row or an earlier one, so the guess had other marks to go by.
    Revised,
}

/// Expected guesses count from this one on and assume the best play afterwards; a lost game
/// counts as one guess more than the tries allow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// `None` if the coach knows no better guess.
    pub better: Option<Word>,
    pub expected: Figure,
    /// From 0 to 1. A gamble can take fewer guesses on average than `better`, and win less often.
    pub win_chance: Figure,
    pub best_win_chance: Figure,
    /// Skill: the expected guesses that this one cost. 0 is perfect, and it is never less.
    pub cost: Figure,
    /// The expected guesses that the marks saved, against average marks. Below 0 is bad luck.
    pub luck: Figure,
}

/// Guesses count from this one on, up to the one that wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chase {
    /// `None` if the coach knows no quicker guess.
    pub better: Option<Word>,
    /// The quickest win known after this guess, and after the best one.
    pub guesses: usize,
    pub best_guesses: usize,
    pub tries: usize,
    /// No win after this guess is quicker than `guesses`; nor after any, if there is no `better`.
    pub proven: bool,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Best,
    Fine,
    Slip,
    Mistake,
}

impl Judgement {
    pub fn better(&self) -> Option<&Word> {
        match self {
            Self::Odds(Odds { better, .. }) | Self::Chase(Chase { better, .. }) => better.as_ref(),
            Self::Moot | Self::Revised => None,
        }
    }

    pub fn is_proven(&self) -> bool {
        match self {
            Self::Odds(odds) => odds.cost.exact,
            Self::Chase(chase) => chase.proven,
            Self::Moot => true,
            Self::Revised => false,
        }
    }

    /// In guesses.
    pub(super) fn cost(&self) -> f64 {
        match self {
            Self::Odds(odds) => odds.cost.value,
            Self::Chase(chase) => (chase.guesses - chase.best_guesses) as f64,
            Self::Moot | Self::Revised => 0.0,
        }
    }

    pub(super) fn rating(&self) -> Option<Rating> {
        Some(match self {
            Self::Moot | Self::Revised => return None,
            _ if self.better().is_none() => Rating::Best,
            Self::Odds(odds) => {
                let kept = odds.win_chance.value / odds.best_win_chance.value;
                by_limits(odds.cost.value, COSTLY).max(by_limits(1.0 - kept, RISKY))
            }
            Self::Chase(Chase { guesses, best_guesses, tries, .. }) => {
                let loses_the_win = (best_guesses..guesses).contains(&tries);
                if loses_the_win { Rating::Mistake } else { Rating::Slip }
            }
        })
    }
}

fn by_limits(loss: f64, [slip, mistake]: [f64; 2]) -> Rating {
    if loss >= mistake {
        Rating::Mistake
    } else if loss >= slip {
        Rating::Slip
    } else {
        Rating::Fine
    }
}
