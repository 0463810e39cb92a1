//! The work behind any question, from its beginning to its answer.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_game::coach::{Files, Progress};

use super::case::Case;
use super::error::Error;
use super::memory::Memory;
use super::openings;
use super::study::Study;
use super::vocabulary::Vocabulary;
use super::work::{Goal, Step, Work};
use crate::solver::Fuel;

/// About a millisecond natively, and a few in a browser.
const SLICE: Fuel = Fuel(3_000_000);

/// Keeps what it has worked out for the latest list, so that a review reuses the hints' work.
#[derive(Default)]
pub struct WordGuessCoach {
    latest: Option<(Vocabulary, Rc<RefCell<Memory>>)>,
}

pub struct Inquiry {
    study: Study,
    memory: Rc<RefCell<Memory>>,
    work: Work,
}

impl WordGuessCoach {
    pub(super) fn begin(
        &mut self,
        case: &Case,
        files: &Files,
        goals: fn(&Study) -> Vec<Goal>,
    ) -> Result<Inquiry, Error> {
        let boards = case.boards()?;
        let vocabulary = Vocabulary::for_case(case, &boards, files)?;
        let memory = self.memory_for(&vocabulary, files)?;
        let study = Study::new(case, boards, &vocabulary, &memory.borrow().lexicon);
        Ok(Inquiry { work: Work::new(goals(&study)), study, memory })
    }

    fn memory_for(
        &mut self,
        vocabulary: &Vocabulary,
        files: &Files,
    ) -> Result<Rc<RefCell<Memory>>, Error> {
        if let Some((known, memory)) = &self.latest
            && known == vocabulary
            && !memory.borrow().is_full()
        {
            return Ok(Rc::clone(memory));
        }
        let mut memory = Memory::new(vocabulary.lexicon(files)?);
        openings::teach(&mut memory, vocabulary);
        let memory = Rc::new(RefCell::new(memory));
        self.latest = Some((vocabulary.clone(), Rc::clone(&memory)));
        Ok(memory)
    }
}

impl Inquiry {
    pub(super) fn resume<A>(&mut self, read: fn(&Study, &Memory) -> A) -> Progress<A> {
        let step = self.work.advance(&mut self.memory.borrow_mut(), SLICE);
        match step {
            Step::Paused => Progress::Thinking,
            Step::PassDone => Progress::SoFar(self.answer(read)),
            Step::AllDone => Progress::Done(self.answer(read)),
        }
    }

    pub(super) fn answer<A>(&self, read: fn(&Study, &Memory) -> A) -> A {
        read(&self.study, &self.memory.borrow())
    }
}
