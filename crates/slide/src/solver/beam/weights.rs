use super::{Beam, Ending};
use crate::{Board, Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights(pub [f32; 14]);

const SMALL: Weights =
    Weights([0.3, 0.1, 0.0, 0.3, 0.0, 0.0, 0.3, 0.0, 0.3, 0.0, 0.0, 0.0, 0.0, 0.0]);
const LARGE: Weights = Weights([
    1.31, 1.26, -0.72, -0.09, 1.33, -0.60, -0.11, 0.43, 1.26, 0.67, 0.04, 0.88, 0.45, 0.20,
]);

impl Weights {
    pub fn for_size(size: Size) -> Self {
        let large = f32::from(size.side().saturating_sub(5)) / 4.0;
        Self(std::array::from_fn(|at| SMALL.0[at] + (LARGE.0[at] - SMALL.0[at]) * large))
    }

    /// The length of the solution that one beam finds with these weights.
    pub fn trial(&self, board: Board, width: usize) -> usize {
        let mut beam = Beam::new(board, width, self);
        loop {
            match beam.advance(u32::MAX, &mut 0) {
                Some(Ending::Solved(path)) => return path.len(),
                Some(Ending::Beaten) => return crate::method::path(board).len(),
                None => {}
            }
        }
    }

    pub(super) fn place_cost(&self, board: &Board, home: Cell, cell: Cell) -> f32 {
        let w = self.0;
        let (down, across) = offset(board.size(), home, cell);
        let d = down.abs() + across.abs();
        let e = (down * down + across * across).sqrt();
        let away = d.min(1.0);
        let base = d + w[0] * (e - d) + w[1] * e * e * 0.2 + w[2] * away;
        let r = remoteness(board, home);
        base * (1.0 + w[3] * r + w[4] * outerness(board, home))
            + w[5] * away * r * 2.0
            + w[13] * away * outerness(board, home) * 2.0
    }

    pub(super) fn pair_cost(&self, board: &Board, home: Cell, other: Cell, way: Direction) -> f32 {
        let w = self.0;
        let (down, across) = offset(board.size(), home, other);
        let (along, aside) = match way {
            Direction::Up => (-down, across),
            Direction::Left => (-across, down),
            Direction::Right => (across, down),
            Direction::Down => (down, across),
        };
        let err = (along - 1.0).abs() + aside.abs();
        let apart = along.abs() + aside.abs() - 1.0;
        let flag = |b: bool| f32::from(u8::from(b));
        let base = w[6] * err.sqrt() * 0.5
            + w[7] * err.min(1.0) * 0.5
            + w[8] * flag(along < 0.0 && aside == 0.0)
            + w[9] * flag(along < 0.0) * 0.5
            + w[10] * apart.sqrt() * 0.5
            + w[11] * err * 0.2;
        base * (1.0 + w[12] * (remoteness(board, home) + remoteness(board, other)))
    }
}

fn offset(size: Size, from: Cell, to: Cell) -> (f32, f32) {
    let along =
        |line: fn(Size, Cell) -> u8| f32::from(line(size, to)) - f32::from(line(size, from));
    (along(Size::row), along(Size::column))
}

fn remoteness(board: &Board, home: Cell) -> f32 {
    let (down, across) = offset(board.size(), home, board.gap_home());
    (down * down + across * across).sqrt() / f32::from(board.size().side() - 1)
}

fn outerness(board: &Board, home: Cell) -> f32 {
    let (down, across) = offset(board.size(), Cell(0), home);
    let half = f32::from(board.size().side() - 1) / 2.0;
    ((down - half).powi(2) + (across - half).powi(2)) / (2.0 * half * half)
}
