use super::MAX_CELLS;
use crate::{Cell, Size};

/// One of the eight ways to turn or mirror a square. None changes how far a board is from home.
#[derive(Clone, Copy)]
pub struct Symmetry([Cell; MAX_CELLS]);

impl Symmetry {
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let side = size.side();
        (0..8).map(move |kind| {
            let mirror = |bit: u8, line| if kind & bit == 0 { line } else { side - 1 - line };
            let mut images = [Cell(0); MAX_CELLS];
            for cell in size.cells() {
                let (row, column) = (mirror(1, size.row(cell)), mirror(2, size.column(cell)));
                let (row, column) = if kind & 4 == 0 { (row, column) } else { (column, row) };
                images[cell.index()] = Cell(row * side + column);
            }
            Self(images)
        })
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> Cell {
        self.0[cell.index() % MAX_CELLS]
    }
}
