//! Beam search: play every move from a few thousand promising positions, keep the most promising
//! results, and repeat.

mod generation;
mod history;
mod score;
mod weights;

use super::keep_if;
use crate::links::{Links, Trail};
use crate::{Board, Cell, method};
use generation::{Generation, Node};
use history::History;
use score::Scorer;
pub use weights::Weights;

/// A beam whose best score has not fallen for this many moves is going nowhere.
const PATIENCE: u32 = 80;
/// Slots for recent positions, for each position in the beam.
const RECENT_SLOTS: usize = 4;

pub enum Ending {
    /// The gap's path.
    Solved(Vec<Cell>),
    /// No position that is left can beat the best solution known.
    Beaten,
}

/// A move that may get a place in the next generation.
#[derive(Clone, Copy)]
struct Candidate {
    parent: u32,
    hash: u64,
    score: i32,
    manhattan: u16,
    /// Which of the parent's exits.
    exit: u8,
    is_new: bool,
}

pub struct Beam {
    board: Board,
    width: usize,
    links: &'static Links,
    scorer: Scorer,
    current: Generation,
    next: Generation,
    candidates: Vec<Candidate>,
    scores: Vec<i32>,
    /// Hashes of recent positions. Forgetting or confusing one costs quality, never correctness.
    recent: Vec<u32>,
    history: History,
    /// The least score so far, and the depth at which it was reached.
    record: (i32, u32),
}

impl Beam {
    pub fn new(board: Board, width: usize, weights: &Weights) -> Self {
        Self {
            board,
            width,
            links: Links::of(board.size()),
            scorer: Scorer::new(&board, weights),
            current: Generation::first(&board),
            next: Generation::first(&board),
            candidates: Vec::new(),
            scores: Vec::new(),
            recent: vec![0; (width * RECENT_SLOTS).next_power_of_two()],
            history: History::default(),
            record: (i32::MAX, 0),
        }
    }

    /// Goes one move deeper, in search of a solution shorter than `to_beat`.
    pub fn advance(&mut self, to_beat: u32, work: &mut u64) -> Option<Ending> {
        let depth = self.history.depth();
        let nodes = self.current.nodes();
        *work += nodes.len() as u64;
        let promise = |&at: &usize| (nodes[at].manhattan != 0, nodes[at].score);
        let Some(best) = (0..nodes.len()).min_by_key(promise) else { return Some(Ending::Beaten) };
        self.record = self.record.min((nodes[best].score, depth));
        if nodes[best].manhattan == 0 || depth - self.record.1 > PATIENCE {
            return Some(Ending::Solved(self.finish_from(best)));
        }
        self.list_candidates(to_beat.saturating_sub(depth + 1));
        self.drop_worst();
        self.drop_repeats();
        self.play_candidates();
        None
    }

    /// The method that people use does whatever the beam has left undone.
    fn finish_from(&self, node: usize) -> Vec<Cell> {
        let mut trail = Trail::start(self.board.gap());
        let follow = |exit: usize| {
            trail = self.links.onward(trail)[exit];
            trail.cell
        };
        let mut path: Vec<Cell> = self.history.exits_to(node).map(follow).collect();
        path.extend(method::path(path.iter().copied().fold(self.board, Board::with_gap_at)));
        path
    }

    fn list_candidates(&mut self, moves_to_beat: u32) {
        self.candidates.clear();
        for (parent, (node, homes)) in self.current.iter().enumerate() {
            for (exit, trail) in self.links.onward(node.trail).iter().enumerate() {
                let change = self.scorer.change(homes, trail.cell, node.trail.cell);
                let manhattan = node.manhattan.wrapping_add_signed(change.manhattan);
                if u32::from(manhattan) < moves_to_beat {
                    // A solved board is kept, whatever the weights think of it.
                    let score = if manhattan == 0 { i32::MIN } else { node.score + change.score };
                    let (parent, exit) = (parent as u32, exit as u8);
                    let hash = node.hash ^ change.hash;
                    self.candidates.push(Candidate {
                        parent,
                        hash,
                        score,
                        manhattan,
                        exit,
                        is_new: true,
                    });
                }
            }
        }
    }

    /// Leaves the best `width` candidates, in their order.
    fn drop_worst(&mut self) {
        if self.candidates.len() <= self.width {
            return;
        }
        self.scores.clear();
        self.scores.extend(self.candidates.iter().map(|candidate| candidate.score));
        let (better, &mut cut, _) = self.scores.select_nth_unstable(self.width - 1);
        let mut ties = self.width - better.iter().filter(|&&score| score < cut).count();
        keep_if(&mut self.candidates, |candidate| {
            let is_tie = (candidate.score == cut) & (ties > 0);
            ties -= usize::from(is_tie);
            (candidate.score < cut) | is_tie
        });
    }

    /// Drops the candidates that were met lately, in this generation or an earlier one.
    fn drop_repeats(&mut self) {
        let last_slot = self.recent.len() - 1;
        for candidate in &mut self.candidates {
            let check = (candidate.hash >> 32) as u32 | 1;
            let slot = &mut self.recent[candidate.hash as usize & last_slot];
            candidate.is_new = std::mem::replace(slot, check) != check;
        }
        keep_if(&mut self.candidates, |candidate| candidate.is_new);
    }

    fn play_candidates(&mut self) {
        self.next.clear();
        let taken = self.history.add_level(self.current.nodes().len());
        for &Candidate { parent, hash, score, manhattan, exit, .. } in &self.candidates {
            let (node, homes) = self.current.get(parent as usize);
            let trail = self.links.onward(node.trail)[usize::from(exit)];
            self.next.push(Node { hash, score, manhattan, trail }, homes, node.trail.cell);
            taken[parent as usize] |= 1 << exit;
        }
        std::mem::swap(&mut self.current, &mut self.next);
    }
}

impl Weights {
    /// The length of the solution that one beam finds with these weights.
    pub fn trial(&self, board: Board, width: usize) -> usize {
        let mut beam = Beam::new(board, width, self);
        loop {
            match beam.advance(u32::MAX, &mut 0) {
                Some(Ending::Solved(path)) => return path.len(),
                Some(Ending::Beaten) => return method::path(board).len(),
                None => {}
            }
        }
    }
}
