//! A winning line for a person to watch.

use parlour_game::coach::{Files, Question};
use serde::{Deserialize, Serialize};

use super::desk::Desk;
use super::game_so_far::{BadGame, GameSoFar};
use super::hint;
use super::search::{KlondikeCoach, Search, answered_by_search};
use super::verdict::Outlook;
use crate::solver::tidy::Tidier;
use crate::{Move, Position, Verdict};

/// A hint, and the edits of one move, take about as long as this many states of a search.
const HINT_WORK: u64 = 100;
const EDIT_WORK: u64 = 500;

/// Which moves win the rest of the game?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskShowMe(pub GameSoFar);

impl Question for AskShowMe {
    const NAME: &'static str = "klondike/show_me";
    type Error = BadGame;
    answered_by_search!(Outlook<Vec<Move>>);

    fn begin(self, coach: &mut KlondikeCoach, _: &Files) -> Result<Self::Search, BadGame> {
        let positions = self.0.replay()?;
        Ok(coach.search(Outlook::Unknown, async move |desk, best| {
            let position = &positions[positions.len() - 1];
            let (verdict, solver) = desk.solve(position, u64::MAX).await;
            // The solver's own line is on offer until a better one is ready.
            best.offer(Outlook::new(verdict, solver.winning_line()));
            drop(solver);
            if verdict == Verdict::Winnable
                && let Some(line) = tidy_line(desk, position).await
            {
                best.offer(Outlook::Winnable(line));
            }
        }))
    }
}

/// Following hints takes each chance as it comes, as a person would. Tidying then drops the moves
/// that turned out to be needless.
async fn tidy_line(desk: &Desk, start: &Position) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut line = Vec::new();
    while !position.is_won() {
        let mv = hint::find(desk, &position).await?.mv;
        position.apply(mv).ok()?;
        line.push(mv);
        desk.spend(HINT_WORK).await;
    }
    let mut tidier = Tidier::new(start, &line)?;
    while tidier.work() {
        desk.spend(EDIT_WORK).await;
    }
    tidier.line()
}
