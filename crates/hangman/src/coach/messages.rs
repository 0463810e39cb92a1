//! What the coach is asked, and what it answers.

use parlour_words::{Letter, ListRef, Word};
use serde::{Deserialize, Serialize};

use crate::categories::Grade;
use crate::{Board, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The deal's list, for its keys.
    pub list: ListRef,
    pub words: Words,
    pub ask: Ask,
}

/// The words that the secret is taken to be among, each as likely as the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Words {
    /// A built-in category, by its name.
    Category(String),
    /// Everyday English, for a word that a person chose or has in mind.
    English,
    /// The built-in answers of word guess with so many letters, for the adversary.
    Answers(usize),
    /// A custom list.
    Given(Vec<Word>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    /// Advice for the player. Refused if the list has hints off.
    Hint(Board),
    /// The same advice, for the computer to guess a word in mind by.
    NextLetter(Board),
    /// A review of a finished game, and its word if that is known.
    Review(Board, Option<Word>),
    /// A grade for each word of a category or a given list.
    Grades,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Advice(Advice),
    Review(Review),
    Grades(Grades),
}

/// What the chances rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// The words of the list that fit the board. The chances are exact.
    Listed,
    /// The list has no such phrase, but each word of it could be from the list.
    WordByWord,
    /// No word of the list fits, at least in one part of a phrase.
    LetterFrequency,
}

impl Basis {
    pub fn assumption(self) -> &'static str {
        match self {
            Self::Listed => "The word is one of those in the list that fit, all equally likely.",
            Self::WordByWord => "This takes each word of the phrase to be from the list.",
            Self::LetterFrequency => {
                "The word is not in the list, so its letters are taken to be as common as there."
            }
        }
    }
}

/// How likely a letter is to be in the word, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    pub letter: Letter,
    pub chance: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub basis: Basis,
    /// How many words of the list fit the board.
    pub fitting: u32,
    /// Every key that has not been tried, the likeliest first.
    pub chances: Vec<Chance>,
    /// The letter that wins the most words if `wins` is known, and otherwise the likeliest.
    pub best: Chance,
    /// How many of the fitting words the best play wins, if that is proven.
    pub wins: Option<u32>,
    /// Answers that no word of the list gives together, though one does if any is left out: one
    /// is wrong, or the word is not listed. Empty if a word fits or none has this shape.
    pub conflict: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    WordsLeft(u32),
    /// The best letter is among these.
    Shortlist(Vec<Letter>),
    Best(Chance),
}

impl Advice {
    /// Each gives away more than the one before.
    pub fn hints(&self) -> Vec<Hint> {
        let others = self.chances.iter().map(|c| c.letter).filter(|&l| l != self.best.letter);
        let mut shortlist: Vec<Letter> = others.take(2).chain([self.best.letter]).collect();
        shortlist.sort_unstable();
        let words_left = (self.fitting > 0).then_some(Hint::WordsLeft(self.fitting));
        words_left.into_iter().chain([Hint::Shortlist(shortlist), Hint::Best(self.best)]).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each letter chosen.
    pub steps: Vec<Step>,
    /// The word is not in the list, though the earlier steps had to assume that it was.
    pub outside_list: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub turn: Turn,
    pub basis: Basis,
    pub fitting_before: u32,
    pub fitting_after: u32,
    /// Up to thirty of the words that fit afterwards. None for everyday English, which is not vetted.
    pub examples: Vec<Word>,
    /// The chance that the chosen letter had.
    pub chance: f32,
    /// As in [`Advice::best`].
    pub best: Chance,
    /// Known where it is proven.
    pub wins: Option<Wins>,
}

/// How many of the fitting words the best play wins after each letter. The difference is what
/// the choice cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wins {
    pub chosen: u32,
    pub best: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grades {
    /// In the order of the words.
    pub grades: Vec<Grade>,
    /// Whether the engine had time to play every word to its end.
    pub complete: bool,
}
