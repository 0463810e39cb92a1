//! Additive pattern databases: the lower bound for 3×3 and 4×4.
//!
//! The tiles are split into groups. A table gives the fewest moves of a group's own tiles that
//! take them home if all other tiles slide for nothing. No move is counted by two groups, so
//! the sum is a lower bound, and so is the greatest sum over several splits.

mod build;
mod orders;
mod shapes;
mod splits;
mod symmetry;
mod table;
mod tables;

use std::sync::Arc;

use super::ida::Bound;
use crate::{Board, Cell, Size};
use splits::{GROUPS, SPLITS};
use symmetry::Symmetry;
use table::{Placement, Table};
pub use tables::Tables;

const MAX_CELLS: usize = 16;

/// Whether there are tables for this size.
pub fn cover(size: Size) -> bool {
    size.area() <= MAX_CELLS
}

/// Tiles that are counted together.
struct Group {
    table: Arc<Table>,
    /// Turns the board so that the group's homes are those of the table.
    view: Symmetry,
}

pub struct Patterns {
    groups: Vec<Group>,
    /// For each tile, by its home, its group in each split.
    groups_of: [[u8; SPLITS]; MAX_CELLS],
}

#[derive(Clone, Copy)]
pub struct State {
    /// The home of each cell's tile, four bits a cell.
    homes: u64,
    placements: [Placement; SPLITS * GROUPS],
    sums: [u8; SPLITS],
}

impl Patterns {
    /// `None` until every table that the board needs is built; each call builds a little more.
    pub fn prepare(board: &Board, tables: &Tables, work: &mut u64) -> Option<Self> {
        let mut patterns = Self { groups: Vec::new(), groups_of: Default::default() };
        for (split, homes) in splits::groups(board.size(), board.gap_home()) {
            let (goal, view) = shapes::Goal::standard(board.size(), &homes, board.gap_home());
            for home in homes {
                patterns.groups_of[home.index()][split] = patterns.groups.len() as u8;
            }
            patterns.groups.push(Group { table: tables.get_or_build(goal, work)?, view });
        }
        Some(patterns)
    }
}

impl Bound for Patterns {
    type State = State;

    fn start(&self, board: &Board) -> State {
        let mut state = State { homes: 0, placements: Default::default(), sums: [0; SPLITS] };
        let mut members = vec![Vec::new(); self.groups.len()];
        for (cell, tile) in board.tiles() {
            state.homes |= u64::from(tile.home().0) << (4 * cell.0);
            for (split, group) in self.groups_of[tile.home().index()].into_iter().enumerate() {
                members[usize::from(group)].push((split, cell, tile.home()));
            }
        }
        for (index, (Group { table, view }, members)) in self.groups.iter().zip(members).enumerate()
        {
            let tiles = members.iter().map(|&(_, cell, home)| (view.of(cell), view.of(home)));
            state.placements[index] = table.placement(tiles.collect(), view.of(board.gap()));
            state.sums[members[0].0] += state.placements[index].moves;
        }
        state
    }

    #[inline]
    fn slide(&self, state: &mut State, from: Cell, gap: Cell) {
        let home = state.homes >> (4 * from.0) & 15;
        state.homes ^= home << (4 * from.0) | home << (4 * gap.0);
        for (sum, index) in state.sums.iter_mut().zip(self.groups_of[home as usize]) {
            let Group { table, view } = &self.groups[usize::from(index)];
            let placement = &mut state.placements[usize::from(index)];
            let after = table.slide(*placement, view.of(from), view.of(gap));
            *sum = *sum + after.moves - placement.moves;
            *placement = after;
        }
    }

    #[inline]
    fn moves_left(state: &State) -> u32 {
        state.sums.into_iter().fold(0, u8::max).into()
    }
}
