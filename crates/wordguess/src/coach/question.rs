use parlour_words::{ListRef, Word};
use serde::{Deserialize, Serialize};

use crate::deal::check_shape;
use crate::{Board, Error, Marks, Position, Row};

/// What a player sees of a game, and what they want to know. Only a review is told the words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub(super) ask: Ask,
    pub(super) source: Source,
    pub(super) list: ListRef,
    pub(super) length: usize,
    pub(super) tries: usize,
    pub(super) hard: bool,
    pub(super) guesses: Vec<Word>,
    /// For each board, the marks of each guess until it was solved.
    marks: Vec<Vec<Marks>>,
}

/// Where the coach's words come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    BuiltIn,
    Custom {
        /// The list's words. Those of another length are ignored.
        words: Vec<Word>,
        /// Whether the coach may also suggest the built-in English guesses.
        dictionary: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ask {
    Hint,
    NextGuess,
    /// With the hidden words, where they are known.
    Review {
        words: Vec<Word>,
    },
}

impl Question {
    /// Answered by [`super::Answer::Hint`], or by `NoWordFits`.
    pub fn hint(position: &Position, source: Source) -> Self {
        Self::new(Ask::Hint, position, source)
    }

    /// The computer's guess at the player's word: [`super::Answer::NextGuess`] or `NoWordFits`.
    pub fn next_guess(position: &Position, source: Source) -> Self {
        Self::new(Ask::NextGuess, position, source)
    }

    /// Answered by [`super::Answer::Review`], or by `NoWordFits` after mistaken marks.
    pub fn review(position: &Position, source: Source) -> Self {
        let words = (0..position.boards().len()).filter_map(|board| position.answer(board));
        Self::new(Ask::Review { words: words.cloned().collect() }, position, source)
    }

    fn new(ask: Ask, position: &Position, mut source: Source) -> Self {
        let deal = position.deal();
        if let Source::Custom { words, .. } = &mut source {
            words.retain(|word| word.letter_count() == deal.length());
        }
        let marks = |board: &Board| board.rows().iter().map(Row::marks).collect();
        Self {
            ask,
            source,
            list: deal.list.clone(),
            length: deal.length(),
            tries: deal.tries,
            hard: deal.hard,
            guesses: position.guesses().to_vec(),
            marks: position.boards().iter().map(marks).collect(),
        }
    }

    /// The boards that the question describes, if it can be answered.
    pub(super) fn boards(&self) -> Result<Vec<Board>, String> {
        check_shape(self.length, self.marks.len(), self.tries)
            .map_err(|error| error.to_string())?;
        let boards = self.marks.iter().map(|marks| self.board(marks)).collect::<Option<Vec<_>>>();
        let rows = |boards: &Vec<Board>| boards.iter().map(|board| board.rows().len()).max();
        let boards = boards.filter(|boards| rows(boards) == Some(self.guesses.len()));
        let boards = boards.filter(|_| self.guesses.len() <= self.tries);
        let boards = boards.ok_or("The guesses and their marks do not match")?;

        let is_over = self.guesses.len() == self.tries || boards.iter().all(Board::is_solved);
        match (&self.ask, &self.list, &self.source) {
            (Ask::Hint | Ask::NextGuess, ..) if is_over => Err(Error::Over.to_string()),
            (Ask::Hint, list, _) if list.hints_off() => {
                Err("Hints are switched off for this list".into())
            }
            (_, ListRef::Unlisted(_), Source::BuiltIn) => {
                Err("The coach has no word list in this alphabet".into())
            }
            _ => Ok(boards),
        }
    }

    fn board(&self, marks: &[Marks]) -> Option<Board> {
        let mut board = Board::default();
        for (index, &marks) in marks.iter().enumerate() {
            let keys = self.list.keys(self.guesses.get(index)?);
            if board.is_solved()
                || keys.len() != self.length
                || marks.as_slice().len() != self.length
            {
                return None;
            }
            board.rows.push(Row::marked(keys, marks));
        }
        (board.is_solved() || marks.len() == self.guesses.len()).then_some(board)
    }
}
