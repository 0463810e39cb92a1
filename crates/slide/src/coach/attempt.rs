//! The game that a question is about.

use parlour_game::{Game, Play};
use serde::{Deserialize, Serialize};

use crate::{Deal, Error, Move, Par, Position, Slide};

/// A game so far. It holds all that the coach must agree with, since a reload empties its memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub deal: Deal,
    pub moves: Vec<Move>,
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the rules do not allow this game")]
    Illegal,
    #[error("the puzzle is already solved")]
    AlreadySolved,
    #[error("only games of up to {most} moves can be reviewed")]
    TooLongToReview { most: u32 },
}

/// An attempt that has been played through the rules.
pub struct Replay {
    /// The start, then the position after each move.
    pub positions: Vec<Position>,
    /// The moves, with each push taken apart into its tiles.
    pub slides: Vec<Move>,
}

impl Attempt {
    /// `par` is the one that the player is shown, which may have been found since the deal.
    pub fn new(play: &Play<Slide>, par: Option<Par>) -> Self {
        Self { deal: Deal { par, ..play.deal().clone() }, moves: play.moves() }
    }

    pub(super) fn replay(&self) -> Result<Replay, Error> {
        let mut position = Slide::start(&self.deal)?;
        let mut replay = Replay { positions: vec![position], slides: Vec::new() };
        for mv in &self.moves {
            replay.slides.extend(position.board().pushed(*mv)?.into_iter().map(Move));
            position = Slide::play(&position, mv)?;
            replay.positions.push(position);
        }
        Ok(replay)
    }
}

impl Replay {
    pub fn now(&self) -> &Position {
        self.positions.last().expect("there is always a start")
    }
}

impl From<Error> for Refusal {
    fn from(_: Error) -> Self {
        Self::Illegal
    }
}
