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
#[repr(align(8))]
pub struct Placement {
    covered: Cells,
    order: Order,
    pub moves: u8,
}

impl Table {
    /// Slides the group's tile in `from` into `gap`.
    #[inline]
    pub fn slide(&self, before: Placement, from: Cell, gap: Cell) -> Placement {
        let (covered, hop) = shapes::slide(before.covered, from, gap);
        let order = self.shapes.orders.after(before.order, hop);
        let farther = before.moves + 1;
        let differs = self.second_bit(covered, order, from) ^ (farther & 2);
        Placement { covered, order, moves: farther - differs }
    }

    /// Finds the whole distance by walking home. `tiles` holds each one's cell and home.
    pub fn placement(&self, mut tiles: Vec<(Cell, Cell)>, gap: Cell) -> Placement {
        tiles.sort_unstable();
        let covered = tiles.iter().map(|&(cell, _)| bit(cell)).sum();
        let order = orders::number(&tiles.iter().map(|&(_, home)| home).collect::<Vec<_>>());

        // Any count that agrees with the distance in its last two bits tells down from up.
        let last_bits = self.second_bit(covered, order, gap) | self.goal.parity(covered);
        let (mut here, mut gap) = (Placement { covered, order, moves: 128 | last_bits }, gap);
        let mut moves = 0;
        while let Some(step) = self.step_down(here, gap) {
            (here, gap) = step;
            moves += 1;
        }
        Placement { covered, order, moves }
    }

    /// `None` at home, the only place from which every move leads up.
    fn step_down(&self, here: Placement, gap: Cell) -> Option<(Placement, Cell)> {
        let moves = self.shapes.moves(self.shapes.number(here.covered, gap));
        moves
            .map(|(from, to)| (self.slide(here, from, to), from))
            .find(|(next, _)| next.moves < here.moves)
    }

    /// 0 or 2.
    #[inline]
    fn second_bit(&self, covered: Cells, order: Order, gap: Cell) -> u8 {
        let word = self.shapes.number(covered, gap) * self.words + usize::from(order / 64);
        (self.second_bits[word] >> (order % 64) & 1) as u8 * 2
    }
}

impl Goal {
    /// The last bit of the distance: each move takes one tile to the other colour of a chessboard.
    pub fn parity(self, covered: Cells) -> u8 {
        let dark: Cells = if self.size.side() % 2 == 1 { 0xAAAA } else { 0x5A5A };
        ((covered ^ self.shape.covered) & dark).count_ones() as u8 % 2
    }
}
