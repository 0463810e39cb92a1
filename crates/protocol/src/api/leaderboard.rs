use serde::{Deserialize, Serialize};

/// The answer to `GET api/leaderboards/{game}/{day}`, for players who are logged in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Leaderboard {
    /// The best hundred, then the reader's own result if it is further down.
    pub standings: Vec<Standing>,
    /// How many results there are in all.
    pub players: u32,
}

/// A daily won at the first attempt, begun on its own day, by a player who opted in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// From 1. Equal results share a rank.
    pub rank: u32,
    pub name: String,
    /// Undo, restart or the coach was used. These come after the unaided.
    pub helped: bool,
    /// Guesses, misses or moves.
    pub effort: u32,
    pub clock_ms: u64,
    pub you: bool,
}
