use std::collections::BTreeMap;

use parlour_words::{Letter, Word};

use super::demands::Demands;
use super::lexicon::{Lexicon, TooManyLetters};
use super::situation::Situation;
use super::strategy::{self, Strategy};
use super::table::{MAX_GUESSES, Table};
use crate::LENGTHS;

/// The most that the table of one class of the opener may take.
const MAX_TABLE_MEGABYTES: usize = 200;

/// Two lists and an opener. Letters are compared as they are written, accents and all.
#[derive(Clone, Copy, Debug)]
pub struct Problem<'a> {
    pub answers: &'a [Word],
    /// The answers may be guessed too, listed here or not.
    pub guesses: &'a [Word],
    pub opener: &'a Word,
    pub tries: usize,
    pub hard: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProblemError {
    #[error("the list of answers is empty")]
    NoAnswers,
    #[error("“{0}” has a space or a mark, and word guess takes letters only")]
    NotPlain(Word),
    #[error("the words are of mixed lengths: “{odd}” has {} letters, and most answers have {usual}", .odd.letter_count())]
    MixedLengths { odd: Word, usual: usize },
    #[error("the words have {0} letters, and word guess takes {min} to {max}", min = LENGTHS.start(), max = LENGTHS.end())]
    Length(usize),
    #[error("the opener “{0}” is not a legal guess: it is in neither list")]
    IllegalOpener(Word),
    #[error("the lists have more than {MAX_GUESSES} different words")]
    TooManyWords,
    #[error(
        "the opener can leave {0} answers, whose table would take more than {MAX_TABLE_MEGABYTES} MB"
    )]
    TooLarge(usize),
    #[error(transparent)]
    TooManyLetters(#[from] TooManyLetters),
}

impl Problem<'_> {
    /// The strategy with the least total of guesses, or `None` if none always wins in time.
    ///
    /// It uses rayon's threads, and gives the same strategy with any number of them. `settled`
    /// hears of each batch of answers whose lines are proven.
    pub fn solve(
        &self,
        settled: &(dyn Fn(usize) + Sync),
    ) -> Result<Option<Strategy>, ProblemError> {
        let length = self.check()?;
        let [answers, guesses] =
            [self.answers, self.guesses].map(|words| words.iter().map(Word::as_str));
        let lexicon = Lexicon::new(length, None, answers, guesses)?;
        if lexicon.guesses.len() > MAX_GUESSES {
            return Err(ProblemError::TooManyWords);
        }
        if self.tries == 0 {
            return Ok(None);
        }
        let demands = self.hard.then(Demands::default);
        let start = Situation { answers: lexicon.answers.clone(), tries: self.tries, demands };
        let classes = start.after(&lexicon.spell(&self.opener.letters().collect::<Vec<Letter>>()));
        let largest = classes.iter().map(|class| class.answers.len()).max().unwrap_or(0);
        if largest * lexicon.guesses.len() > (MAX_TABLE_MEGABYTES << 20) / Table::cell_bytes(length)
        {
            return Err(ProblemError::TooLarge(largest));
        }
        Ok(strategy::lines(classes, &lexicon.guesses, settled).map(|lines| {
            let word = |spelling| lexicon.word(spelling).expect("every guess is from the lexicon");
            let mut lines: Vec<Vec<Word>> =
                lines.iter().map(|line| line.iter().map(word).collect()).collect();
            lines.extend(self.answers.contains(self.opener).then(Vec::new));
            lines.iter_mut().for_each(|line| line.insert(0, self.opener.clone()));
            Strategy {
                lines: lines.into_iter().map(|line| (line[line.len() - 1].clone(), line)).collect(),
            }
        }))
    }

    /// Returns the length of the words.
    fn check(&self) -> Result<usize, ProblemError> {
        let all = || self.answers.iter().chain(self.guesses);
        let mut lengths: BTreeMap<usize, usize> = BTreeMap::new();
        self.answers.iter().for_each(|word| *lengths.entry(word.letter_count()).or_default() += 1);
        let commonest = lengths.into_iter().max_by_key(|&(_, count)| count);
        let (usual, _) = commonest.ok_or(ProblemError::NoAnswers)?;
        if let Some(word) = all().find(|word| !word.is_plain()) {
            Err(ProblemError::NotPlain(word.clone()))
        } else if let Some(odd) = all().find(|word| word.letter_count() != usual) {
            Err(ProblemError::MixedLengths { odd: odd.clone(), usual })
        } else if !LENGTHS.contains(&usual) {
            Err(ProblemError::Length(usual))
        } else if !all().any(|word| word == self.opener) {
            Err(ProblemError::IllegalOpener(self.opener.clone()))
        } else {
            Ok(usual)
        }
    }
}
