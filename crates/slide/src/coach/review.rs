//! Finds the distance from home of every position of a game, roughly at first and then better.

use parlour_game::coach::Progress;

use super::detours::detours;
use super::{Answer, Point, Review};
use crate::solver::{Search, Tables};
use crate::{Board, Error, Move};

/// Each pass takes every so-manyth position, and gives each so many slices. Where proofs are
/// sure to come, the last pass waits for them.
const PASSES: [Pass; 7] = [
    Pass { stride: 256, slices: 4 },
    Pass { stride: 64, slices: 2 },
    Pass { stride: 16, slices: 2 },
    Pass { stride: 4, slices: 2 },
    Pass { stride: 1, slices: 2 },
    Pass { stride: 4, slices: 16 },
    Pass { stride: 1, slices: 16 },
];
/// Slices between reports.
const REPORT_EVERY: u32 = 100;

#[derive(Clone, Copy)]
struct Pass {
    stride: usize,
    slices: u32,
}

/// A position of the game, and what is known of its distance from home.
pub struct Stop {
    pub board: Board,
    pub played: u32,
    pub at_least: u32,
    pub at_most: u32,
    /// The first move of a solution of `at_most` moves, if it leaves the game's own line.
    pub best_move: Option<Move>,
}

pub struct Reviewing {
    stops: Vec<Stop>,
    pass: usize,
    /// The stop at hand. A pass runs backwards, because the end of a game is the easiest to solve.
    at: usize,
    search: Option<Search>,
    slices_here: u32,
    slices: u32,
}

impl Stop {
    fn new(board: Board, played: u32) -> Self {
        Self { board, played, at_least: board.manhattan(), at_most: u32::MAX, best_move: None }
    }

    pub fn is_exact(&self) -> bool {
        self.at_least == self.at_most
    }
}

impl Reviewing {
    pub fn new(start: Board, moves: &[Move]) -> Result<Self, Error> {
        let (mut board, mut played) = (start, 0);
        let mut stops = vec![Stop::new(start, 0)];
        for &mv in moves {
            played += board.pushed(mv)?.len() as u32;
            board = board.play(mv)?;
            stops.push(Stop::new(board, played));
        }
        let at = moves.len();
        stops[at].at_most = Search::new(board).solution().par().moves;
        let mut reviewing = Self { stops, pass: 0, at, search: None, slices_here: 0, slices: 0 };
        (1..=at).rev().for_each(|from| _ = reviewing.pass_on(from, from - 1));
        (0..at).for_each(|from| _ = reviewing.pass_on(from, from + 1));
        Ok(reviewing)
    }

    pub fn resume(&mut self, tables: &Tables) -> Progress<Answer> {
        while self.pass < PASSES.len() && self.stops[self.at].is_exact() {
            self.move_on();
        }
        let Some(pass) = PASSES.get(self.pass) else { return Progress::Done(self.answer()) };

        let Stop { board, at_least, at_most, .. } = self.stops[self.at];
        let search = self.search.get_or_insert_with(|| Search::within(board, at_least..=at_most));
        search.resume(tables);
        self.slices_here += 1;
        let waits = search.will_prove() && self.pass == PASSES.len() - 1;
        let is_finished = search.is_over() || (self.slices_here >= pass.slices && !waits);
        let stop = &mut self.stops[self.at];
        (stop.at_least, stop.at_most) = search.bounds().into_inner();
        stop.best_move = search.first_move().or(stop.best_move);
        self.spread(self.at);
        if is_finished {
            self.move_on();
        }

        self.slices += 1;
        if self.slices.is_multiple_of(REPORT_EVERY) {
            Progress::SoFar(self.answer())
        } else {
            Progress::Thinking
        }
    }

    pub fn answer(&self) -> Answer {
        let point = |stop: &Stop| Point {
            played: stop.played,
            distance: stop.at_most,
            exact: stop.is_exact(),
        };
        let points = self.stops.iter().map(point).collect();
        Answer::Review(Review { points, detours: detours(&self.stops) })
    }

    fn move_on(&mut self) {
        (self.search, self.slices_here) = (None, 0);
        if self.at == 0 {
            (self.pass, self.at) = (self.pass + 1, self.stops.len() - 1);
        } else {
            self.at = self.at.saturating_sub(PASSES[self.pass].stride);
        }
    }

    /// Lets the rest of the game benefit from what is known about one stop.
    fn spread(&mut self, source: usize) {
        _ = (1..=source).rev().all(|from| self.pass_on(from, from - 1));
        _ = (source + 1..self.stops.len()).all(|to| self.pass_on(to - 1, to));
    }

    /// Moves can be played either way, so two stops differ in distance by at most the moves
    /// between them. Returns whether that was news.
    fn pass_on(&mut self, from: usize, to: usize) -> bool {
        let Stop { played, at_least, at_most, .. } = self.stops[from];
        let stop = &mut self.stops[to];
        let between = played.abs_diff(stop.played);
        let before = (stop.at_least, stop.at_most);
        stop.at_least = stop.at_least.max(at_least.saturating_sub(between));
        if at_most + between < stop.at_most {
            (stop.at_most, stop.best_move) = (at_most + between, None);
        }
        before != (stop.at_least, stop.at_most)
    }
}
