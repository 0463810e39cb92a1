//! How promising a position looks: a cost for each tile's place, for each pair of neighbours, and
//! for each pair in one row or column. A move changes few of these, so a score is only updated.

use parlour_game::Rng;

use super::Weights;
use crate::{Board, Cell, Direction, Size};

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
    cost: i32,
    distance: i16,
}

/// The cost of another tile in each direction: next door, and then anywhere along the line.
type Costs = [i16; 8];

/// A cell whose tile pairs up with a sliding one, and which of the [`Costs`] applies.
#[derive(Clone, Copy)]
struct Partner {
    cell: u8,
    cost: u8,
}

/// Tiles are known by their homes, and `places` and `pairs` have a row for each tile.
pub struct Scorer {
    area: usize,
    places: Vec<Place>,
    pairs: Vec<Costs>,
    /// For each cell, and each of the two ways to slide through it, `partners_each` partners.
    partners: Vec<Partner>,
    partners_each: usize,
}

impl Scorer {
    pub fn new(board: &Board, weights: &Weights) -> Self {
        let (size, gap_home) = (board.size(), board.gap_home());
        let rows = || size.cells().flat_map(|home| size.cells().map(move |other| (home, other)));
        let mut rng = Rng::new(0);
        let place = |(home, cell)| Place {
            hash: rng.next_u64(),
            // Where a tile is, the gap is not.
            cost: ((weights.place_cost(board, home, cell) - weights.gap_cost(board, cell)) * SCALE)
                as i32,
            distance: size.distance(home, cell).into(),
        };
        let pair = |(home, other)| {
            let cost = |at: usize| match Direction::ALL.get(at) {
                _ if home == other || home == gap_home || other == gap_home => 0.0,
                Some(&way) => weights.pair_cost(board, home, other, way),
                None => weights.line_cost(size, home, other, Direction::ALL[at - 4]),
            };
            std::array::from_fn(|at| (cost(at) * SCALE) as i16)
        };
        let both_ways = |cell| [false, true].map(|sideways| partners(size, cell, sideways));
        let partners: Vec<Partner> = size.cells().flat_map(both_ways).flatten().collect();
        Self {
            area: size.area(),
            places: rows().map(place).collect(),
            pairs: rows().map(pair).collect(),
            partners_each: partners.len() / size.area() / 2,
            partners,
        }
    }

    /// What sliding the tile in `from` into `gap` would do.
    #[inline]
    pub fn change(&self, homes: &[Cell], from: Cell, gap: Cell) -> Change {
        let row = homes[from.index()].index() * self.area;
        let pairs = &self.pairs[row..][..self.area];
        let sideways = usize::from(from.0.abs_diff(gap.0) == 1);
        let partners = |cell: Cell| {
            &self.partners[(2 * cell.index() + sideways) * self.partners_each..]
                [..self.partners_each]
        };
        let cost = |partner: &Partner| {
            i32::from(
                pairs[homes[usize::from(partner.cell)].index()][usize::from(partner.cost) % 8],
            )
        };
        let company: i32 =
            partners(gap).iter().zip(partners(from)).map(|(new, old)| cost(new) - cost(old)).sum();
        let (before, after) = (self.places[row + from.index()], self.places[row + gap.index()]);
        Change {
            hash: before.hash ^ after.hash,
            score: after.cost - before.cost + company,
            manhattan: after.distance - before.distance,
        }
    }
}

/// The four neighbours, and the whole line across the slide, since the order along it does not
/// change. Past the edge lies the extra cell of a generation.
fn partners(size: Size, cell: Cell, sideways: bool) -> Vec<Partner> {
    let beyond = Cell(size.area() as u8);
    let beside = Direction::ALL.map(|way| Partner {
        cell: size.neighbour(cell, way).unwrap_or(beyond).0,
        cost: way as u8,
    });
    let across = size.cells().filter_map(|other| {
        let way = size.direction(cell, other)?;
        let is_across = matches!(way, Direction::Up | Direction::Down) == sideways;
        is_across.then_some(Partner { cell: other.0, cost: 4 + way as u8 })
    });
    // On a rectangle the shorter lines are filled up with partners that cost nothing.
    let padding = std::iter::repeat(Partner { cell: beyond.0, cost: 0 });
    let count = beside.len() + usize::from(size.longer_side()) - 1;
    beside.into_iter().chain(across).chain(padding).take(count).collect()
}
