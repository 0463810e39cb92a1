use parlour_game::{Game, Play};
use serde::{Deserialize, Serialize};

use crate::{Deal, Klondike, Move, Position};

const MOST_MOVES: usize = 100_000;

/// A deal and the current line of moves, without those that were undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSoFar {
    pub deal: Deal,
    pub moves: Vec<Move>,
}

/// Why the coach cannot follow a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BadGame {
    #[error("more than {MOST_MOVES} moves")]
    TooLong,
    #[error("the cards are not those of the deal's number")]
    WrongNumber,
    /// Counted from 1.
    #[error("move {0} is not allowed")]
    IllegalMove(usize),
}

impl GameSoFar {
    pub fn of(play: &Play<Klondike>) -> Self {
        Self { deal: play.deal().clone(), moves: play.moves() }
    }

    pub fn unplayed(deal: Deal) -> Self {
        Self { deal, moves: Vec::new() }
    }

    /// The position before each move, and after the last.
    pub(crate) fn replay(&self) -> Result<Vec<Position>, BadGame> {
        if self.moves.len() > MOST_MOVES {
            return Err(BadGame::TooLong);
        }
        let mut positions = vec![Klondike::start(&self.deal).or(Err(BadGame::WrongNumber))?];
        for (index, &mv) in self.moves.iter().enumerate() {
            positions.push(positions[index].play(mv).or(Err(BadGame::IllegalMove(index + 1)))?);
        }
        Ok(positions)
    }
}
