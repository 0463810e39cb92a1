//! A lower bound that needs no tables: Manhattan distance with linear conflicts.
//!
//! Tiles in their home row cannot pass one another within it. Those that stay in the row must be
//! in order already, and each of the others leaves and comes back: two moves that the Manhattan
//! distance does not count. Likewise for columns, whose extra moves go the other way.

use super::ida::{Bound, Budget, Node, Step};
use crate::{Board, Cell, Size};

pub struct Conflicts;

#[derive(Clone, Copy)]
enum Line {
    Row(u8),
    Column(u8),
}

impl Bound for Conflicts {
    type State = (Board, u32);

    const BATCH: usize = 64;

    fn start(&self, board: &Board) -> (Board, u32) {
        let size = board.size();
        let lines = (0..size.height()).map(Line::Row).chain((0..size.width()).map(Line::Column));
        (*board, board.manhattan() + lines.map(|line| line.extra_moves(board)).sum::<u32>())
    }

    fn moves_left(&(_, moves): &(Board, u32)) -> u32 {
        moves
    }

    fn promise(state: &(Board, u32)) -> u32 {
        Self::moves_left(state)
    }

    fn take(
        &mut self,
        steps: &[Step],
        parents: &[Node<Self::State>],
        budget: Budget,
        children: &mut Vec<Node<Self::State>>,
    ) {
        let child = |&step: &Step| Node {
            state: slide(&parents[usize::from(step.parent)].state, step.trail.cell),
            step,
        };
        children.extend(steps.iter().map(child).filter(|child| child.state.1 <= budget.moves_left));
    }
}

/// Slides the tile in `from` into the gap.
fn slide((before, moves): &(Board, u32), from: Cell) -> (Board, u32) {
    let (size, gap, home) = (before.size(), before.gap(), before.homes()[from.index()]);
    let board = before.with_gap_at(from);
    let moves = moves + u32::from(size.distance(gap, home)) - u32::from(size.distance(from, home));

    // Only a tile that enters or leaves its home line changes the order there.
    let sideways = from.0.abs_diff(gap.0) == 1;
    let line = if sideways { Line::Column(size.column(home)) } else { Line::Row(size.row(home)) };
    if line.holds(size, from) || line.holds(size, gap) {
        (board, moves + line.extra_moves(&board) - line.extra_moves(before))
    } else {
        (board, moves)
    }
}

impl Line {
    fn holds(self, size: Size, cell: Cell) -> bool {
        match self {
            Self::Row(row) => size.row(cell) == row,
            Self::Column(column) => size.column(cell) == column,
        }
    }

    fn extra_moves(self, board: &Board) -> u32 {
        let size = board.size();
        let cell = |along| match self {
            Self::Row(row) => size.cell(row, along),
            Self::Column(column) => size.cell(along, column),
        };
        let homes =
            (0..size.longer_side()).filter_map(|along| Some(board.tile_at(cell(along)?)?.home()));

        // Patience sorting, a bit for the top of each pile: the piles count the longest run in
        // order, and a tile that covers another is one more that has to leave.
        let (mut tops, mut leaving) = (0u128, 0);
        for home in homes.filter(|&home| self.holds(size, home)) {
            let greater = tops >> home.0 << home.0;
            leaving += u32::from(greater != 0);
            tops ^= (greater & greater.wrapping_neg()) | 1 << home.0;
        }
        2 * leaving
    }
}
