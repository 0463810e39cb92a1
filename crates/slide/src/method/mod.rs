//! The way people solve the puzzle: rows from the outside in until two are left, then those two
//! column by column, then one turn of the last four cells.
//!
//! It takes about three times as many moves as needed, but it always finishes. The next step
//! depends on the board alone, so a lesson stays the same while the player follows it.

mod line_end;
mod plan;
mod route;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Move, Tile};
use plan::{Goal, Job};

/// The next thing to do, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub step: Step,
    /// The tile to watch.
    pub tile: Tile,
    /// Where it is heading, which in the end-of-row trick is not its home.
    pub target: Cell,
    /// Single-tile moves, at least one, after which the next lesson begins.
    pub moves: Vec<Move>,
    pub why: String,
    /// The cells that are finished, and that the method will not touch again.
    pub finished: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Walk one tile home.
    Place,
    /// The last two of a row or column go in together. First, one waits in the other's home.
    Park,
    /// The second is in the way, and must be let out.
    Untangle,
    /// The second lines up behind the first.
    LineUp,
    /// Both turn the corner into their homes.
    TurnIn,
    /// The last three tiles go round until they are home.
    Finish,
}

/// A step and the gap's path through it.
struct Task {
    step: Step,
    tile: Tile,
    target: Cell,
    path: Vec<Cell>,
}

/// `None` for a solved board.
pub fn lesson(board: &Board) -> Option<Lesson> {
    let job = plan::jobs(board).into_iter().find(|job| !job.is_done(board))?;
    let Task { step, tile, target, path } = task(board, &job);
    let why = why(step, tile, &job.goal);
    let finished = board.size().cells().filter(|&cell| job.finished.contains(cell)).collect();
    Some(Lesson { step, tile, target, moves: board.moves_along(&path), why, finished })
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

fn why(step: Step, tile: Tile, goal: &Goal) -> String {
    let (line, [first, second]) = match goal {
        Goal::Two(end) => (end.line_name(), end.tiles()),
        Goal::One(_) | Goal::LastThree(_) => ("row", [tile; 2]),
    };
    match step {
        Step::Place => format!(
            "Walk {tile} home by circling the gap round in front of it, because a row built in \
             order never has to be touched again."
        ),
        Step::Park => format!(
            "The last two tiles of a {line} cannot go in one at a time, so park {first} where \
             {second} belongs."
        ),
        Step::Untangle => format!(
            "With {first} parked, {second} would be shut in beside it, so circle the six cells at \
             the end of the {line} to let {second} out."
        ),
        Step::LineUp => format!(
            "Leave {first} parked and bring {second} up behind it, so that the two can turn the \
             corner together."
        ),
        Step::TurnIn => format!(
            "Take the gap round to where {first} belongs, then slide {first} in and {second} \
             after it, which finishes the {line}."
        ),
        Step::Finish => "The last three tiles are already in the right order, so turn them round \
                         their square until they are home."
            .to_owned(),
    }
}
