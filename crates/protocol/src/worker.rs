//! Messages between the page and the coach's worker. Both come from one build, so these are free
//! to change. Questions, answers and refusals are a [`parlour_game::coach::Question`]'s own, as JSON.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Ask { ticket: u32, name: String, question: String, time_limit_ms: u32 },
    Cancel { ticket: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    To {
        ticket: u32,
        status: Status,
    },
    /// The worker's last message: what went wrong, for a bug report.
    Panicked(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    /// A better answer may follow.
    SoFar(String),
    Done(String),
    Refused(String),
    Failed(Failure),
}

/// Why a question that may be sound got no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    #[error("the worker did not start")]
    NotStarted,
    #[error("the data file {0} could not be loaded")]
    FileMissing(String),
    #[error("no game lists the question {0}")]
    UnknownQuestion(String),
    #[error("a message could not be read: {0}")]
    Unreadable(String),
    #[error("the worker panicked: {0}")]
    Panicked(String),
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}
