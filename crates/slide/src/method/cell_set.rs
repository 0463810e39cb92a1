use crate::Cell;

#[derive(Clone, Copy, Default)]
pub struct CellSet(u128);

impl CellSet {
    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }
}
