//! The order of work. It closes in on the gap's home, wherever that is.

use super::cell_set::CellSet;
use super::line_end::LineEnd;
use crate::{Board, Cell, Tile};

/// Cells to fill with their own tiles.
pub enum Goal {
    One(Cell),
    Two(LineEnd),
    LastThree([Cell; 3]),
}

pub struct Job {
    pub goal: Goal,
    /// The cells of all earlier jobs.
    pub finished: CellSet,
}

impl Goal {
    fn cells(&self) -> &[Cell] {
        match self {
            Self::One(cell) => std::slice::from_ref(cell),
            Self::Two(end) => end.homes(),
            Self::LastThree(cells) => cells,
        }
    }
}

impl Job {
    pub fn is_done(&self, board: &Board) -> bool {
        self.goal.cells().iter().all(|&cell| board.tile_at(cell) == Some(Tile::of_home(cell)))
    }
}

pub fn jobs(board: &Board) -> Vec<Job> {
    let mut finished = CellSet::default();
    let job = |goal: Goal| {
        let before = finished;
        finished = goal.cells().iter().copied().fold(before, CellSet::with);
        Job { goal, finished: before }
    };
    goals(board).into_iter().map(job).collect()
}

fn goals(board: &Board) -> Vec<Goal> {
    let (size, home) = (board.size(), board.gap_home());
    let (width, height) = (size.width(), size.height());
    let at = |row, column| Cell(row * width + column);
    // The top left of the square of four that is solved last.
    let (top, left) = (size.row(home).min(height - 2), size.column(home).min(width - 2));

    let mut goals = Vec::new();
    for rows in outside_in(top, height) {
        goals.extend((0..width - 2).map(|column| Goal::One(at(rows[0], column))));
        goals.push(Goal::Two(LineEnd(rows.map(|row| [at(row, width - 2), at(row, width - 1)]))));
    }
    for columns in outside_in(left, width) {
        goals
            .push(Goal::Two(LineEnd(columns.map(|column| [at(top, column), at(top + 1, column)]))));
    }
    let mut square = [at(top, left), at(top, left + 1), at(top + 1, left), at(top + 1, left + 1)];
    square.sort_by_key(|&cell| cell == home);
    goals.push(Goal::LastThree([square[0], square[1], square[2]]));
    goals
}

/// Every line but `kept` and the one after it, each followed by the next two lines inwards.
fn outside_in(kept: u8, lines: u8) -> impl Iterator<Item = [u8; 3]> {
    let before = (0..kept).map(|line| [line, line + 1, line + 2]);
    before.chain((kept + 2..lines).rev().map(|line| [line, line - 1, line - 2]))
}
