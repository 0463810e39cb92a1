//! Messages between the page and the coach's worker. Both come from one build, so these are free
//! to change. Questions and answers are a [`parlour_game::coach::Coach`]'s own, as JSON.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Ask { ticket: u32, game: String, question: String, time_limit_ms: u32 },
    Cancel { ticket: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub ticket: u32,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    /// A better answer may follow.
    SoFar(String),
    Done(String),
    Failed(String),
}
