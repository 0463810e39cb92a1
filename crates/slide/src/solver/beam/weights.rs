//! What makes a position look close to home.
//!
//! The Manhattan distance alone leads a beam to finish the easy tiles first, and to wall in the
//! hard ones. Better to fetch far tiles early, to work from the outside in, and to bring tiles
//! together that will travel together.

use crate::{Board, Cell, Direction, Size};

/// Seven weights for a tile's place, seven for a pair of neighbours, five for a pair that share a
/// line, and two for the gap's place.
/// `cargo xtask slide tune` learns them from random shuffles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights(pub [f32; 21]);

const FIVE: Weights = Weights([
    0.48, 4.71, -2.60, 1.40, 1.76, 0.61, 3.42, // place
    2.50, -0.66, 2.34, 1.50, -0.98, 0.90, 0.66, // neighbours
    4.68, 2.45, 2.80, 0.43, 1.52, // line
    0.94, 0.09, // gap
]);
const NINE: Weights = Weights([
    0.81, 2.76, -1.16, 0.09, 3.12, -0.65, 0.60, // place
    0.27, 1.05, 2.56, 1.53, -0.61, 0.66, 1.59, // neighbours
    -0.35, 1.50, 0.02, 0.49, -0.04, // line
    0.02, -0.90, // gap
]);

impl Weights {
    /// Sizes in between get a blend.
    pub fn for_size(size: Size) -> Self {
        let share = size.area().isqrt().saturating_sub(5) as f32 / 4.0;
        Self(std::array::from_fn(|at| FIVE.0[at] + (NINE.0[at] - FIVE.0[at]) * share))
    }

    /// The cost of the tile of `home` lying in `cell`. The constants only bring the weights to a
    /// like scale, for the tuner's sake.
    pub(super) fn place_cost(&self, board: &Board, home: Cell, cell: Cell) -> f32 {
        let [straight, squared, misplaced, remote, outer, remote_misplaced, outer_misplaced, ..] =
            self.0;
        if home == cell {
            return 0.0;
        }
        let (down, across) = offset(board.size(), home, cell);
        let (steps, crow) = (down.abs() + across.abs(), length(down, across));
        let (remoteness, outerness) = (remoteness(board, home), outerness(board.size(), home));
        let distance = steps + straight * (crow - steps) + squared * crow * crow / 5.0 + misplaced;
        distance * (1.0 + remote * remoteness + outer * outerness)
            + 2.0 * (remote_misplaced * remoteness + outer_misplaced * outerness)
    }

    /// The cost of the tile of `other` lying next to that of `home`, in this direction.
    pub(super) fn pair_cost(&self, board: &Board, home: Cell, other: Cell, way: Direction) -> f32 {
        let [root_error, wrong, swapped, reversed, strangers, linear_error, remote] = self.part(7);
        let (along, aside) = bearing(board.size(), home, other, way);
        let error = (along - 1.0).abs() + aside;
        let cost = root_error * error.sqrt() / 2.0
            + linear_error * error / 5.0
            + strangers * (along.abs() + aside - 1.0).sqrt() / 2.0
            + when(error > 0.0, wrong / 2.0)
            + when(along < 0.0, reversed / 2.0)
            + when(along < 0.0 && aside == 0.0, swapped);
        cost * (1.0 + remote * (remoteness(board, home) + remoteness(board, other)))
    }

    /// The cost of the tile of `other` lying anywhere in this direction from that of `home`.
    pub(super) fn line_cost(&self, size: Size, home: Cell, other: Cell, way: Direction) -> f32 {
        let [swapped, reversed, far_reversed, rivals, strangers] = self.part(14);
        let (along, aside) = bearing(size, home, other, way);
        when(along < 0.0 && aside == 0.0, swapped)
            + when(along < 0.0, (reversed - far_reversed * along / 2.0) / 2.0)
            + when(along == 0.0, rivals / 2.0)
            + strangers * aside.sqrt() / 3.0
    }

    /// The gap has no pairs, so without a cost of its own it would do best among many neighbours.
    pub(super) fn gap_cost(&self, board: &Board, cell: Cell) -> f32 {
        let [crowded, remote] = self.part(19);
        2.0 * crowded * board.size().neighbours(cell).count() as f32
            + 6.0 * remote * remoteness(board, cell)
    }

    fn part<const COUNT: usize>(&self, first: usize) -> [f32; COUNT] {
        std::array::from_fn(|at| self.0[first + at])
    }
}

fn when(is_so: bool, weight: f32) -> f32 {
    if is_so { weight } else { 0.0 }
}

/// Where `other` is from `home`: how far along `way`, and how far aside.
fn bearing(size: Size, home: Cell, other: Cell, way: Direction) -> (f32, f32) {
    let (down, across) = offset(size, home, other);
    match way {
        Direction::Up => (-down, across.abs()),
        Direction::Left => (-across, down.abs()),
        Direction::Right => (across, down.abs()),
        Direction::Down => (down, across.abs()),
    }
}

/// Rows down and columns across.
fn offset(size: Size, from: Cell, to: Cell) -> (f32, f32) {
    let apart = |from: u8, to: u8| f32::from(to) - f32::from(from);
    (apart(size.row(from), size.row(to)), apart(size.column(from), size.column(to)))
}

/// Not `hypot`, whose last digit differs between platforms.
fn length(down: f32, across: f32) -> f32 {
    (down * down + across * across).sqrt()
}

/// How far a home is from the gap's, where every solution ends: 1 for the longer side.
fn remoteness(board: &Board, home: Cell) -> f32 {
    let (down, across) = offset(board.size(), home, board.gap_home());
    length(down, across) / f32::from(board.size().longer_side() - 1)
}

/// 0 in the middle and 1 in a corner.
fn outerness(size: Size, home: Cell) -> f32 {
    let [tall, wide] = [size.height(), size.width()].map(|side| f32::from(side - 1) / 2.0);
    let (down, across) = (f32::from(size.row(home)) - tall, f32::from(size.column(home)) - wide);
    (down * down + across * across) / (tall * tall + wide * wide)
}
