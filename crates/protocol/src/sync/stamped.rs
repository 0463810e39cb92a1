use std::ops::Not;

use parlour_game::Id;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A value of which the latest change wins.
pub trait Stamped: Serialize + PartialEq + Sized {
    /// When it was changed: see [`next_stamp`].
    fn at(&self) -> i64;

    /// Whether it outranks every value that is not final, however late.
    fn is_final(&self) -> bool {
        false
    }

    /// Whether this takes the place of `stored`. Every device picks the same winner, in
    /// whatever order the changes reach it.
    fn replaces(&self, stored: &Self) -> bool {
        let tie_break = |value: &Self| serde_json::to_string(value).ok();
        let order = (self.is_final(), self.at()).cmp(&(stored.is_final(), stored.at()));
        self != stored && order.then_with(|| tie_break(self).cmp(&tie_break(stored))).is_gt()
    }
}

/// The stamp for a change made now: Unix milliseconds, but later than the value that it
/// replaces even if another device's clock is fast.
pub fn next_stamp(now_ms: i64, replaced: Option<i64>) -> i64 {
    replaced.map_or(now_ms, |at| now_ms.max(at.saturating_add(1)))
}

/// One field of the settings. The client defines the fields; `null` means the default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Setting {
    pub value: Value,
    pub at: i64,
}

/// What is known of a picture besides its bytes, which travel separately.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Picture {
    /// The first half of the SHA-256 of the bytes.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: Id,
    pub name: String,
    /// `puzzle` or `hangman`; any other is kept.
    pub purpose: String,
    pub at: i64,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub deleted: bool,
}

impl Picture {
    /// A photo for the sliding puzzle.
    pub const PUZZLE: &str = "puzzle";
    /// One stage of a hangman drawing. The order of the stages is a setting.
    pub const HANGMAN: &str = "hangman";
}

impl Stamped for Setting {
    fn at(&self) -> i64 {
        self.at
    }
}

impl Stamped for Picture {
    fn at(&self) -> i64 {
        self.at
    }
}
