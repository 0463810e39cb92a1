use serde::{Deserialize, Serialize};

use crate::{Board, Error, Picture, Shuffle};

/// Everything that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub board: Board,
    pub picture: Picture,
    pub shuffle: Shuffle,
    /// The game is lost when this many single-tile moves have not solved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<Par>,
}

/// The length of a solution, in single-tile moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub moves: u32,
    /// No solution is shorter.
    pub proven: bool,
}

impl Deal {
    /// With no move limit and no par.
    pub fn new(board: Board, picture: Picture, shuffle: Shuffle) -> Self {
        Self { board, picture, shuffle, limit: None, par: None }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let least = self.board.manhattan();
        match self.par {
            _ if self.board.is_solved() => Err(Error::AlreadySolved),
            _ if self.limit == Some(0) => Err(Error::ZeroLimit),
            Some(Par { moves, .. }) if moves < least || moves % 2 != least % 2 => {
                Err(Error::ImpossiblePar(moves))
            }
            _ => Ok(()),
        }
    }
}

impl Par {
    pub fn label(self) -> &'static str {
        if self.proven { "shortest possible" } else { "best known" }
    }
}
