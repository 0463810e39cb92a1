//! The tables' bound on one board, kept up to date for a batch of moves at a time.
//!
//! Nearly all the time goes in waiting for memory. So each read from a big table has a short loop
//! of its own, with nothing that depends on the result, and the waits overlap.

use std::sync::Arc;

use super::seen::Seen;
use super::shapes::Goal;
use super::splits::{self, GROUPS, SPLITS};
use super::symmetry::Symmetry;
use super::table::{Placement, Table};
use super::{MAX_CELLS, Tables};
use crate::solver::ida::{Bound, Budget, Node, Step};
use crate::solver::keep_if;
use crate::{Board, Cell};

/// A tile's group in one split.
#[derive(Clone)]
struct Group {
    /// Within the split.
    number: usize,
    table: Arc<Table>,
    /// Turns the board so that the group's homes are those of the table.
    view: Symmetry,
}

pub struct Patterns {
    /// For each split, the group of each tile by its home.
    splits: Vec<[Group; MAX_CELLS]>,
    seen: Seen,
    probes: Vec<Probe>,
}

#[derive(Clone, Copy)]
pub struct State {
    /// The home of what lies in each cell, four bits a cell.
    homes: u64,
    placements: [[Placement; GROUPS]; SPLITS],
    sums: [u8; SPLITS],
}

/// A step that is being looked up.
#[derive(Clone, Copy)]
struct Probe {
    homes: u64,
    step: Step,
    /// Of the tile that slides.
    home: u8,
    /// Of that tile's group in each split.
    placements: [Placement; SPLITS],
    sums: [u8; SPLITS],
    shape: u16,
    is_new: bool,
}

impl Patterns {
    /// `None` until every table that the board needs is built; each call builds a little more.
    pub fn prepare(board: &Board, tables: &Tables, work: &mut u64) -> Option<Self> {
        let (size, gap_home) = (board.size(), board.gap_home());
        let split = |groups: Vec<Vec<Cell>>| {
            let group = |(number, homes): (usize, &Vec<Cell>)| {
                let (goal, view) = Goal::standard(size, homes, gap_home);
                Some(Group { number, table: tables.get_or_build(goal, work)?, view })
            };
            let ready: Vec<Group> = groups.iter().enumerate().map(group).collect::<Option<_>>()?;
            // The gap never slides, so any group will do for it.
            let number = |home| groups.iter().position(|homes| homes.contains(&home)).unwrap_or(0);
            Some(std::array::from_fn(|home| ready[number(Cell(home as u8))].clone()))
        };
        let splits = splits::of(size, gap_home).into_iter().map(split).collect::<Option<_>>()?;
        Some(Self { splits, seen: Seen::default(), probes: Vec::new() })
    }

    /// Drops the probes that one split puts more than `moves_left` from home.
    fn sift(&mut self, split: usize, parents: &[Node<State>], moves_left: u32) {
        let groups = &self.splits[split];
        let group = |probe: &Probe| &groups[usize::from(probe.home) % MAX_CELLS];
        for probe in &mut self.probes {
            let (Group { number, table, view }, Step { parent, gap, trail }) =
                (group(probe), probe.step);
            let before = parents[usize::from(parent)].state.placements[split][*number];
            probe.placements[split] = table.slide(before, view.of(trail.cell), view.of(gap));
        }
        for probe in &mut self.probes {
            let Group { table, view, .. } = group(probe);
            probe.shape = table.shape(probe.placements[split], view.of(probe.step.trail.cell));
        }
        for probe in &mut self.probes {
            let slid = probe.placements[split];
            let moves = group(probe).table.moves(slid, probe.shape);
            probe.placements[split].moves = moves;
            probe.sums[split] = probe.sums[split] + moves - slid.moves;
        }
        keep_if(&mut self.probes, |probe| u32::from(probe.sums[split]) <= moves_left);
    }

    fn drop_repeats(&mut self, moves_left: u32) {
        for probe in &mut self.probes {
            probe.is_new = !self.seen.has(probe.homes, moves_left);
        }
        // Two ways to one position often meet within a batch.
        keep_if(&mut self.probes, |probe| probe.is_new & self.seen.insert(probe.homes, moves_left));
    }
}

impl Probe {
    #[inline]
    fn new(step: Step, parent: &State) -> Self {
        let (from, gap) = (4 * step.trail.cell.0, 4 * step.gap.0);
        let home = parent.homes >> from & 15;
        let swap = home ^ (parent.homes >> gap & 15);
        Self {
            homes: parent.homes ^ swap << from ^ swap << gap,
            step,
            home: home as u8,
            placements: Default::default(),
            sums: parent.sums,
            shape: 0,
            is_new: true,
        }
    }
}

impl Bound for Patterns {
    type State = State;

    const BATCH: usize = 1024;

    fn start(&self, board: &Board) -> State {
        let homes =
            board.homes().iter().rev().fold(0, |homes, home| homes << 4 | u64::from(home.0));
        let placement = |groups: &[Group; MAX_CELLS], number: usize| {
            let tiles = board.tiles().map(|(cell, tile)| (cell, tile.home()));
            let members: Vec<_> =
                tiles.filter(|(_, home)| groups[home.index()].number == number).collect();
            let Group { table, view, .. } = &groups[members.first()?.1.index()];
            let viewed = members.iter().map(|&(cell, home)| (view.of(cell), view.of(home)));
            Some(table.placement(viewed.collect(), view.of(board.gap())))
        };
        let placements: [[Placement; GROUPS]; SPLITS] = std::array::from_fn(|split| {
            std::array::from_fn(|number| placement(&self.splits[split], number).unwrap_or_default())
        });
        let sums = placements.map(|split| split.iter().map(|placement| placement.moves).sum());
        State { homes, placements, sums }
    }

    fn moves_left(state: &State) -> u32 {
        state.sums.into_iter().fold(0, u8::max).into()
    }

    fn promise(state: &State) -> u32 {
        state.sums.into_iter().map(u32::from).sum()
    }

    fn take(
        &mut self,
        steps: &[Step],
        parents: &[Node<State>],
        budget: Budget,
        children: &mut Vec<Node<State>>,
    ) {
        let parent = |step: Step| &parents[usize::from(step.parent)].state;
        self.probes.clear();
        self.probes.extend(steps.iter().map(|&step| Probe::new(step, parent(step))));
        for split in 0..SPLITS {
            self.sift(split, parents, budget.moves_left);
        }
        self.seen.prepare(budget.length, steps.len());
        self.drop_repeats(budget.moves_left);

        children.extend(self.probes.iter().map(|&Probe { homes, step, sums, .. }| Node {
            state: State { homes, sums, placements: parent(step).placements },
            step,
        }));
        for (child, probe) in children.iter_mut().zip(&self.probes) {
            for (split, groups) in self.splits.iter().enumerate().take(SPLITS) {
                let number = groups[usize::from(probe.home) % MAX_CELLS].number;
                child.state.placements[split][number] = probe.placements[split];
            }
        }
    }
}
