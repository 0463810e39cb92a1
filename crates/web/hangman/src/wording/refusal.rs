//! Why the rules refused a move, or the coach a question.

use parlour_game::PlayError;
use parlour_hangman::{Error, coach};
use parlour_web_shell::table;
use parlour_words::ListRef;

use crate::text;

pub fn of_move(error: &PlayError<Error>, list: &ListRef) -> String {
    table::refusal(error, |error| match *error {
        Error::AlreadyTried(letter) => text::already_tried(list.upper(letter)),
        // No control makes any other move that the rules refuse.
        _ => text::against_the_rules(),
    })
}

pub fn of_coach(error: &coach::Error) -> String {
    match error {
        coach::Error::HintsOff => text::coach_hints_off(),
        coach::Error::OtherAlphabet => text::coach_other_alphabet(),
        coach::Error::NoLetterLeft => text::coach_no_letter_left(),
        coach::Error::Malformed | coach::Error::Over | coach::Error::NoList => {
            text::coach_cannot_follow()
        }
    }
}
