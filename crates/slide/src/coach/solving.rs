use parlour_game::coach::Progress;

use super::memory::Memory;
use super::{Answer, Hint};
use crate::Board;
use crate::solver::{Search, Solution, Tables};

/// Slices before the first answer, so that it is a good one.
const FIRST_ANSWER: u64 = 16;

/// Which part of a solution was asked for.
#[derive(Clone, Copy)]
pub enum Wanted {
    Hint,
    Solution,
    Par,
}

pub struct Solving {
    board: Board,
    wanted: Wanted,
    search: Search,
    recalled: Option<Solution>,
    /// The bound on the length when an answer was last given.
    told: Option<u32>,
}

impl Wanted {
    /// Where no proof is in sight, how many slices are worth the wait. It also bounds the memory.
    fn slices(self) -> u64 {
        match self {
            Self::Hint => 400,
            Self::Solution | Self::Par => 1200,
        }
    }
}

impl Solving {
    pub fn new(board: Board, wanted: Wanted, memory: &Memory) -> Self {
        let recalled = memory.recall(&board);
        let bounds = recalled.as_ref().map(Solution::par).map_or(0..=u32::MAX, |par| {
            if par.proven { par.moves..=par.moves } else { 0..=par.moves }
        });
        Self { board, wanted, search: Search::within(board, bounds), recalled, told: None }
    }

    pub fn resume(&mut self, tables: &Tables, memory: &mut Memory) -> Progress<Answer> {
        self.search.resume(tables);
        let is_late = self.search.slices() >= self.wanted.slices() && !self.search.will_prove();
        let at_most = Some(*self.search.bounds().end());
        if self.search.is_over() || is_late {
            Progress::Done(self.answer(memory))
        } else if self.search.slices() >= FIRST_ANSWER && self.told != at_most {
            self.told = at_most;
            Progress::SoFar(self.answer(memory))
        } else {
            Progress::Thinking
        }
    }

    pub fn answer(&self, memory: &mut Memory) -> Answer {
        // Another search may have given an answer for this board in the meantime.
        let known = [memory.recall(&self.board), self.recalled.clone()].into_iter().flatten();
        let candidates = known.chain([self.search.solution()]);
        let mut solution = candidates.min_by_key(|found| found.moves.len()).expect("one is new");
        solution.proven |= solution.par().moves == *self.search.bounds().start();
        memory.learn(self.board, &solution);
        match self.wanted {
            Wanted::Hint => Answer::Hint(Hint { mv: solution.moves[0], left: solution.par() }),
            Wanted::Solution => Answer::Solution(solution),
            Wanted::Par => Answer::Par(solution.par()),
        }
    }
}
