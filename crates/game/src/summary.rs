use serde::{Deserialize, Serialize};

use crate::{Day, Id, Origin, Start};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
    Abandoned,
    /// Finished after "Show me", which counts as a loss.
    Shown,
}

/// What statistics need from a record. It can always be derived again, so it may be cached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: Id,
    pub game: String,
    pub variant: String,
    pub start: Start,
    pub origin: Origin,
    pub fork_of: Option<Id>,
    pub played_at: i64,
    /// The player made a move.
    pub started: bool,
    pub ending: Option<Ending>,
    /// Undo, restart or the coach was used.
    pub helped: bool,
    pub effort: u32,
    pub clock_ms: u64,
}

impl Summary {
    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }

    /// Over, and more than a deal that was put away untouched.
    pub fn is_finished(&self) -> bool {
        match self.ending {
            Some(Ending::Abandoned) => self.started,
            ending => ending.is_some(),
        }
    }

    pub fn daily(&self) -> Option<Day> {
        match self.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// A daily that was begun on its own day, whenever it was finished.
    pub fn is_timely_daily(&self) -> bool {
        self.daily() == Some(self.start.day)
    }

    /// Sorts better results first: unaided, then least effort, then least time.
    pub fn rank(&self) -> (bool, u32, u64) {
        (self.helped, self.effort, self.clock_ms)
    }
}
