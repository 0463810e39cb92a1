//! The solutions that the coach has given, which is why its hints never circle.
//!
//! On a big board, two searches from neighbouring positions can each send the player to the
//! other. But every position along a remembered solution has a shorter one than the last, and a
//! remembered solution gives way only to a shorter, so following hints must finish.

use std::collections::HashMap;

use super::attempt::Replay;
use crate::{Board, Deal, Length, Move, Position, Solution};

/// About 12 MB.
const MAX_POSITIONS: usize = 100_000;

#[derive(Default)]
pub struct Memory(HashMap<Board, (Move, Length)>);

impl Memory {
    pub fn learn(&mut self, mut board: Board, solution: &Solution) {
        if self.0.len() + solution.moves.len() > MAX_POSITIONS {
            self.0.clear();
        }
        for (played, &mv) in solution.moves.iter().enumerate() {
            let left =
                Length { moves: (solution.moves.len() - played) as u32, proven: solution.proven };
            let known = self.0.entry(board).or_insert((mv, left));
            if left.rank() < known.1.rank() {
                *known = (mv, left);
            }
            board = board.play(mv).expect("a solution is legal");
        }
    }

    pub fn learn_par(&mut self, deal: &Deal) {
        if let Some(par) = &deal.par
            && let Some(moves) = par.solution.clone()
        {
            self.learn(deal.board, &Solution { moves, proven: par.proven });
        }
    }

    /// Learns the best way home that begins by taking moves back.
    pub fn learn_retreat(&mut self, replay: &Replay) {
        let now = replay.now();
        let by_way_of = |earlier: &Position| {
            let length = now.moves() - earlier.moves() + self.length(earlier.board())?.moves;
            Some((length, *earlier))
        };
        let best = replay.positions.iter().filter_map(by_way_of).min_by_key(|&(length, _)| length);
        if let Some((_, earlier)) = best
            && let Some(rest) = self.line_from(*earlier.board())
        {
            let back = replay.slides[earlier.moves() as usize..].iter().rev().copied();
            self.learn(
                *now.board(),
                &Solution { moves: back.chain(rest.moves).collect(), proven: false },
            );
        }
    }

    /// A solution of this board is remembered, and takes no more than this.
    pub fn length(&self, board: &Board) -> Option<Length> {
        self.0.get(board).map(|&(_, length)| length)
    }

    /// The first move of the remembered solution, if that takes this many moves.
    pub fn first_move(&self, board: &Board, moves: u32) -> Option<Move> {
        self.0.get(board).filter(|(_, length)| length.moves == moves).map(|&(mv, _)| mv)
    }

    /// The best solution known for this board, or for one that is a single push away.
    pub fn recall(&self, board: &Board) -> Option<Solution> {
        let after_push = |mv: Move| {
            let rest = self.line_from(board.play(mv).ok()?)?;
            let pushed = board.pushed(mv).ok()?.into_iter().map(Move);
            Some(Solution { moves: pushed.chain(rest.moves).collect(), proven: false })
        };
        let pushes = board.size().cells().filter_map(|cell| board.move_at(cell));
        let solutions = self.line_from(*board).into_iter().chain(pushes.filter_map(after_push));
        solutions.min_by_key(|solution| solution.moves.len())
    }

    fn line_from(&self, mut board: Board) -> Option<Solution> {
        let proven = self.0.get(&board)?.1.proven;
        let mut moves = Vec::new();
        while let Some(&(mv, _)) = self.0.get(&board) {
            moves.push(mv);
            board = board.play(mv).ok()?;
        }
        board.is_solved().then_some(Solution { moves, proven })
    }
}
