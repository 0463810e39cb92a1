//! A search for one board that draws on the coach's memory, and adds to it.

use parlour_game::coach::Progress;

use super::memory::Memory;
use crate::solver::{Search, Tables};
use crate::{Board, Solution};

/// Slices before the first answer, so that it is a good one.
const FIRST_ANSWER: u64 = 16;

/// What lasts from one question to the next.
#[derive(Default)]
pub struct SlideCoach {
    pub(super) tables: Tables,
    pub(super) memory: Memory,
}

pub struct Solving {
    board: Board,
    search: Search,
    /// Where no proof is in sight, how many slices are worth the wait. It also bounds the memory.
    patience: u64,
    recalled: Option<Solution>,
    /// The bound on the length when an answer was last given.
    told: Option<u32>,
}

impl Solving {
    /// Takes the same steps whatever the coach has been asked before.
    pub fn afresh(board: Board, patience: u64) -> Self {
        Self { board, search: Search::new(board), patience, recalled: None, told: None }
    }

    /// Tries to beat what is remembered, given that no solution is shorter than `at_least`.
    pub fn improving(board: Board, at_least: u32, patience: u64, memory: &Memory) -> Self {
        let recalled = memory.recall(&board);
        let bounds = match recalled.as_ref().map(Solution::length) {
            Some(known) if known.proven => known.moves..=known.moves,
            Some(known) => at_least..=known.moves,
            None => at_least..=u32::MAX,
        };
        Self { board, search: Search::within(board, bounds), patience, recalled, told: None }
    }

    pub fn resume(&mut self, coach: &mut SlideCoach) -> Progress<Solution> {
        self.search.resume(&coach.tables);
        let is_late = self.search.slices() >= self.patience && !self.search.will_prove();
        let at_most = Some(*self.search.bounds().end());
        if self.search.is_over() || is_late {
            Progress::Done(self.best(&mut coach.memory))
        } else if self.search.slices() >= FIRST_ANSWER && self.told != at_most {
            self.told = at_most;
            Progress::SoFar(self.best(&mut coach.memory))
        } else {
            Progress::Thinking
        }
    }

    pub fn best(&self, memory: &mut Memory) -> Solution {
        // Another search may have given an answer for this board in the meantime.
        let known = [memory.recall(&self.board), self.recalled.clone()].into_iter().flatten();
        let candidates = known.chain([self.search.solution()]);
        let mut solution = candidates.min_by_key(|found| found.moves.len()).expect("one is new");
        solution.proven |= solution.length().moves == *self.search.bounds().start();
        memory.learn(self.board, &solution);
        solution
    }
}
