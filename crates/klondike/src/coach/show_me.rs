//! A winning line for a person to watch.

use super::desk::Desk;
use super::{Answer, hint};
use crate::solver::tidy::Tidier;
use crate::{Move, Position, Verdict};

/// A hint, and the edits of one move, take about as long as this many states of a search.
const HINT_WORK: u64 = 100;
const EDIT_WORK: u64 = 500;

/// The solver's own line is on offer until a better one is ready.
pub async fn answer(desk: &Desk, position: &Position) {
    let (verdict, solver) = desk.solve(position, u64::MAX).await;
    let offer = |moves| desk.offer(Answer::ShowMe { verdict, moves });
    offer(solver.winning_line().unwrap_or_default());
    drop(solver);
    if verdict == Verdict::Winnable
        && let Some(line) = tidy_line(desk, position).await
    {
        offer(line);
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
