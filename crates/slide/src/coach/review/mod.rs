//! Finds the distance from home of every position of a game, roughly at first and then better.

mod detours;
mod stops;

use parlour_game::coach::{Files, Progress, Question};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Refusal};
use super::solving::SlideCoach;
use crate::Par;
use crate::solver::Search;
pub use detours::Detour;
use stops::{Stop, Stops};

/// A review keeps every position of its game.
const MAX_MOVES: u32 = 100_000;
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

/// How far from home each of a game's moves left the player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AskReview(pub Attempt);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The start, then the position after each move.
    pub points: Vec<Point>,
    /// In order, and never overlapping.
    pub detours: Vec<Detour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// The move counter here, which a push of several tiles raises by several.
    pub played: u32,
    /// The length of a solution from here.
    pub distance: u32,
    /// No solution is shorter.
    pub exact: bool,
}

pub struct Reviewing {
    stops: Stops,
    pass: usize,
    /// The stop at hand. A pass runs backwards, because the end of a game is the easiest to solve.
    at: usize,
    search: Option<Search>,
    slices_here: u32,
    slices: u32,
}

impl Question for AskReview {
    const NAME: &'static str = "slide/review";

    type Coach = SlideCoach;
    type Answer = Review;
    type Error = Refusal;
    type Search = Reviewing;

    fn begin(self, coach: &mut SlideCoach, _: &Files) -> Result<Reviewing, Refusal> {
        let Attempt { deal, moves } = &self.0;
        if moves.len() > MAX_MOVES as usize {
            return Err(Refusal::TooLongToReview { most: MAX_MOVES });
        }
        let positions = self.0.replay()?.positions;
        coach.memory.learn_par(deal);
        let mut stops = Stops::new(&positions, |board| {
            let par = deal.par.as_ref().filter(|_| *board == deal.board).map(Par::length);
            par.into_iter().chain(coach.memory.length(board)).min_by_key(|length| length.rank())
        });
        stops.recall_moves(&coach.memory);
        Ok(Reviewing { stops, pass: 0, at: moves.len(), search: None, slices_here: 0, slices: 0 })
    }

    fn resume(coach: &mut SlideCoach, reviewing: &mut Reviewing) -> Progress<Review> {
        reviewing.resume(coach)
    }

    fn give_up(_: &mut SlideCoach, reviewing: Reviewing) -> Review {
        reviewing.answer()
    }
}

impl Reviewing {
    fn resume(&mut self, coach: &SlideCoach) -> Progress<Review> {
        while self.pass < PASSES.len() && self.stops[self.at].is_exact() {
            self.move_on();
        }
        let Some(pass) = PASSES.get(self.pass) else { return Progress::Done(self.answer()) };

        let Stop { board, at_least, at_most, .. } = self.stops[self.at];
        let search = self.search.get_or_insert_with(|| Search::within(board, at_least..=at_most));
        search.resume(&coach.tables);
        self.slices_here += 1;
        let waits = search.will_prove() && self.pass == PASSES.len() - 1;
        let is_finished = search.is_over() || (self.slices_here >= pass.slices && !waits);
        self.stops.narrow(self.at, search.bounds(), search.first_move());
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

    fn answer(&self) -> Review {
        let point = |stop: &Stop| Point {
            played: stop.played,
            distance: stop.at_most,
            exact: stop.is_exact(),
        };
        Review {
            points: self.stops.iter().map(point).collect(),
            detours: detours::detours(&self.stops),
        }
    }

    fn move_on(&mut self) {
        (self.search, self.slices_here) = (None, 0);
        if self.at == 0 {
            (self.pass, self.at) = (self.pass + 1, self.stops.len() - 1);
        } else {
            self.at = self.at.saturating_sub(PASSES[self.pass].stride);
        }
    }
}
