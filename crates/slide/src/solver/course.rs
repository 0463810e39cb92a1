//! Moves can be played backwards, so a board can be solved from either end. The two searches have
//! the same answer, yet one is often much easier than the other.

use crate::{Board, Cell};

#[derive(Clone, Copy)]
pub enum Course {
    Forwards,
    /// From the solved board to the shuffled one, with the tiles renumbered to call that home.
    Backwards,
}

impl Course {
    pub const BOTH: [Self; 2] = [Self::Forwards, Self::Backwards];

    /// The board to search.
    pub fn board(self, board: &Board) -> Board {
        match self {
            Self::Forwards => *board,
            Self::Backwards => board.inverse(),
        }
    }

    /// Turns the gap's path in a solution of [`Self::board`] into its path in one of `board`.
    pub fn path(self, board: &Board, mut path: Vec<Cell>) -> Vec<Cell> {
        if let Self::Backwards = self {
            path.insert(0, board.gap_home());
            path.pop();
            path.reverse();
        }
        path
    }
}
