use serde::{Deserialize, Serialize};

use crate::method::Lesson;
use crate::solver::Solution;
use crate::{Board, Move, Par};

/// Each question is answered by the [`Answer`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The next move. Each hint that is followed leaves fewer moves than the one before.
    Hint(Board),
    /// Every move to the end, for "Show me".
    Solution(Board),
    Par(Board),
    /// How far from home each of a game's moves left the player.
    Review {
        start: Board,
        moves: Vec<Move>,
    },
    /// The next step of the method that people use, for "Teach me".
    Lesson(Board),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Hint(Hint),
    Solution(Solution),
    Par(Par),
    Review(Review),
    Lesson(Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Slides a single tile.
    pub mv: Move,
    /// The moves to the end, this one included.
    pub left: Par,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The start, then the position after each move.
    pub points: Vec<Point>,
    /// In order, and never overlapping.
    pub detours: Vec<Detour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// The move counter here, which a push of several tiles raises by several.
    pub played: u32,
    /// The length of a solution from here.
    pub distance: u32,
    /// No solution is shorter.
    pub exact: bool,
}

/// A run of moves that did not lead straight home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detour {
    /// The point where it began: to try again, keep this many of the game's moves.
    pub from: usize,
    /// The point where it ended.
    pub to: usize,
    /// How many moves it added to the game.
    pub wasted: u32,
    /// Otherwise `wasted` is an estimate.
    pub proven: bool,
    /// What the coach would have played at `from`.
    pub better: Option<Move>,
}
