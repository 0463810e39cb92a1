//! The way people solve the puzzle: rows from the outside in until two are left, then those two
//! column by column, then one turn of the last four cells.
//!
//! It takes about three times as many moves as needed, but it always finishes. The next step
//! depends on the board alone, so a lesson stays the same while the player follows it.

mod cell_set;
mod line_end;
mod plan;
mod route;
mod step;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Move, Tile};
use plan::{Goal, Job};
use step::Task;
pub use step::{Line, Pair, Step};

/// The next thing to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub step: Step,
    /// The tile to watch.
    pub tile: Tile,
    /// Where it is heading, which in the end-of-row trick is not its home.
    pub target: Cell,
    /// Single-tile moves, at least one, after which the next lesson begins.
    pub moves: Vec<Move>,
    /// The cells that are finished, and that the method will not touch again.
    pub finished: Vec<Cell>,
}

/// `None` for a solved board.
pub fn lesson(board: &Board) -> Option<Lesson> {
    let job = plan::jobs(board).into_iter().find(|job| !job.is_done(board))?;
    let Task { step, tile, target, path } = task(board, &job);
    let finished = board.size().cells().filter(|&cell| job.finished.contains(cell)).collect();
    Some(Lesson { step, tile, target, moves: board.moves_along(&path), finished })
}

/// The gap's path through every lesson.
pub(crate) fn path(mut board: Board) -> Vec<Cell> {
    let mut path = Vec::new();
    for job in plan::jobs(&board) {
        while !job.is_done(&board) {
            for cell in task(&board, &job).path {
                board = board.with_gap_at(cell);
                path.push(cell);
            }
        }
    }
    path
}

fn task(board: &Board, job: &Job) -> Task {
    match job.goal {
        Goal::One(target) => {
            let tile = Tile::of_home(target);
            let path = route::carry(board, tile, target, job.finished);
            Task { step: Step::Place, tile, target, path }
        }
        Goal::Two(end) => end.task(board, job.finished),
        Goal::LastThree([first, second, _]) => {
            let path = route::shortest(
                board,
                [first, second].map(Tile::of_home),
                |_, next| !job.finished.contains(next.gap),
                |spot| spot.tiles == [first, second] && spot.gap == board.gap_home(),
            );
            let Move(tile) = *board.moves_along(&path).last().expect("the job is not done");
            Task { step: Step::Finish, tile, target: tile.home(), path }
        }
    }
}
