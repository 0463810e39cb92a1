//! What a game says of itself once it is over.

use leptos::prelude::ViewFn;

/// How a game ended, in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub title: String,
    pub detail: String,
}

/// What the coach makes of a game.
#[derive(Clone, Default)]
pub struct Review {
    /// The one thing to know. It names a fault as the chart's legend does.
    pub headline: String,
    /// What the height of a bar means.
    pub measure: String,
    /// What is proven, estimated or assumed.
    pub footnote: String,
    /// One for each move of the line.
    pub moves: Vec<MoveReview>,
    /// The review opens just after this move, counted from 0.
    pub key_move: Option<usize>,
}

#[derive(Clone, Default)]
pub struct MoveReview {
    pub mark: Mark,
    /// The bar's height, in any unit.
    pub height: f64,
    /// Written on the bar, where the moves are few.
    pub label: Option<String>,
    pub note: String,
    /// More about the move, such as figures or the words left.
    pub detail: Option<ViewFn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    Best,
    Fine,
    /// It cost something.
    Slip,
    /// It lost the game, or cost a great deal.
    Mistake,
    /// It lost the game, and the player could not have known.
    BadLuck,
    /// It lost the game, and the coach cannot say who is to blame.
    Losing,
    /// Made when nothing could be done any more.
    Moot,
    #[default]
    Unknown,
}

impl Mark {
    /// Whether another move would have done better.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Slip | Self::Mistake | Self::BadLuck | Self::Losing)
    }
}
