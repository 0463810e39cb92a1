//! The coach's answers in words.

use parlour_klondike::Position;
use parlour_klondike::coach::{BadGame, Grade, Hint, Reason};
use parlour_web_shell::coach::CoachError;

use super::cards::card_name;
use super::moves::instruction;
use crate::text;

pub fn hint(position: &Position, hint: Hint) -> String {
    format!("{} {}", instruction(position, hint.mv), reason(hint.reason))
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Finish => text::because_finish(),
        Reason::DrawsTo { card, draws } => text::because_draws_to(draws, card_name(card)),
        Reason::Uncovers(card) => text::because_uncovers(card_name(card)),
        Reason::HelpsUp(card) => text::because_helps_up(card_name(card)),
        Reason::HelpsAcross(card) => text::because_helps_across(card_name(card)),
        Reason::TurnsUpCard => text::because_turns_up(),
        Reason::StartsFoundation => text::because_starts_foundation(),
        Reason::NotNeeded => text::because_not_needed(),
        Reason::EmptiesColumn => text::because_empties_column(),
        Reason::BuildsFoundation => text::because_builds_foundation(),
        Reason::MakesPlaceFor(card) => text::because_makes_place(card_name(card)),
        Reason::PlaysFromWaste => text::because_from_waste(),
    }
}

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Easy => text::grade_easy(),
        Grade::Medium => text::grade_medium(),
        Grade::Hard => text::grade_hard(),
    }
}

/// Why the coach has no answer. It is shown in the player's words.
#[derive(Clone, Debug)]
pub struct NoAnswer(pub CoachError<BadGame>);

impl std::fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.explain(|bad_game| match bad_game {
            BadGame::TooLong => text::too_long(),
            BadGame::WrongNumber | BadGame::IllegalMove(_) => text::cannot_follow(),
        }))
    }
}
