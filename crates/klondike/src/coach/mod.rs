//! Answers to "can this still be won?" and "where did I lose it?". The coach sees the face-down
//! cards, and a screen should say so.
//!
//! Each question is a type named `Ask…`, in a module with its answer.

mod blame;
mod desk;
mod game_so_far;
mod grade;
mod hint;
mod reason;
mod review;
mod search;
mod show_me;
pub(crate) mod simple_player;
mod verdict;

use parlour_game::coach::{Coached, Questions};

pub use self::blame::{Blame, SAMPLES as BLAME_SAMPLES};
pub use self::game_so_far::{BadGame, GameSoFar};
pub use self::grade::{AskDeal, AskGrade, Grade};
pub use self::hint::{AskHint, Hint};
pub use self::reason::Reason;
pub use self::review::{AskLastWinnable, AskReview, Finding, LastWinnable, Mark, Review};
pub use self::search::{KlondikeCoach, Search};
pub use self::show_me::AskShowMe;
pub use self::verdict::{AskVerdict, Outlook};
use crate::Klondike;

impl Coached for Klondike {
    fn questions(list: &mut impl Questions) {
        list.add::<AskVerdict>();
        list.add::<AskHint>();
        list.add::<AskShowMe>();
        list.add::<AskLastWinnable>();
        list.add::<AskReview>();
        list.add::<AskGrade>();
        list.add::<AskDeal>();
    }
}
