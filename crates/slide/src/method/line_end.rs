//! The trick for the last two tiles of a row or column, here 3 and 4:
//!
//! ```text
//! 1 2 . .      1 2 . 3      1 2 . 3      1 2 3 4
//! . . . .      . . . .      . . . 4      . . . .
//!               park        line up      turn in
//! ```

use super::cell_set::CellSet;
use super::route::{self, Spot};
use super::step::{Line, Pair, Step, Task};
use crate::{Board, Cell, Tile};

/// The last two cells of a line, then the same two of each of the next two lines inwards.
#[derive(Clone, Copy)]
pub struct LineEnd(pub [[Cell; 2]; 3]);

impl LineEnd {
    pub fn homes(&self) -> &[Cell; 2] {
        &self.0[0]
    }

    fn tiles(self) -> [Tile; 2] {
        self.homes().map(Tile::of_home)
    }

    fn pair(self) -> Pair {
        let [first, second] = self.tiles();
        let line = if self.nook().0 + 1 == self.corner().0 { Line::Row } else { Line::Column };
        Pair { line, first, second }
    }

    /// The first tile's home, which is a dead end while the corner is taken.
    fn nook(self) -> Cell {
        self.0[0][0]
    }

    fn corner(self) -> Cell {
        self.0[0][1]
    }

    fn behind_corner(self) -> Cell {
        self.0[1][1]
    }

    fn contains(self, cell: Cell) -> bool {
        self.0.as_flattened().contains(&cell)
    }

    /// The first tile is parked, and the second can be fetched without moving it.
    fn is_parked(self, Spot { gap, tiles: [first, second] }: Spot) -> bool {
        let shut_in = second == self.nook() || (gap == self.nook() && second == self.0[1][0]);
        first == self.corner() && !shut_in
    }

    /// The task runs until another step takes over, or both tiles are home.
    pub fn task(self, board: &Board, locked: CellSet) -> Task {
        let step = self.step(board, locked).expect("the job is not done");
        let mut task = self.whole_task(step, board, locked);
        let mut board = *board;
        let ends_step = |&cell: &Cell| {
            board = board.with_gap_at(cell);
            self.step(&board, locked) != Some(step)
        };
        if let Some(last) = task.path.iter().position(ends_step) {
            task.path.truncate(last + 1);
        }
        task
    }

    fn step(self, board: &Board, locked: CellSet) -> Option<Step> {
        let spot = Spot::of(board, self.tiles());
        let [first, second] = spot.tiles;
        let half_turned = first == self.nook() && spot.gap == self.corner();
        let crowded = [spot.gap, first, second].into_iter().all(|cell| self.contains(cell));
        let parking_works = || {
            let path = route::carry(board, self.tiles()[0], self.corner(), locked);
            self.is_parked(path.into_iter().fold(spot, Spot::with_gap_at))
        };
        if spot.tiles == *self.homes() {
            None
        } else if second == self.behind_corner() && (first == self.corner() || half_turned) {
            Some(Step::TurnIn(self.pair()))
        } else if self.is_parked(spot) {
            Some(Step::LineUp(self.pair()))
        } else if first == self.corner() || (crowded && !parking_works()) {
            Some(Step::Untangle(self.pair()))
        } else {
            Some(Step::Park(self.pair()))
        }
    }

    fn whole_task(self, step: Step, board: &Board, locked: CellSet) -> Task {
        let [first, second] = self.tiles();
        let carry =
            |tile, target, locked| (tile, target, route::carry(board, tile, target, locked));
        let (tile, target, path) = match step {
            Step::LineUp(_) => carry(second, self.behind_corner(), locked.with(self.corner())),
            Step::Untangle(_) => (second, self.behind_corner(), self.untangle(board, locked)),
            Step::TurnIn(_) => (first, self.nook(), self.turn_in(board, locked)),
            _ => carry(first, self.corner(), locked),
        };
        Task { step, tile, target, path }
    }

    /// Once inside the six cells the gap stays there, where any tangle can be undone.
    fn untangle(self, board: &Board, locked: CellSet) -> Vec<Cell> {
        let is_allowed = |spot: Spot, next: Spot| {
            self.contains(next.gap) || !(self.contains(spot.gap) || locked.contains(next.gap))
        };
        route::shortest(board, self.tiles(), is_allowed, |spot| self.is_parked(spot))
    }

    /// The two tiles move only into their homes.
    fn turn_in(self, board: &Board, locked: CellSet) -> Vec<Cell> {
        let homes = *self.homes();
        let is_allowed = |spot: Spot, next: Spot| {
            let stays_or_arrives =
                |at: usize| [spot.tiles[at], homes[at]].contains(&next.tiles[at]);
            !locked.contains(next.gap) && stays_or_arrives(0) && stays_or_arrives(1)
        };
        route::shortest(board, self.tiles(), is_allowed, |spot| spot.tiles == homes)
    }
}
