//! The next move towards a win.
//!
//! A hint heads for the nearest *release* that keeps the game winnable: a card leaves the talon or
//! its first place in a column, which can never be undone. Each hint followed brings that release
//! one move nearer, and the choice depends on the position alone. So hints cannot go in a circle,
//! even when each is asked of a new coach.

use parlour_game::coach::{Files, Question};
use serde::{Deserialize, Serialize};

use super::desk::{Desk, SOLVER_BYTES};
use super::game_so_far::{BadGame, GameSoFar};
use super::reason::Reason;
use super::search::{KlondikeCoach, Search, answered_by_search};
use super::verdict::Outlook;
use crate::solver::board::Board;
use crate::solver::forced::settle;
use crate::solver::intent::{Goal, Intent};
use crate::solver::realise::next_move;
use crate::solver::set::Set;
use crate::solver::state::State;
use crate::{Move, Position, Solver, Verdict};

/// The states that each release may take to prove at first. One that needs more waits until those
/// further off have had their turn.
const FIRST_BUDGET: u64 = 2000;
/// What moves to and from the foundations cost on the way to a release, where a draw costs 1.
const PUT_UP: usize = 4;
const TAKE_BACK: usize = 60;

/// What is the next move of a game that is not yet won? Following hints wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskHint(pub GameSoFar);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub mv: Move,
    pub reason: Reason,
}

/// The way to one release.
struct Route {
    cost: usize,
    /// The first move to or from a foundation on the way, if any is needed.
    first: Option<Intent>,
    release: Intent,
    draws: usize,
    end: State,
}

impl Question for AskHint {
    const NAME: &'static str = "klondike/hint";
    type Error = BadGame;
    answered_by_search!(Outlook<Hint>);

    fn begin(self, coach: &mut KlondikeCoach, _: &Files) -> Result<Self::Search, BadGame> {
        let positions = self.0.replay()?;
        Ok(coach.search(Outlook::Unknown, async move |desk, best| {
            let verdict = desk.verdict_of_last(&positions).await;
            let hint = match (verdict, positions.last()) {
                (Verdict::Winnable, Some(position)) => find(desk, position).await,
                _ => None,
            };
            best.offer(Outlook::new(verdict, hint));
        }))
    }
}

/// `None` if the game is won or lost.
pub async fn find(desk: &Desk, position: &Position) -> Option<Hint> {
    if let Some(&mv) = position.auto_finish().as_ref().and_then(|line| line.first()) {
        return Some(Hint { mv, reason: Reason::Finish });
    }
    let board = Board::new(&position.layout);
    let start = State::new(&position.layout, &board);
    if let Some(safe) = start.safe_intent(Set::EMPTY) {
        let mv = next_move(position, safe, &[])?;
        return Some(Hint { mv, reason: Reason::of(position, mv, safe, 0) });
    }
    let mut routes = routes(position, start, &board);
    let mut budget = FIRST_BUDGET;
    while !routes.is_empty() {
        let mut undecided = Vec::new();
        for route in routes {
            let mut solver = Solver::of_state(position, route.end, board.clone(), SOLVER_BYTES);
            match desk.run(&mut solver, budget).await {
                Verdict::Winnable => return route.hint(position),
                Verdict::Unknown => undecided.push(route),
                Verdict::Unwinnable => {}
            }
        }
        (routes, budget) = (undecided, budget.saturating_mul(4));
    }
    None
}

/// The cheapest way to each state that a release can lead to, cheapest first.
fn routes(position: &Position, start: State, board: &Board) -> Vec<Route> {
    let within_reach = position.layout.talon.within_reach();
    let mut routes = Vec::new();
    let mut seen = Vec::new();
    let mut waiting = vec![(0, None, start)];
    while let Some(nearest) = (0..waiting.len()).min_by_key(|&index| waiting[index].0) {
        let (cost, first, state) = waiting.remove(nearest);
        if seen.contains(&state.up) {
            continue;
        }
        seen.push(state.up);
        for intent in state.intents(board).filter(|&intent| !state.is_wasteful(intent)) {
            let end = state.after(intent, board);
            if state.released().meets(intent.card) {
                let price = if intent.goal == Goal::Foundation { PUT_UP } else { TAKE_BACK };
                waiting.push((cost + price, first.or(Some(intent)), end));
            } else {
                let in_talon = within_reach.iter().find(|(card, _)| Set::of(*card) == intent.card);
                let draws = in_talon.map_or(0, |&(_, draws)| draws);
                let cost = cost + draws + reluctance(&state, intent, board);
                routes.push(Route { cost, first, release: intent, draws, end });
            }
        }
    }
    routes.sort_by_key(|route| (route.cost, u8::MAX - board.origin(route.release.card).depth));
    without_repeats(routes, board)
}

/// Routes that differ only in moves that can be undone share one verdict.
fn without_repeats(routes: Vec<Route>, board: &Board) -> Vec<Route> {
    let mut kept: Vec<Route> = Vec::new();
    for mut route in routes {
        route.end = settle(route.end, board);
        if kept.iter().all(|earlier| earlier.end != route.end) {
            kept.push(route);
        }
    }
    kept
}

/// How many draws a sensible player would sooner make than this release.
fn reluctance(state: &State, Intent { card, goal }: Intent, board: &Board) -> usize {
    let is_anchor = state.anchors.meets(card);
    let king_waits = !(Set::KINGS - state.released() - board.bottoms).is_empty();
    match goal {
        Goal::Foundation if state.safe().meets(card) => 0,
        _ if board.covers.meets(card) => 0,
        Goal::Column if !is_anchor => 1,
        Goal::Foundation => 2,
        Goal::Column if king_waits && !state.has_empty_column() => 3,
        Goal::Column => TAKE_BACK / 2,
    }
}

impl Route {
    /// The draws come first, so that the card is in view when a place is made for it.
    fn hint(&self, position: &Position) -> Option<Hint> {
        let intent = self.first.filter(|_| self.draws == 0).unwrap_or(self.release);
        let mv = next_move(position, intent, &[])?;
        let reason = if intent != self.release && mv.card() == Some(intent.card.card()) {
            Reason::preparing(self.release)
        } else {
            Reason::of(position, mv, intent, self.draws)
        };
        Some(Hint { mv, reason })
    }
}
