use crate::links::Trail;
use crate::{Board, Cell};

#[derive(Clone, Copy)]
pub struct Node {
    /// Both hash and score are relative to the first position.
    pub hash: u64,
    pub score: i32,
    pub manhattan: u16,
    pub trail: Trail,
}

/// The positions of a beam at one depth.
pub struct Generation {
    nodes: Vec<Node>,
    /// For each node, the home of what lies in each cell. One more cell stands for everything
    /// beyond the edge, and looks like the gap.
    homes: Vec<Cell>,
    stride: usize,
}

impl Generation {
    pub fn first(board: &Board) -> Self {
        let manhattan = board.manhattan() as u16;
        let node = Node { hash: 0, score: 0, manhattan, trail: Trail::start(board.gap()) };
        let homes = [board.homes(), &[board.gap_home()]].concat();
        Self { nodes: vec![node], stride: homes.len(), homes }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn get(&self, index: usize) -> (&Node, &[Cell]) {
        (&self.nodes[index], &self.homes[index * self.stride..][..self.stride])
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Node, &[Cell])> {
        self.nodes.iter().zip(self.homes.chunks_exact(self.stride))
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.homes.clear();
    }

    /// Adds `node`, which is one move from a parent with these `homes` and `gap`.
    #[inline]
    pub fn push(&mut self, node: Node, homes: &[Cell], gap: Cell) {
        let (start, from) = (self.homes.len(), node.trail.cell);
        self.homes.extend_from_slice(homes);
        self.homes[start + gap.index()] = homes[from.index()];
        self.homes[start + from.index()] = homes[gap.index()];
        self.nodes.push(node);
    }
}
