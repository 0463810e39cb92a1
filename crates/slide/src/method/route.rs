//! Shortest paths for the gap, minding one or two tiles and treating the rest as alike.

use super::cell_set::CellSet;
use crate::links::{Links, Trail};
use crate::{Board, Cell, Tile};

/// Where the gap and the tiles that matter are.
#[derive(Clone, Copy)]
pub struct Spot {
    pub gap: Cell,
    pub tiles: [Cell; 2],
}

impl Spot {
    pub fn of(board: &Board, tiles: [Tile; 2]) -> Self {
        let cell = |tile| board.cell_of(tile).expect("the plan skips the gap's home");
        Self { gap: board.gap(), tiles: tiles.map(cell) }
    }

    pub fn with_gap_at(self, gap: Cell) -> Self {
        Self { gap, tiles: self.tiles.map(|cell| if cell == gap { self.gap } else { cell }) }
    }
}

/// Takes one tile to `target` without entering `locked`.
pub fn carry(board: &Board, tile: Tile, target: Cell, locked: CellSet) -> Vec<Cell> {
    shortest(board, [tile; 2], |_, next| !locked.contains(next.gap), |spot| spot.tiles[0] == target)
}

/// Breadth-first search. Of equally short paths it finds the first in the order of directions,
/// so asking again part of the way along gives the rest of the same path.
pub fn shortest(
    board: &Board,
    tiles: [Tile; 2],
    is_allowed: impl Fn(Spot, Spot) -> bool,
    is_goal: impl Fn(Spot) -> bool,
) -> Vec<Cell> {
    let (links, area) = (Links::of(board.size()), board.size().area());
    let mut seen = vec![CellSet::default(); area * area];
    let mut is_new = |Spot { gap, tiles: [first, second] }| {
        let seen = &mut seen[gap.index() * area + first.index()];
        !std::mem::replace(seen, seen.with(second)).contains(second)
    };

    let start = Spot::of(board, tiles);
    is_new(start);
    let mut queue = vec![(start, 0)];
    let mut at = 0;
    loop {
        let (spot, _) = *queue.get(at).expect("every step of the method is possible");
        if is_goal(spot) {
            return path_to(at, &queue);
        }
        for trail in links.onward(Trail::start(spot.gap)) {
            let next = spot.with_gap_at(trail.cell);
            if is_allowed(spot, next) && is_new(next) {
                queue.push((next, at));
            }
        }
        at += 1;
    }
}

fn path_to(mut at: usize, queue: &[(Spot, usize)]) -> Vec<Cell> {
    let mut path = Vec::new();
    while at != 0 {
        let (spot, parent) = queue[at];
        path.push(spot.gap);
        at = parent;
    }
    path.reverse();
    path
}
