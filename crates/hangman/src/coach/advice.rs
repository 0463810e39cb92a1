use std::rc::Rc;

use super::Advice;
use super::belief::Belief;
use super::exact::Exact;
use super::vocabulary::Vocabulary;
use crate::solver::search::Stopped;
use crate::solver::table::Table;
use crate::{Board, Error};

pub struct Advising {
    belief: Belief,
    /// `None` if no listed word fits, so that there is nothing to prove.
    exact: Option<Exact>,
    pub advice: Advice,
}

impl Advising {
    pub fn new(vocabulary: &Rc<Vocabulary>, board: &Board) -> Result<Self, String> {
        if board.is_over() {
            return Err(Error::Over.to_string());
        }
        let start = Belief::new(vocabulary, &board.shape);
        let belief = board.turns.iter().fold(start, |belief, &turn| belief.after(turn));
        let chances = belief.chances();
        let advice = Advice {
            basis: belief.basis(),
            fitting: belief.fitting(),
            best: *chances.first().ok_or("every letter has been tried")?,
            chances,
            wins: None,
            conflict: belief.conflict(),
        };
        Ok(Self { exact: (belief.fitting() > 0).then(|| Exact::new(&belief)), belief, advice })
    }

    pub fn resume(&mut self, table: &Table) -> Result<(), Stopped> {
        if let Some(exact) = &self.exact {
            let (best, wins) = exact.judge(table, &self.belief, &self.advice.chances, None)?;
            (self.advice.best, self.advice.wins) = (best, Some(wins.best));
        }
        Ok(())
    }
}
