//! IDA*: depth-first search that turns back where the moves made and a lower bound on the rest
//! exceed a length.
//!
//! It goes down with a batch of positions at a time, the most promising first. Their table
//! lookups overlap, a solution tends to turn up early, and the search can pause between batches.

use crate::links::{Links, Trail};
use crate::{Board, Cell};

pub enum Finding {
    Nothing,
    AtLeast(u32),
    /// The gap's path in a shortest solution.
    Shortest(Vec<Cell>),
}

/// A lower bound on the moves to home that is 0 only there, and has the parity of the truth.
pub trait Bound {
    /// A position, with whatever makes the bound cheap to update.
    type State: Copy;

    /// Positions expanded together, at most. Each depth keeps the children of one batch.
    const BATCH: usize;

    fn start(&self, board: &Board) -> Self::State;

    fn moves_left(state: &Self::State) -> u32;

    /// Less is more promising.
    fn promise(state: &Self::State) -> u32;

    /// Fills `children` with the results of those steps that might be within `budget` of home.
    fn take(
        &mut self,
        steps: &[Step],
        parents: &[Node<Self::State>],
        budget: Budget,
        children: &mut Vec<Node<Self::State>>,
    );
}

#[derive(Clone, Copy)]
pub struct Budget {
    /// Of the whole solution.
    pub length: u32,
    /// After the step.
    pub moves_left: u32,
}

/// The gap goes from `gap` along `trail`.
#[derive(Clone, Copy)]
pub struct Step {
    /// An index into the level above.
    pub parent: u16,
    pub gap: Cell,
    pub trail: Trail,
}

#[derive(Clone, Copy)]
pub struct Node<State> {
    pub state: State,
    pub step: Step,
}

/// The children of one batch.
struct Level<State> {
    nodes: Vec<Node<State>>,
    /// The promise and index of each node that is yet to be expanded.
    waiting: Vec<(u16, u16)>,
}

pub struct Ida<B: Bound> {
    bound: B,
    links: &'static Links,
    root: Node<B::State>,
    /// The first `open` levels are in use; the others keep their memory.
    levels: Vec<Level<B::State>>,
    open: usize,
    steps: Vec<Step>,
}

impl<B: Bound> Ida<B> {
    pub fn new(bound: B, board: &Board) -> Self {
        let step = Step { parent: 0, gap: board.gap(), trail: Trail::start(board.gap()) };
        let root = Node { state: bound.start(board), step };
        let links = Links::of(board.size());
        Self { bound, links, root, levels: Vec::new(), open: 0, steps: Vec::new() }
    }

    /// Expands one batch. `length` may change only after a finding.
    pub fn resume(&mut self, length: u32, work: &mut u64) -> Finding {
        let least = B::moves_left(&self.root.state);
        if length < least {
            return Finding::AtLeast(least);
        }
        if self.open == 0 {
            self.restart(length as usize);
        }
        *work += self.list_steps() as u64;
        self.descend(length);
        // Only a solved board gets this deep.
        if self.open > length as usize && !self.levels[length as usize].nodes.is_empty() {
            return Finding::Shortest(self.path());
        }
        while self.levels[self.open - 1].waiting.is_empty() {
            self.open -= 1;
            if self.open == 0 {
                // All solutions of one board are even, or all odd.
                return Finding::AtLeast(length + 2);
            }
        }
        Finding::Nothing
    }

    fn restart(&mut self, length: usize) {
        self.levels.resize_with(length + 1, || Level { nodes: Vec::new(), waiting: Vec::new() });
        self.levels[0] = Level { nodes: vec![self.root], waiting: vec![(0, 0)] };
        self.open = 1;
    }

    /// Takes a batch from the deepest level, and returns its size.
    fn list_steps(&mut self) -> usize {
        let Level { nodes, waiting } = &mut self.levels[self.open - 1];
        let rest = waiting.len().saturating_sub(B::BATCH);
        if rest > 0 {
            waiting.select_nth_unstable_by_key(rest, |&(promise, _)| std::cmp::Reverse(promise));
        }
        let batch = waiting.len() - rest;
        self.steps.clear();
        for (_, parent) in waiting.drain(rest..) {
            let trail = nodes[usize::from(parent)].step.trail;
            let (exits, count) = self.links.padded(trail);
            // Four are written whatever the count, which spares a mispredicted branch.
            let end = self.steps.len() + count;
            self.steps.extend_from_slice(&exits.map(|next| Step {
                parent,
                gap: trail.cell,
                trail: next,
            }));
            self.steps.truncate(end);
        }
        batch
    }

    fn descend(&mut self, length: u32) {
        let (above, below) = self.levels.split_at_mut(self.open);
        let Level { nodes, waiting } = &mut below[0];
        let budget = Budget { length, moves_left: length - self.open as u32 };
        nodes.clear();
        self.bound.take(&self.steps, &above[self.open - 1].nodes, budget, nodes);
        waiting
            .extend(nodes.iter().zip(0..).map(|(node, at)| (B::promise(&node.state) as u16, at)));
        self.open += 1;
    }

    /// The gap's path to the first node of the deepest level.
    fn path(&self) -> Vec<Cell> {
        let mut at = 0;
        let step_back = |level: &Level<B::State>| {
            let step = level.nodes[at].step;
            at = step.parent.into();
            step.trail.cell
        };
        let mut path: Vec<Cell> = self.levels[1..self.open].iter().rev().map(step_back).collect();
        path.reverse();
        path
    }
}
