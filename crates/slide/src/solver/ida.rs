//! IDA*: depth-first search that turns back where the moves made and a lower bound on the rest
//! exceed a length. The stack is explicit, so that the search can pause anywhere.

use super::proof::Finding;
use crate::links::{Links, Trail};
use crate::{Board, Cell};

/// Positions expanded in one call.
const BATCH: u64 = 2048;

/// A lower bound on the moves to home that is 0 only there, and has the parity of the truth.
pub trait Bound {
    /// A position, with whatever makes the bound cheap to update.
    type State: Copy;

    fn start(&self, board: &Board) -> Self::State;

    /// Slides the tile in `from` into `gap`.
    fn slide(&self, state: &mut Self::State, from: Cell, gap: Cell);

    fn moves_left(state: &Self::State) -> u32;
}

#[derive(Clone, Copy)]
struct Node<State> {
    state: State,
    trail: Trail,
    depth: u16,
}

pub struct Ida<B: Bound> {
    bound: B,
    links: &'static Links,
    root: Node<B::State>,
    /// The first `open` nodes wait their turn; the rest is room for more.
    stack: Vec<Node<B::State>>,
    open: usize,
    /// The gap's cell at each depth on the way to the node that was last expanded.
    path: Vec<Cell>,
}

impl<B: Bound> Ida<B> {
    pub fn new(bound: B, board: &Board) -> Self {
        let root = Node { state: bound.start(board), trail: Trail::start(board.gap()), depth: 0 };
        let links = Links::of(board.size());
        Self { bound, links, root, stack: Vec::new(), open: 0, path: Vec::new() }
    }

    /// `length` may change only after a finding.
    pub fn resume(&mut self, length: u32, work: &mut u64) -> Finding {
        let least = B::moves_left(&self.root.state);
        if length < least {
            return Finding::AtLeast(least);
        }
        if self.open == 0 {
            self.restart(length as usize);
        }
        for _ in 0..BATCH {
            *work += 1;
            self.open -= 1;
            let node = self.stack[self.open];
            self.path[usize::from(node.depth)] = node.trail.cell;
            if B::moves_left(&node.state) == 0 {
                return Finding::Shortest(self.path[1..=node.depth.into()].to_vec());
            }
            self.expand(&node, length);
            if self.open == 0 {
                // All solutions of one board are even, or all odd.
                return Finding::AtLeast(length + 2);
            }
        }
        Finding::Nothing
    }

    fn restart(&mut self, length: usize) {
        self.stack = vec![self.root; 2 * length + 5];
        self.open = 1;
        self.path = vec![self.root.trail.cell; length + 1];
    }

    /// Every child is written and only the good ones are counted. With no branch to mispredict,
    /// the table lookups of all the children overlap.
    fn expand(&mut self, node: &Node<B::State>, length: u32) {
        let depth = node.depth + 1;
        for &trail in self.links.onward(node.trail) {
            let child = &mut self.stack[self.open];
            *child = Node { state: node.state, trail, depth };
            self.bound.slide(&mut child.state, trail.cell, node.trail.cell);
            self.open += usize::from(u32::from(depth) + B::moves_left(&child.state) <= length);
        }
    }
}
