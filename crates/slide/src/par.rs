//! Solutions, their lengths, and the one that a game is measured against.

use serde::{Deserialize, Serialize};

use crate::{Board, Error, Move};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// Each slides a single tile.
    pub moves: Vec<Move>,
    /// No solution is shorter.
    pub proven: bool,
}

/// The length of a solution, in single-tile moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Length {
    pub moves: u32,
    /// No solution is shorter.
    pub proven: bool,
}

/// The best solution known for a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub moves: u32,
    /// No solution is shorter.
    pub proven: bool,
    /// On a big board no search is sure to find as short a one again. Dailies, and deals of the
    /// first rules, have the length alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<Move>>,
}

impl Solution {
    pub fn length(&self) -> Length {
        Length { moves: self.moves.len() as u32, proven: self.proven }
    }
}

impl Length {
    /// Less is better: shorter first, and then proven.
    pub(crate) fn rank(self) -> (u32, bool) {
        (self.moves, !self.proven)
    }
}

impl Par {
    pub fn length(&self) -> Length {
        Length { moves: self.moves, proven: self.proven }
    }

    /// Whether this should replace `known`: it is shorter, or as short and says more.
    pub fn improves_on(&self, known: &Self) -> bool {
        let rank = |par: &Self| (par.length().rank(), par.solution.is_none());
        rank(self) < rank(known)
    }

    pub(crate) fn check(&self, board: &Board) -> Result<(), Error> {
        let (moves, least) = (self.moves, board.manhattan());
        if moves < least || moves % 2 != least % 2 {
            return Err(Error::ImpossiblePar(moves));
        }
        let Some(solution) = &self.solution else { return Ok(()) };
        let slide_one = |board: Board, &mv: &Move| {
            board.play(mv).ok().filter(|after| board.size().distance(board.gap(), after.gap()) == 1)
        };
        let is_solved =
            solution.iter().try_fold(*board, slide_one).is_some_and(|end| end.is_solved());
        if is_solved && solution.len() == moves as usize {
            Ok(())
        } else {
            Err(Error::WrongSolution)
        }
    }
}

impl From<Solution> for Par {
    fn from(solution: Solution) -> Self {
        let Length { moves, proven } = solution.length();
        Self { moves, proven, solution: Some(solution.moves) }
    }
}
