//! Which parts of a game were wasted.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::stops::Stop;
use crate::Move;

/// Estimated distances wobble by less than one part in this many, so a smaller loss means nothing.
const WOBBLE: u32 = 8;

/// A run of moves that did not lead straight home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detour {
    /// The point where it began: to try again, keep this many of the game's moves.
    pub from: usize,
    /// The point where it ended.
    pub to: usize,
    /// How many moves it added to the game.
    pub wasted: u32,
    /// Otherwise `wasted` is an estimate.
    pub proven: bool,
    /// What the coach would have played at `from`, unless the player did so too.
    pub better: Option<Move>,
}

pub fn detours(stops: &[Stop]) -> Vec<Detour> {
    let last_visits: HashMap<_, _> =
        stops.iter().zip(0..).map(|(stop, at)| (&stop.board, at)).collect();
    // Coming back to a position is certain waste, even where its distance is only an estimate.
    let circle_from = |from: usize| {
        let to = last_visits[&stops[from].board];
        (to > from && !stops[from].is_exact()).then(|| {
            let wasted = stops[to].played - stops[from].played;
            Detour { from, to, wasted, proven: true, better: better(stops, from) }
        })
    };
    let run_from = |from: usize| {
        let goes_on = |&at: &usize| wasted(stops, at, at + 1) > 0 && circle_from(at).is_none();
        let to = (from..stops.len() - 1).take_while(goes_on).last()? + 1;
        let proven = stops[from].is_exact() && stops[to].is_exact();
        let wasted = wasted(stops, from, to);
        Some(Detour { from, to, wasted, proven, better: better(stops, from) })
    };

    let mut found = Vec::new();
    let mut from = 0;
    while from < stops.len() {
        let detour = circle_from(from).or_else(|| run_from(from));
        let noise = stops[from].at_most / WOBBLE;
        found.extend(detour.filter(|detour| detour.proven || detour.wasted > noise));
        from = detour.map_or(from + 1, |detour| detour.to);
    }
    found
}

fn better(stops: &[Stop], from: usize) -> Option<Move> {
    let played = stops[from].board.move_at(stops[from + 1].board.gap());
    stops[from].best_move.filter(|&best| Some(best) != played)
}

/// The moves played between two stops, less the progress that they made.
fn wasted(stops: &[Stop], from: usize, to: usize) -> u32 {
    let finish = |stop: &Stop| stop.played + stop.at_most;
    finish(&stops[to]) - finish(&stops[from])
}
