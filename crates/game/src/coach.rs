//! What a game's coach offers to the worker that runs it.
//!
//! A busy worker reads no messages, so a search runs in short slices and can be dropped between
//! them. The caller owns the clock.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Data files by their path under `data/`, such as `words/answers-5.txt`.
pub type Files = BTreeMap<String, Rc<str>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Progress<Answer> {
    Thinking,
    /// Worth showing now; more time may improve on it.
    SoFar(Answer),
    Done(Answer),
}

/// One coach lives as long as its worker, so it may keep tables and earlier results.
/// Several searches can be open at once. Every answer says whether it is proven.
pub trait Coach: Default + 'static {
    /// The [`crate::Game::KIND`] that it coaches.
    const KIND: &'static str;

    type Question: Serialize + DeserializeOwned + 'static;
    type Answer: Serialize + DeserializeOwned + 'static;
    type Search: 'static;

    /// The data files that `begin` needs for this question.
    fn files(_question: &Self::Question) -> Vec<String> {
        Vec::new()
    }

    /// Returns at once; the error says in plain words why the question makes no sense.
    fn begin(&mut self, question: Self::Question, files: &Files) -> Result<Self::Search, String>;

    /// Works for a few milliseconds, counted in nodes.
    fn resume(&mut self, search: &mut Self::Search) -> Progress<Self::Answer>;

    /// Time is up: the best answer known.
    fn give_up(&mut self, search: Self::Search) -> Self::Answer;

    /// Asks and waits, for at most `slices` slices.
    fn answer(
        &mut self,
        question: Self::Question,
        files: &Files,
        slices: usize,
    ) -> Result<Self::Answer, String> {
        let mut search = self.begin(question, files)?;
        for _ in 0..slices {
            if let Progress::Done(answer) = self.resume(&mut search) {
                return Ok(answer);
            }
        }
        Ok(self.give_up(search))
    }
}
