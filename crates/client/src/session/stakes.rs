//! What a game means for the statistics, and which game a new one would end.

use parlour_game::{Ending, Id, Origin, Summary, counted};

use crate::Games;

/// What giving a game up would cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// No move was made, so there is nothing to ask about.
    Untouched,
    /// The moves made. The game stays out of the statistics.
    Uncounted,
    /// The moves made. "Show me" has made it a loss already.
    AlreadyLost,
    Loss,
}

impl Stake {
    pub fn of(games: &Games, game: &Summary) -> Self {
        if !game.started {
            return Self::Untouched;
        }
        let given_up =
            Summary { ending: Some(Ending::Abandoned), played_at: i64::MAX, ..game.clone() };
        match (is_counted(games, &given_up), game.shown) {
            (false, _) => Self::Uncounted,
            (true, true) => Self::AlreadyLost,
            (true, false) => Self::Loss,
        }
    }
}

/// Whether a finished game is in the statistics. It need not have been saved yet.
pub fn is_counted(games: &Games, game: &Summary) -> bool {
    games.with_summaries(|all| {
        let others = all.values().filter(|other| other.game == game.game && other.id != game.id);
        counted(others.chain([game])).iter().any(|it| it.id == game.id)
    })
}

/// The unfinished game to come back to. Dailies wait at their own addresses.
pub fn waiting(games: &Games, kind: &str, apart_from: Option<Id>) -> Option<Summary> {
    let waits = |game: &Summary| is_free_play(game) && Some(game.id) != apart_from;
    games.latest(kind, |game| waits(game) && game.started).or_else(|| games.latest(kind, waits))
}

/// The game that a new one would end: the one on the table, or else one that waits. A daily is
/// never ended this way. `on_table` is `None` in a replay.
pub fn displaced(games: &Games, kind: &str, on_table: Option<Summary>) -> Option<Summary> {
    let id = on_table.as_ref().map(|game| game.id);
    on_table.filter(is_free_play).or_else(|| waiting(games, kind, id))
}

pub(super) fn is_free_play(game: &Summary) -> bool {
    game.ending.is_none() && game.daily().is_none() && game.origin != Origin::Imported
}
