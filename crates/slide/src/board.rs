use serde::{Deserialize, Serialize};

use crate::{Cell, Direction, Error, Move, Size, Tile};

/// An arrangement of tiles. Every `Board` can be solved.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: Size,
    gap: Cell,
    /// The home of what lies in each cell. The gap stands in for the tile that was taken out.
    homes: [Cell; Size::MAX_AREA],
}

impl Board {
    /// Panics if `gap_home` is not on the board.
    pub fn solved(size: Size, gap_home: Cell) -> Self {
        assert!(gap_home <= size.last_cell(), "the gap's home is off the board");
        Self { size, gap: gap_home, homes: std::array::from_fn(|index| Cell(index as u8)) }
    }

    /// `homes` holds every cell of `size` once. `None` if that arrangement cannot be solved.
    pub(crate) fn arranged(size: Size, homes: &[Cell], gap: Cell) -> Option<Self> {
        let mut board = Self::solved(size, gap);
        board.homes[..size.area()].copy_from_slice(homes);
        board.is_solvable().then_some(board)
    }

    /// Each slide is one swap and takes the gap one step, so the swaps that sort the board and
    /// the gap's steps to its home must be both even or both odd.
    fn is_solvable(&self) -> bool {
        let mut homes = self.homes;
        let mut swaps = 0;
        for index in 0..self.size.area() {
            while homes[index].index() != index {
                let home = homes[index].index();
                homes.swap(index, home);
                swaps += 1;
            }
        }
        swaps % 2 == self.size.distance(self.gap, self.gap_home()) % 2
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn gap(&self) -> Cell {
        self.gap
    }

    pub fn gap_home(&self) -> Cell {
        self.homes[self.gap.index()]
    }

    pub(crate) fn homes(&self) -> &[Cell] {
        &self.homes[..self.size.area()]
    }

    /// `None` for the gap and for a cell that is off the board.
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        self.homes().get(cell.index()).filter(|_| cell != self.gap).copied().map(Tile::of_home)
    }

    pub fn cell_of(&self, tile: Tile) -> Option<Cell> {
        self.tiles().find_map(|(cell, found)| (found == tile).then_some(cell))
    }

    /// Every tile and where it lies, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size.cells().filter_map(|cell| Some((cell, self.tile_at(cell)?)))
    }

    pub fn is_solved(&self) -> bool {
        self.tiles().all(|(cell, tile)| tile.home() == cell)
    }

    /// The sum of the tiles' distances from home. No solution is shorter, and every solution is
    /// longer by an even number.
    pub fn manhattan(&self) -> u32 {
        self.tiles().map(|(cell, tile)| u32::from(self.size.distance(cell, tile.home()))).sum()
    }

    /// What a tap on `cell` does: nothing, unless it shares a row or column with the gap.
    pub fn move_at(&self, cell: Cell) -> Option<Move> {
        self.tile_at(cell).filter(|_| self.direction_at(cell).is_some()).map(Move)
    }

    /// What an arrow key or a swipe does: one tile slides that way, into the gap.
    pub fn move_towards(&self, direction: Direction) -> Option<Move> {
        self.move_at(self.size.neighbour(self.gap, direction.opposite())?)
    }

    /// The way that the tile in `cell` can slide.
    pub fn direction_at(&self, cell: Cell) -> Option<Direction> {
        self.size.direction(cell, self.gap)
    }

    /// The tiles that a move pushes, starting beside the gap.
    pub fn pushed(&self, Move(tile): Move) -> Result<Vec<Tile>, Error> {
        Ok(self.pushed_cells(tile)?.filter_map(|cell| self.tile_at(cell)).collect())
    }

    pub fn play(&self, Move(tile): Move) -> Result<Self, Error> {
        Ok(self.pushed_cells(tile)?.fold(*self, Self::with_gap_at))
    }

    /// The board after all of `moves`.
    pub fn play_all(&self, moves: &[Move]) -> Result<Self, Error> {
        moves.iter().try_fold(*self, |board, &mv| board.play(mv))
    }

    fn pushed_cells(&self, tile: Tile) -> Result<impl Iterator<Item = Cell>, Error> {
        let size = self.size;
        let last = self.cell_of(tile).ok_or(Error::NoSuchTile(tile))?;
        let outwards = size.direction(self.gap, last).ok_or(Error::NotInLine)?;
        let ray =
            std::iter::successors(Some(self.gap), move |&cell| size.neighbour(cell, outwards));
        Ok(ray.skip(1).take(size.distance(self.gap, last).into()))
    }

    /// The board whose solutions are this one's, played backwards.
    pub(crate) fn inverse(&self) -> Self {
        let mut inverse = Self::solved(self.size, self.gap_home());
        for (cell, home) in self.size.cells().zip(self.homes()) {
            inverse.homes[home.index()] = cell;
        }
        inverse
    }

    /// The single-tile moves that take the gap along `path`.
    pub(crate) fn moves_along(mut self, path: &[Cell]) -> Vec<Move> {
        let slide = |&cell: &Cell| {
            let tile = Tile::of_home(self.homes[cell.index()]);
            self = self.with_gap_at(cell);
            Move(tile)
        };
        path.iter().map(slide).collect()
    }

    /// Slides the tile in `cell`, a neighbour of the gap.
    pub(crate) fn with_gap_at(mut self, cell: Cell) -> Self {
        debug_assert_eq!(self.size.distance(self.gap, cell), 1);
        self.homes.swap(self.gap.index(), cell.index());
        self.gap = cell;
        self
    }
}
