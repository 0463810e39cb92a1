//! One group's distances from home, in one bit each.
//!
//! A move changes the distance by exactly one, and of the two candidates just one has its second
//! bit set. That bit is all that a table stores, so six tiles take 1.4 MB and stay in the cache.

use std::sync::Arc;

use super::orders::{self, Order};
use super::shapes::{self, Cells, Goal, Shapes, bit};
use crate::Cell;

pub struct Table {
    pub goal: Goal,
    pub shapes: Arc<Shapes>,
    /// For each shape, this many words with a bit for each order.
    pub words: usize,
    pub second_bits: Vec<u64>,
}

/// Where a group's tiles are, and their distance from home.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    covered: Cells,
    order: Order,
    pub moves: u8,
}

/// A move takes three steps, so that a caller can take each for many moves together and the
/// processor waits for all their memory at once.
impl Table {
    /// First, slides the group's tile in `from` into `gap`, and leaves the distance as it was.
    #[inline]
    pub fn slide(&self, before: Placement, from: Cell, gap: Cell) -> Placement {
        let (covered, hop) = shapes::slide(before.covered, from, gap);
        Placement { covered, order: self.shapes.orders.after(before.order, hop), ..before }
    }

    /// Second, finds the placement's shape.
    #[inline]
    pub fn shape(&self, placement: Placement, gap: Cell) -> u16 {
        self.shapes.number(placement.covered, gap) as u16
    }

    /// Third, reads the new distance.
    #[inline]
    pub fn moves(&self, slid: Placement, shape: u16) -> u8 {
        let farther = slid.moves + 1;
        farther - (self.second_bit(slid, shape) ^ (farther & 2))
    }

    /// Finds the whole distance by walking home. `tiles` holds each one's cell and home.
    pub fn placement(&self, mut tiles: Vec<(Cell, Cell)>, gap: Cell) -> Placement {
        tiles.sort_unstable();
        let covered = tiles.iter().map(|&(cell, _)| bit(cell)).sum();
        let order = orders::number(&tiles.iter().map(|&(_, home)| home).collect::<Vec<_>>());
        let start = Placement { covered, order, moves: 0 };

        // Any count that agrees with the distance in its last two bits tells down from up.
        let shape = self.shape(start, gap);
        let last_bits = self.second_bit(start, shape) | self.goal.parity(covered);
        let first = (Placement { moves: 128 | last_bits, ..start }, shape);
        let walk = std::iter::successors(Some(first), |&(here, shape)| self.step_down(here, shape));
        Placement { moves: walk.skip(1).count() as u8, ..start }
    }

    /// `None` at home, the only place from which every move leads up.
    fn step_down(&self, here: Placement, shape: u16) -> Option<(Placement, u16)> {
        self.shapes.moves(shape.into()).find_map(|(from, gap)| {
            let slid = self.slide(here, from, gap);
            let shape = self.shape(slid, from);
            let moves = self.moves(slid, shape);
            (moves < here.moves).then_some((Placement { moves, ..slid }, shape))
        })
    }

    /// 0 or 2.
    #[inline]
    fn second_bit(&self, Placement { order, .. }: Placement, shape: u16) -> u8 {
        let word = usize::from(shape) * self.words + usize::from(order / 64);
        (self.second_bits[word] >> (order % 64) & 1) as u8 * 2
    }
}

impl Goal {
    /// The last bit of the distance: each move takes one tile to the other colour of a chessboard.
    pub fn parity(self, covered: Cells) -> u8 {
        ((covered ^ self.shape.covered) & self.dark).count_ones() as u8 % 2
    }
}
