use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Cell;

/// A tile's number: its home cell, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile(pub u8);

/// Pushes this tile one cell towards the gap, and with it every tile in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move(pub Tile);

impl Tile {
    pub fn of_home(home: Cell) -> Self {
        Self(home.0.wrapping_add(1))
    }

    pub fn home(self) -> Cell {
        Cell(self.0.wrapping_sub(1))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
