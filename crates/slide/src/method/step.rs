use serde::{Deserialize, Serialize};

use crate::{Cell, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Walk one tile home.
    Place,
    /// The last two of a row or column go in together. First, one waits in the other's home.
    Park(Pair),
    /// The second is in the way, and must be let out.
    Untangle(Pair),
    /// The second lines up behind the first.
    LineUp(Pair),
    /// Both turn the corner into their homes.
    TurnIn(Pair),
    /// The last three tiles go round until they are home.
    Finish,
}

/// The last two tiles of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub line: Line,
    pub first: Tile,
    pub second: Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Row,
    Column,
}

/// A step and the gap's path through it.
pub struct Task {
    pub step: Step,
    pub tile: Tile,
    pub target: Cell,
    pub path: Vec<Cell>,
}
