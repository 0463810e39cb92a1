//! The frame that the tiles slide in.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Error;

/// The number of cells along one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

/// A place on the board, counted row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Size {
    pub const THREE: Self = Self(3);
    pub const FOUR: Self = Self(4);
    pub const ALL: [Self; 7] = [Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];
    pub(crate) const MAX_AREA: usize = 81;

    pub fn new(side: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.0 == side)
    }

    pub fn side(self) -> u8 {
        self.0
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.0 * self.0)
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.0 * self.0).map(Cell)
    }

    /// The bottom right corner.
    pub fn last_cell(self) -> Cell {
        Cell(self.0 * self.0 - 1)
    }

    pub fn cell(self, row: u8, column: u8) -> Option<Cell> {
        (row < self.0 && column < self.0).then(|| Cell(row * self.0 + column))
    }

    pub fn row(self, cell: Cell) -> u8 {
        cell.0 / self.0
    }

    pub fn column(self, cell: Cell) -> u8 {
        cell.0 % self.0
    }

    /// `None` at the edge: rows do not wrap round.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (row, column) = (self.row(cell), self.column(cell));
        match direction {
            Direction::Up => self.cell(row.checked_sub(1)?, column),
            Direction::Left => self.cell(row, column.checked_sub(1)?),
            Direction::Right => self.cell(row, column + 1),
            Direction::Down => self.cell(row + 1, column),
        }
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// Rows apart plus columns apart.
    pub fn distance(self, from: Cell, to: Cell) -> u8 {
        self.row(from).abs_diff(self.row(to)) + self.column(from).abs_diff(self.column(to))
    }

    /// `None` unless the cells differ and share a row or a column.
    pub fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (self.row(to).cmp(&self.row(from)), self.column(to).cmp(&self.column(from))) {
            (Less, Equal) => Some(Direction::Up),
            (Equal, Less) => Some(Direction::Left),
            (Equal, Greater) => Some(Direction::Right),
            (Greater, Equal) => Some(Direction::Down),
            _ => None,
        }
    }
}

impl Cell {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "left", "right", "down"][*self as usize])
    }
}

impl TryFrom<u8> for Size {
    type Error = Error;

    fn try_from(side: u8) -> Result<Self, Error> {
        Self::new(side).ok_or(Error::UnsupportedSize(side.into()))
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.0
    }
}
