//! Rules out lengths one after another, with the best lower bound that the board's size allows.

use super::conflicts::Conflicts;
use super::course::Course;
use super::ida::{Bound, Finding, Ida};
use super::patterns::{self, Patterns, Tables};
use crate::Board;

/// Both courses try each length until it takes this much work. Then the quicker goes on alone.
const DECISIVE_WORK: u64 = 2000;

#[derive(Default)]
pub enum Proof {
    #[default]
    Preparing,
    ByPatterns(Race<Patterns>),
    ByConflicts(Race<Conflicts>),
}

pub struct Race<B: Bound> {
    runners: Vec<Runner<B>>,
    turn: usize,
}

struct Runner<B: Bound> {
    course: Course,
    ida: Ida<B>,
    work: u64,
}

impl Proof {
    /// Looks a little further for a solution of `length` moves, given that none is shorter.
    pub fn resume(
        &mut self,
        board: &Board,
        length: u32,
        tables: &Tables,
        work: &mut u64,
    ) -> Finding {
        *self = match self {
            Self::ByPatterns(race) => return race.resume(board, length, work),
            Self::ByConflicts(race) => return race.resume(board, length, work),
            Self::Preparing if patterns::cover(board.size()) => {
                let race = Race::new(board, |board| Patterns::prepare(board, tables, work));
                race.map_or(Self::Preparing, Self::ByPatterns)
            }
            Self::Preparing => {
                Race::new(board, |_| Some(Conflicts)).map_or(Self::Preparing, Self::ByConflicts)
            }
        };
        Finding::Nothing
    }
}

impl<B: Bound> Race<B> {
    fn new(board: &Board, mut bound: impl FnMut(&Board) -> Option<B>) -> Option<Self> {
        let boards = Course::BOTH.map(|course| course.board(board));
        let bounds = [bound(&boards[0])?, bound(&boards[1])?];
        let runner =
            |((course, bound), board)| Runner { course, ida: Ida::new(bound, board), work: 0 };
        let runners = Course::BOTH.into_iter().zip(bounds).zip(&boards).map(runner).collect();
        Some(Self { runners, turn: 0 })
    }

    fn resume(&mut self, board: &Board, length: u32, work: &mut u64) -> Finding {
        let (runner, before) = (&mut self.runners[self.turn], *work);
        let finding = runner.ida.resume(length, work);
        runner.work += *work - before;
        match finding {
            Finding::Shortest(path) => Finding::Shortest(runner.course.path(board, path)),
            Finding::AtLeast(_) if !self.end_turn() => Finding::Nothing,
            other => other,
        }
    }

    /// Returns whether every runner has now tried this length.
    fn end_turn(&mut self) -> bool {
        self.turn = (self.turn + 1) % self.runners.len();
        if self.turn == 0 && self.runners.iter().any(|runner| runner.work > DECISIVE_WORK) {
            self.runners.sort_by_key(|runner| runner.work);
            self.runners.truncate(1);
        }
        self.turn == 0
    }
}
