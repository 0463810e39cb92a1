//! What the coach can be asked.

use parlour_game::coach::{Coached, Files, Progress, Question, Questions};
use parlour_words::Word;
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::error::Error;
use super::hint::{Hint, hint};
use super::inquiry::{Inquiry, WordGuessCoach};
use super::review::Review;
use super::reviewer::review;
use super::study::Study;
use super::vocabulary::Vocabulary;
use crate::WordGuess;

/// Advice for the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskHint(pub Case);

/// The computer's guess at the player's word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskNextGuess(pub Case);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskReview(pub Case);

impl Coached for WordGuess {
    fn questions(list: &mut impl Questions) {
        list.add::<AskHint>();
        list.add::<AskNextGuess>();
        list.add::<AskReview>();
    }
}

impl Question for AskHint {
    const NAME: &'static str = "wordguess/hint";
    type Coach = WordGuessCoach;
    type Answer = Hint;
    type Error = Error;
    type Search = Inquiry;

    fn files(&self) -> Vec<String> {
        Vocabulary::files(&self.0)
    }

    fn begin(self, coach: &mut WordGuessCoach, files: &Files) -> Result<Inquiry, Error> {
        if self.0.list.hints_off() {
            return Err(Error::HintsOff);
        }
        AskNextGuess(self.0).begin(coach, files)
    }

    fn resume(_: &mut WordGuessCoach, inquiry: &mut Inquiry) -> Progress<Hint> {
        inquiry.resume(hint)
    }

    fn give_up(_: &mut WordGuessCoach, inquiry: Inquiry) -> Hint {
        inquiry.answer(hint)
    }
}

impl Question for AskNextGuess {
    const NAME: &'static str = "wordguess/next-guess";
    type Coach = WordGuessCoach;
    type Answer = Word;
    type Error = Error;
    type Search = Inquiry;

    fn files(&self) -> Vec<String> {
        Vocabulary::files(&self.0)
    }

    fn begin(self, coach: &mut WordGuessCoach, files: &Files) -> Result<Inquiry, Error> {
        if self.0.is_over() {
            return Err(Error::Over);
        }
        coach.begin(&self.0, files, Study::goals_of_hint)
    }

    fn resume(_: &mut WordGuessCoach, inquiry: &mut Inquiry) -> Progress<Word> {
        inquiry.resume(hint).map(|hint| hint.guess)
    }

    fn give_up(_: &mut WordGuessCoach, inquiry: Inquiry) -> Word {
        inquiry.answer(hint).guess
    }
}

impl Question for AskReview {
    const NAME: &'static str = "wordguess/review";
    type Coach = WordGuessCoach;
    type Answer = Review;
    type Error = Error;
    type Search = Inquiry;

    fn files(&self) -> Vec<String> {
        Vocabulary::files(&self.0)
    }

    fn begin(self, coach: &mut WordGuessCoach, files: &Files) -> Result<Inquiry, Error> {
        coach.begin(&self.0, files, Study::goals_of_review)
    }

    fn resume(_: &mut WordGuessCoach, inquiry: &mut Inquiry) -> Progress<Review> {
        inquiry.resume(review)
    }

    fn give_up(_: &mut WordGuessCoach, inquiry: Inquiry) -> Review {
        inquiry.answer(review)
    }
}
