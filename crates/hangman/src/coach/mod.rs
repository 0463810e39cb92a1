//! Hints, reviews and grades, from nothing but what the guesser can see.
//!
//! Chances are ready at once. The solver then proves which letter wins the most words, which is
//! not always the likeliest.

mod advice;
mod belief;
mod candidates;
mod exact;
mod grading;
mod messages;
mod review;
mod vocabulary;

use std::cell::OnceCell;
use std::rc::Rc;

use parlour_game::Game;
use parlour_game::coach::{Coach, Files, Progress};
use parlour_words::built_in::{COMMON_PATH, LENGTHS, answers_path};
use parlour_words::{Language, ListRef, Word};

use crate::solver::table::Table;
use crate::{Hangman, categories};
use advice::Advising;
use grading::Grading;
use review::{MOST_EXAMPLES, Reviewing};
use vocabulary::Vocabulary;

pub use messages::{
    Advice, Answer, Ask, Basis, Chance, Grades, Hint, Question, Review, Step, Wins, Words,
};

const TABLE_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct HangmanCoach {
    table: OnceCell<Table>,
    /// The questions of one game are about the same words.
    last_vocabulary: Option<(Words, Rc<Vocabulary>)>,
}

/// A question that is being worked on.
pub struct Inquiry {
    task: Task,
    /// Whether the first, unproven answer has been given.
    has_reported: bool,
}

enum Task {
    Advising(Advising),
    Reviewing(Reviewing),
    Grading(Grading),
}

impl parlour_game::coach::Coached for Hangman {
    fn questions(list: &mut impl parlour_game::coach::Questions) {
        list.add::<parlour_game::coach::Untyped<HangmanCoach>>();
    }
}

impl Coach for HangmanCoach {
    const KIND: &'static str = Hangman::KIND;

    type Question = Question;
    type Answer = Answer;
    type Search = Inquiry;

    fn files(question: &Question) -> Vec<String> {
        let language = grades_english(question).then(|| COMMON_PATH.to_owned());
        path(&question.words).into_iter().chain(language).collect()
    }

    fn begin(&mut self, question: Question, files: &Files) -> Result<Inquiry, String> {
        let Question { list, words, ask } = &question;
        if let Ask::Hint(board) | Ask::NextLetter(board) | Ask::Review(board, _) = ask {
            board.check().map_err(|error| error.to_string())?;
        }
        let task = match ask {
            Ask::Hint(_) if list.hints_off() => return Err("hints are off for this list".into()),
            Ask::Hint(board) | Ask::NextLetter(board) => {
                Task::Advising(Advising::new(&self.vocabulary(words, list, files)?, board)?)
            }
            Ask::Review(board, word) => {
                let examples = if *words == Words::English { 0 } else { MOST_EXAMPLES };
                let vocabulary = self.vocabulary(words, list, files)?;
                Task::Reviewing(Reviewing::new(&vocabulary, board, word.as_ref(), examples)?)
            }
            Ask::Grades => {
                let language = grades_english(&question).then(|| read(&Words::English, files));
                let language = language.transpose()?.unwrap_or_default();
                Task::Grading(Grading::new(read(words, files)?, language, list))
            }
        };
        Ok(Inquiry { task, has_reported: false })
    }

    fn resume(&mut self, inquiry: &mut Inquiry) -> Progress<Answer> {
        let table = || self.table.get_or_init(|| Table::new(TABLE_BYTES));
        let (is_done, has_news) = match &mut inquiry.task {
            Task::Advising(task) => (task.resume(table()).is_ok(), !inquiry.has_reported),
            Task::Reviewing(task) => {
                let proved_a_step = task.resume(table()).is_ok();
                (task.is_done(), proved_a_step || !inquiry.has_reported)
            }
            Task::Grading(task) => {
                task.resume();
                (task.is_done(), false)
            }
        };
        inquiry.has_reported = true;
        match (is_done, has_news) {
            (true, _) => Progress::Done(inquiry.task.answer()),
            (false, true) => Progress::SoFar(inquiry.task.answer()),
            (false, false) => Progress::Thinking,
        }
    }

    fn give_up(&mut self, inquiry: Inquiry) -> Answer {
        inquiry.task.answer()
    }
}

impl HangmanCoach {
    fn vocabulary(
        &mut self,
        words: &Words,
        list: &ListRef,
        files: &Files,
    ) -> Result<Rc<Vocabulary>, String> {
        if let Some((last_words, last)) = &self.last_vocabulary
            && last_words == words
            && last.list == *list
        {
            return Ok(last.clone());
        }
        let vocabulary = Rc::new(Vocabulary::new(read(words, files)?, list));
        self.last_vocabulary = Some((words.clone(), vocabulary.clone()));
        Ok(vocabulary)
    }
}

impl Task {
    fn answer(&self) -> Answer {
        match self {
            Self::Advising(task) => Answer::Advice(task.advice.clone()),
            Self::Reviewing(task) => Answer::Review(task.review.clone()),
            Self::Grading(task) => Answer::Grades(task.grades()),
        }
    }
}

fn grades_english(question: &Question) -> bool {
    question.ask == Ask::Grades && question.list.alphabet().language() == Language::English
}

fn path(words: &Words) -> Option<String> {
    match words {
        Words::Category(_) => Some(categories::PATH.to_owned()),
        Words::English => Some(COMMON_PATH.to_owned()),
        Words::Answers(length) => LENGTHS.contains(length).then(|| answers_path(*length)),
        Words::Given(_) => None,
    }
}

fn read(words: &Words, files: &Files) -> Result<Vec<Word>, String> {
    let text = || path(words).and_then(|path| files.get(&path)).ok_or("the word list is missing");
    match words {
        Words::Given(words) => Ok(words.clone()),
        Words::English | Words::Answers(_) => Ok(text()?.lines().flat_map(Word::new).collect()),
        Words::Category(name) => {
            let categories = categories::parse(text()?).map_err(|error| error.to_string())?;
            // A stored game may name a category that has since been renamed.
            let is_known = categories.iter().any(|category| category.name == *name);
            let named = categories.iter().filter(|category| !is_known || category.name == *name);
            Ok(named.flat_map(|category| category.entries(None)).map(|e| e.word.clone()).collect())
        }
    }
}
