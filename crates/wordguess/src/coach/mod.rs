//! Hints, the review of a game, and the computer as guesser.
//!
//! The best guess is the one that loses the fewest of the remaining words within the tries left,
//! and then takes the fewest guesses on average. Every remaining word is taken to be as likely
//! as any other.
//!
//! A question becomes a queue of searches (`work`), narrow ones first. What they find goes into
//! `memory`, from which an answer can be read at any moment (`hint`, `review`), so more time only
//! turns estimates into exact figures. Several open boards are beyond exact search, and are
//! judged by sample games (`rollout`).

mod answer;
mod hint;
mod memory;
pub mod openings;
mod question;
mod review;
mod rollout;
mod study;
mod vocabulary;
mod work;

use std::cell::RefCell;
use std::rc::Rc;

use parlour_game::Game;
use parlour_game::coach::{Coach, Files, Progress};

pub use answer::{
    Answer, Assumed, BoardTurn, Figure, Hint, NoWordFits, Review, Turn, UsefulLetter,
};
use memory::Memory;
use question::Ask;
pub use question::{Question, Source};
use study::Study;
use vocabulary::Vocabulary;
use work::{Step, Work};

use crate::WordGuess;
use crate::solver::Fuel;

/// About a millisecond natively, and a few in a browser.
const SLICE: Fuel = Fuel(3_000_000);

/// Keeps what it has worked out for the latest list, so that a review reuses the hints' work.
#[derive(Default)]
pub struct WordGuessCoach {
    latest: Option<(Vocabulary, Rc<RefCell<Memory>>)>,
}

pub struct Search(State);

enum State {
    Settled(Answer),
    Working(Box<Working>),
}

struct Working {
    study: Study,
    memory: Rc<RefCell<Memory>>,
    work: Work,
}

impl Working {
    fn answer(&self) -> Answer {
        let (study, memory) = (&self.study, &self.memory.borrow());
        match study.ask {
            Ask::Hint => Answer::Hint(hint::hint(study, memory)),
            Ask::NextGuess => Answer::NextGuess(hint::hint(study, memory)),
            Ask::Review { .. } => Answer::Review(review::review(study, memory)),
        }
    }
}

impl WordGuessCoach {
    fn memory_for(
        &mut self,
        vocabulary: Vocabulary,
        files: &Files,
    ) -> Result<Rc<RefCell<Memory>>, String> {
        if let Some((known, memory)) = &self.latest
            && *known == vocabulary
            && !memory.borrow().is_full()
        {
            return Ok(Rc::clone(memory));
        }
        let mut memory = Memory::new(vocabulary.lexicon(files)?);
        openings::teach(&mut memory, &vocabulary);
        let memory = Rc::new(RefCell::new(memory));
        self.latest = Some((vocabulary, Rc::clone(&memory)));
        Ok(memory)
    }
}

impl parlour_game::coach::Coached for WordGuess {
    fn questions(list: &mut impl parlour_game::coach::Questions) {
        list.add::<parlour_game::coach::Untyped<WordGuessCoach>>();
    }
}

impl Coach for WordGuessCoach {
    const KIND: &'static str = WordGuess::KIND;

    type Question = Question;
    type Answer = Answer;
    type Search = Search;

    fn files(question: &Question) -> Vec<String> {
        Vocabulary::of(question).files()
    }

    fn begin(&mut self, question: Question, files: &Files) -> Result<Search, String> {
        let boards = question.boards()?;
        let vocabulary = match Vocabulary::fitting(&question, &boards, files)? {
            Ok(vocabulary) => vocabulary,
            Err(no_word) => return Ok(Search(State::Settled(Answer::NoWordFits(no_word)))),
        };
        let assumed = vocabulary.assumed.clone();
        let memory = self.memory_for(vocabulary, files)?;
        let study = Study::new(question, boards, assumed, &memory.borrow().lexicon);
        let work = Work::new(study.goals());
        Ok(Search(State::Working(Box::new(Working { study, memory, work }))))
    }

    fn resume(&mut self, search: &mut Search) -> Progress<Answer> {
        let working = match &mut search.0 {
            State::Settled(answer) => return Progress::Done(answer.clone()),
            State::Working(working) => working,
        };
        let step = working.work.advance(&mut working.memory.borrow_mut(), SLICE);
        match step {
            Step::Paused => Progress::Thinking,
            Step::PassDone => Progress::SoFar(working.answer()),
            Step::AllDone => Progress::Done(working.answer()),
        }
    }

    fn give_up(&mut self, search: Search) -> Answer {
        match search.0 {
            State::Settled(answer) => answer,
            State::Working(working) => working.answer(),
        }
    }
}
