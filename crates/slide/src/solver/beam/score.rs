//! How promising a position looks: a cost for each tile's place and for each pair of neighbours.
//! A move changes few of these, so a score is only ever updated.

use parlour_game::Rng;

use super::Weights;
use crate::{Board, Cell, Direction};

/// Points for one move's worth of cost.
const SCALE: f32 = 32.0;

pub struct Change {
    pub hash: u64,
    pub score: i32,
    pub manhattan: i16,
}

/// One tile in one cell.
#[derive(Clone, Copy)]
struct Place {
    hash: u64,
    cost: i16,
    distance: i16,
}

/// Tiles are known by their homes, and each table has a row for each tile.
pub struct Scorer {
    area: usize,
    places: Vec<Place>,
    /// The cost of another tile lying in each direction.
    pairs: Vec<[i16; 4]>,
    /// The cell in each direction; past the edge, the extra cell of a generation.
    around: Vec<[u8; 4]>,
}

impl Scorer {
    pub fn new(board: &Board, weights: &Weights) -> Self {
        let (size, gap_home) = (board.size(), board.gap_home());
        let points = |cost: f32| (cost * SCALE) as i16;
        let rows = || size.cells().flat_map(|home| size.cells().map(move |other| (home, other)));
        let mut rng = Rng::new(0);
        let place = |(home, cell)| Place {
            hash: rng.next_u64(),
            cost: points(weights.place_cost(board, home, cell)),
            distance: size.distance(home, cell).into(),
        };
        let pair = |(home, other)| {
            let counts = home != other && home != gap_home && other != gap_home;
            let cost = |direction| weights.pair_cost(board, home, other, direction);
            Direction::ALL.map(|direction| if counts { points(cost(direction)) } else { 0 })
        };
        let beyond = Cell(size.area() as u8);
        let around = |cell| Direction::ALL.map(|way| size.neighbour(cell, way).unwrap_or(beyond).0);
        Self {
            area: size.area(),
            places: rows().map(place).collect(),
            pairs: rows().map(pair).collect(),
            around: size.cells().map(around).collect(),
        }
    }

    /// What sliding the tile in `from` into `gap` would do.
    #[inline]
    pub fn change(&self, homes: &[Cell], from: Cell, gap: Cell) -> Change {
        let row = homes[from.index()].index() * self.area;
        let company = |cell: Cell| -> i32 {
            let cost = |(direction, &neighbour): (usize, &u8)| {
                i32::from(self.pairs[row + homes[usize::from(neighbour)].index()][direction])
            };
            self.around[cell.index()].iter().enumerate().map(cost).sum()
        };
        let (before, after) = (self.places[row + from.index()], self.places[row + gap.index()]);
        Change {
            hash: before.hash ^ after.hash,
            score: i32::from(after.cost) - i32::from(before.cost) + company(gap) - company(from),
            manhattan: after.distance - before.distance,
        }
    }
}
