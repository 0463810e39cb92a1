//! Which words the coach reasons about.

use parlour_game::coach::Files;
use parlour_words::{Letter, ListRef, Word, built_in};

use super::answer::{Assumed, NoWordFits};
use super::question::{Ask, Question, Source};
use crate::contradiction::rows_to_blame;
use crate::solver::Lexicon;
use crate::{Board, contradiction};

/// All that decides a [`Lexicon`].
#[derive(Clone, PartialEq)]
pub struct Vocabulary {
    pub source: Source,
    pub list: ListRef,
    pub length: usize,
    pub assumed: Assumed,
}

impl Vocabulary {
    /// The first choice for a question. A person who thinks of a word is not bound by our answers.
    pub fn of(question: &Question) -> Self {
        let assumed = match (&question.ask, &question.source) {
            (Ask::NextGuess, Source::BuiltIn) => Assumed::EverydayWords,
            _ => Assumed::Answers,
        };
        let Question { source, list, length, .. } = question;
        Self { source: source.clone(), list: list.clone(), length: *length, assumed }
    }

    pub fn built_in(length: usize) -> Self {
        Self { source: Source::BuiltIn, list: ListRef::BuiltIn, length, assumed: Assumed::Answers }
    }

    pub fn files(&self) -> Vec<String> {
        let answers = (self.source == Source::BuiltIn).then(|| built_in::answers_path(self.length));
        let guesses = self.has_dictionary().then(|| built_in::guesses_path(self.length));
        let common =
            (self.assumed == Assumed::EverydayWords).then(|| built_in::COMMON_PATH.to_owned());
        [answers, guesses, common].into_iter().flatten().collect()
    }

    /// The narrowest vocabulary that has a word for every board. A hint widens it only when the
    /// marks rule out every answer, so it never betrays that a word is outside the list.
    pub fn fitting(
        question: &Question,
        boards: &[Board],
        files: &Files,
    ) -> Result<Result<Self, NoWordFits>, String> {
        let mut vocabulary = Self::of(question);
        if let Ask::Review { words } = &question.ask {
            let listed = vocabulary.keyed_answers(files)?;
            let is_new = |word: &&Word| !listed.contains(&question.list.keys(word));
            let unlisted: Vec<Word> = words.iter().filter(is_new).cloned().collect();
            if !unlisted.is_empty() {
                vocabulary.assumed = Assumed::AnswersAnd(unlisted);
            }
        }
        loop {
            let words = vocabulary.keyed_answers(files)?;
            if words.is_empty() {
                return Err(format!("The list has no words of {} letters", question.length));
            }
            let is_stuck = |board: &Board| !words.iter().any(|word| board.fits(word));
            let Some(board) = boards.iter().position(is_stuck) else { return Ok(Ok(vocabulary)) };
            if vocabulary.assumed == Assumed::AnyWord {
                let clash = contradiction(&boards[board]);
                let impossible = clash.is_some();
                let rows =
                    clash.or_else(|| rows_to_blame(&boards[board], is_stuck)).unwrap_or_default();
                return Ok(Err(NoWordFits { board, rows, impossible }));
            }
            vocabulary.assumed = Assumed::AnyWord;
        }
    }

    pub fn lexicon(&self, files: &Files) -> Result<Lexicon, String> {
        let (answers, guesses) =
            (self.answers(files)?.into_iter(), self.dictionary(files)?.lines());
        Lexicon::new(self.length, Some(&self.list), answers, guesses)
            .map_err(|error| error.to_string())
    }

    fn has_dictionary(&self) -> bool {
        !matches!(self.source, Source::Custom { dictionary: false, .. })
    }

    fn dictionary<'a>(&self, files: &'a Files) -> Result<&'a str, String> {
        if self.has_dictionary() {
            file(files, &built_in::guesses_path(self.length))
        } else {
            Ok("")
        }
    }

    fn answers<'a>(&'a self, files: &'a Files) -> Result<Vec<&'a str>, String> {
        let mut words: Vec<&str> = match &self.source {
            Source::BuiltIn => file(files, &built_in::answers_path(self.length))?.lines().collect(),
            Source::Custom { words, .. } => words.iter().map(Word::as_str).collect(),
        };
        match &self.assumed {
            Assumed::Answers => {}
            Assumed::AnswersAnd(added) => words.extend(added.iter().map(Word::as_str)),
            Assumed::EverydayWords => words.extend(file(files, built_in::COMMON_PATH)?.lines()),
            Assumed::AnyWord => words.extend(self.dictionary(files)?.lines()),
        }
        words.retain(|word| word.chars().count() == self.length);
        Ok(words)
    }

    fn keyed_answers(&self, files: &Files) -> Result<Vec<Vec<Letter>>, String> {
        let keys =
            |word: &str| word.chars().map(|c| Some(self.list.key(Letter::new(c)?))).collect();
        Ok(self.answers(files)?.into_iter().filter_map(keys).collect())
    }
}

fn file<'a>(files: &'a Files, path: &str) -> Result<&'a str, String> {
    files
        .get(path)
        .map(AsRef::as_ref)
        .ok_or_else(|| format!("The coach lacks its word list {path}"))
}
