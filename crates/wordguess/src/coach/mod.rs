//! Hints, the review of a game, and the computer as guesser.
//!
//! The coach reasons from a `vocabulary` that has the hidden word, and every answer names it.
//! Against a fixed word, the best guess loses the fewest of the remaining words within the tries
//! left, and then takes the fewest guesses on average; every remaining word is as likely as any
//! other. Against the adversary there is no chance, and the best guess corners it soonest (`chase`).
//!
//! A question becomes a queue of searches (`work`), narrow ones first. What they find goes into
//! `memory`, from which an answer can be read at any moment (`hint`, `reviewer`), so more time only
//! turns estimates into exact figures. Several open boards are beyond exact search, and are
//! judged by sample games (`rollout`).

mod basis;
mod case;
mod chase;
mod error;
mod figure;
mod hint;
mod inquiry;
mod judgement;
mod memory;
pub mod openings;
mod questions;
mod review;
mod reviewer;
mod rollout;
mod study;
mod vocabulary;
mod work;

pub use basis::{Basis, Pool};
pub use case::{Case, Source};
pub use error::{Error, NoWordFits};
pub use figure::Figure;
pub use hint::{Hint, Prospect, UsefulLetter};
pub use inquiry::WordGuessCoach;
pub use judgement::{Chase, Judgement, Odds, Rating};
pub use questions::{AskHint, AskNextGuess, AskReview};
pub use review::{BoardTurn, Headline, Review, Turn};
