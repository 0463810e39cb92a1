use std::rc::Rc;

use parlour_words::Letter;
use serde::{Deserialize, Serialize};

use super::belief::Belief;
use super::case::Case;
use super::chance::{Basis, Chance};
use super::error::Error;
use super::judge::Judge;
use super::vocabulary::Vocabulary;
use crate::Turn;
use crate::solver::search::Stopped;
use crate::solver::table::Table;

const SHORTLISTED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub basis: Basis,
    /// How many words of the list fit the board; 0 if the list lacks the word.
    pub fitting: u32,
    /// Every key that has not been tried, the likeliest first.
    pub chances: Vec<Chance>,
    pub best: Chance,
    pub claim: Claim,
    /// The player's answers that no word of the list gives together, though one does if any is
    /// left out: one is wrong, or the word is not listed.
    pub conflict: Vec<Turn>,
}

/// What can be said for the best letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// Nothing is proven: it is the first of the chances.
    Likeliest,
    /// With it the best play wins this many of the words that fit, and no letter wins more.
    Wins(u32),
    /// With it the best play beats the adversary.
    BeatsAdversary,
    /// No letters can beat the adversary any more.
    Lost,
}

impl Advice {
    /// A few letters with the best among them, in an order that does not give it away.
    pub fn shortlist(&self) -> Vec<Letter> {
        let others = self.chances.iter().map(|it| it.letter).filter(|&it| it != self.best.letter);
        let mut letters: Vec<Letter> =
            others.take(SHORTLISTED - 1).chain([self.best.letter]).collect();
        letters.sort_unstable();
        letters
    }
}

pub struct Advising {
    belief: Belief,
    judge: Judge,
    pub(super) advice: Advice,
}

impl Advising {
    pub(super) fn new(vocabulary: &Rc<Vocabulary>, case: &Case) -> Result<Self, Error> {
        if case.board.is_over() {
            return Err(Error::Over);
        }
        let (start, judge) = case.opening(vocabulary);
        let belief = case.board.turns.iter().fold(start, |belief, &turn| belief.after(turn));
        let chances = judge.chances(&belief);
        let advice = Advice {
            basis: judge.basis(&belief),
            fitting: belief.fitting(),
            best: *chances.first().ok_or(Error::NoLetterLeft)?,
            chances,
            claim: Claim::Likeliest,
            conflict: if case.hidden.is_none() { belief.conflict() } else { Vec::new() },
        };
        Ok(Self { belief, judge, advice })
    }

    pub(super) fn resume(&mut self, table: &Table) -> Result<(), Stopped> {
        let Self { belief, judge, advice } = self;
        if advice.fitting > 0 {
            let (best, wins) = judge.prove(table, belief, &advice.chances, None)?;
            advice.best = best;
            advice.claim = match (advice.basis, wins.best) {
                (Basis::Adversary, 0) => Claim::Lost,
                (Basis::Adversary, _) => Claim::BeatsAdversary,
                (_, words) => Claim::Wins(words),
            };
        }
        Ok(())
    }
}
