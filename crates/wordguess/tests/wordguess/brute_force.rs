//! The slow, obvious solver: every guess at every turn, on plain strings.

use std::collections::BTreeMap;

use crate::common::{plain_hard_mode_allows, plain_marks};

/// The answers lost, then the total of guesses; a lost answer takes one guess too many.
pub type Cost = (usize, usize);

#[derive(Clone)]
pub struct Puzzle<'a> {
    pub answers: Vec<&'a str>,
    pub guesses: Vec<&'a str>,
    pub tries: usize,
    pub hard: bool,
}

impl<'a> Puzzle<'a> {
    pub fn best(&self) -> Cost {
        match (self.tries, self.answers.len()) {
            (0, lost) => (lost, lost),
            (1, count) | (_, count @ 1) => (count - 1, 2 * count - 1),
            _ => {
                let splits = self.guesses.iter().map(|guess| (guess, self.classes(guess)));
                let telling = splits.filter(|(_, classes)| classes.len() > 1);
                telling.map(|(guess, classes)| self.sum(guess, classes)).min().unwrap()
            }
        }
    }

    pub fn cost_of(&self, guess: &str) -> Cost {
        self.sum(guess, self.classes(guess))
    }

    pub fn after(&self, guess: &str, answer: &str) -> Self {
        let marks = plain_marks(guess, answer);
        self.narrowed(guess, &marks, self.classes(guess).remove(&marks).unwrap())
    }

    fn sum(&self, guess: &str, classes: BTreeMap<String, Vec<&'a str>>) -> Cost {
        let classes = classes.into_iter().filter(|(_, class)| class != &[guess]);
        let costs = classes.map(|(marks, class)| self.narrowed(guess, &marks, class).best());
        costs.fold((0, self.answers.len()), |(lost, total), cost| (lost + cost.0, total + cost.1))
    }

    fn narrowed(&self, guess: &str, marks: &str, answers: Vec<&'a str>) -> Self {
        let mut guesses = self.guesses.clone();
        if self.hard && answers.len() > 1 && self.tries > 2 {
            guesses.retain(|later| plain_hard_mode_allows(guess, marks, later));
        }
        Self { answers, guesses, tries: self.tries - 1, hard: self.hard }
    }

    fn classes(&self, guess: &str) -> BTreeMap<String, Vec<&'a str>> {
        let mut classes: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for answer in &self.answers {
            classes.entry(plain_marks(guess, answer)).or_default().push(answer);
        }
        classes
    }
}
