//! Rules out lengths one after another, with the best lower bound that the board's size allows.

use super::conflicts::Conflicts;
use super::ida::Ida;
use super::patterns::{self, Patterns, Tables};
use crate::{Board, Cell};

pub enum Finding {
    Nothing,
    AtLeast(u32),
    /// The gap's path in a shortest solution.
    Shortest(Vec<Cell>),
}

#[derive(Default)]
pub enum Proof {
    #[default]
    Preparing,
    ByPatterns(Box<Ida<Patterns>>),
    ByConflicts(Box<Ida<Conflicts>>),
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
        match self {
            Self::ByPatterns(ida) => return ida.resume(length, work),
            Self::ByConflicts(ida) => return ida.resume(length, work),
            Self::Preparing if patterns::cover(board.size()) => {
                if let Some(patterns) = Patterns::prepare(board, tables, work) {
                    *self = Self::ByPatterns(Box::new(Ida::new(patterns, board)));
                }
            }
            Self::Preparing => *self = Self::ByConflicts(Box::new(Ida::new(Conflicts, board))),
        }
        Finding::Nothing
    }
}
