use std::sync::Arc;

use parlour_game::Outcome;
use parlour_words::{Dictionary, Letter, Word};

use crate::{Board, Deal, Error, Mark, Marks, Row, Secret};

/// The guesses so far and what each board made of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    deal: Arc<Deal>,
    guesses: Vec<Word>,
    boards: Vec<Board>,
    /// The adversary's latest word, or the word that the player revealed.
    named: Option<Word>,
}

impl Position {
    pub(crate) fn new(deal: &Deal) -> Result<Self, Error> {
        deal.check()?;
        let boards = vec![Board::default(); deal.boards()];
        Ok(Self { deal: Arc::new(deal.clone()), guesses: Vec::new(), boards, named: None })
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn tries_left(&self) -> usize {
        self.deal.tries - self.guesses.len()
    }

    /// What each board knows of a key.
    pub fn key(&self, key: Letter) -> Vec<Option<Mark>> {
        self.boards.iter().map(|board| board.key(key)).collect()
    }

    /// A board's word, to show when the game ends. An adversary has none before the first guess,
    /// and a player's word is known once it is found or revealed.
    pub fn answer(&self, board: usize) -> Option<&Word> {
        let found = || self.guesses.last().filter(|_| self.boards[0].is_solved());
        match &self.deal.secret {
            Secret::Words(words) => words.get(board),
            _ if board == 0 => self.named.as_ref().or_else(found),
            _ => None,
        }
    }

    /// From the guesser's side, also when the guesser is the computer.
    pub fn outcome(&self) -> Option<Outcome> {
        let revealed = matches!(self.deal.secret, Secret::Player { .. }) && self.named.is_some();
        if self.boards.iter().all(Board::is_solved) {
            Some(Outcome::Won)
        } else {
            (revealed || self.tries_left() == 0).then_some(Outcome::Lost)
        }
    }

    /// Turns typed keys into a guess worth a try, or says why the row should shake.
    ///
    /// With no dictionary any letters will do. A hidden word is always accepted, listed or not.
    pub fn check(&self, typed: &[Letter], dictionary: Option<&Dictionary>) -> Result<Word, Error> {
        if typed.is_empty() {
            return Err(Error::TooShort);
        }
        let word = Word::from_letters(typed)?;
        let keys = self.keys_of(&word)?;
        let has_keys = |other: &&Word| self.deal.list.keys(other) == keys;
        if self.guesses.iter().any(|guess| has_keys(&guess)) {
            return Err(Error::AlreadyTried);
        }
        let hidden = (0..self.boards.len()).filter_map(|board| self.answer(board)).find(has_keys);
        let word = match (hidden, dictionary) {
            (Some(hidden), _) => hidden.clone(),
            (None, Some(dictionary)) => self.look_up(word, dictionary).ok_or(Error::UnknownWord)?,
            (None, None) => word,
        };
        self.check_hard_mode(&keys).map(|()| word)
    }

    /// The rows whose marks would be wrong if the player's word were this one.
    pub fn mismarked(&self, word: &Word) -> Vec<usize> {
        let keys = self.deal.list.keys(word);
        let rows = self.boards[0].rows.iter().enumerate();
        rows.filter(|(_, row)| !row.fits(&keys)).map(|(index, _)| index).collect()
    }

    /// The listed spelling, which may have accents that the keys lack.
    fn look_up(&self, word: Word, dictionary: &Dictionary) -> Option<Word> {
        if dictionary.contains(&word) {
            return Some(word);
        }
        let keys = self.deal.list.keys(&word);
        let key = |c| Letter::new(c).map(|letter| self.deal.list.key(letter));
        let has_keys = |text: &&str| text.chars().map(key).eq(keys.iter().copied().map(Some));
        Word::new(dictionary.words().find(has_keys)?).ok()
    }

    fn keys_of(&self, word: &Word) -> Result<Vec<Letter>, Error> {
        let keys = self.deal.list.keys(word);
        match keys.len() {
            _ if !word.is_plain() => Err(Error::NotPlain),
            length if length < self.deal.length() => Err(Error::TooShort),
            length if length > self.deal.length() => Err(Error::TooLong),
            _ => Ok(keys),
        }
    }

    fn check_hard_mode(&self, keys: &[Letter]) -> Result<(), Error> {
        if !self.deal.hard {
            return Ok(());
        }
        let open = self.boards.iter().enumerate().filter(|(_, board)| !board.is_solved());
        let objections: Option<Vec<_>> =
            open.map(|(index, board)| Some((index, board.objection(keys)?))).collect();
        let Some(&[(index, clue), ..]) = objections.as_deref() else { return Ok(()) };
        let mut message = clue.demand(&self.deal.list);
        if self.boards.len() > 1 {
            message = format!("Use the clues of one open board. Board {}: {message}", index + 1);
        }
        Err(Error::HardMode { clue, message })
    }

    /// Marks a guess against the word of each open board.
    pub(crate) fn guess(&mut self, guess: &Word, words: &[Word]) -> Result<(), Error> {
        let keys = self.keys_of(guess)?;
        self.check_hard_mode(&keys)?;
        for (board, word) in self.boards.iter_mut().zip(words) {
            if !board.is_solved() {
                board.rows.push(Row::against(keys.clone(), &self.deal.list.keys(word)));
            }
        }
        self.guesses.push(guess.clone());
        Ok(())
    }

    pub(crate) fn dodge(&mut self, guess: &Word, word: &Word) -> Result<(), Error> {
        self.name(word)?;
        match self.mismarked(word)[..] {
            [] => self.guess(guess, std::slice::from_ref(word)),
            [row, ..] => Err(Error::Contradicts { row }),
        }
    }

    pub(crate) fn mark(&mut self, guess: &Word, marks: Marks) -> Result<(), Error> {
        let row = self.marked_row(guess, marks)?;
        self.check_hard_mode(row.keys())?;
        self.boards[0].rows.push(row);
        self.guesses.push(guess.clone());
        Ok(())
    }

    pub(crate) fn correct(&mut self, row: usize, marks: Marks) -> Result<(), Error> {
        let guess = self.guesses.get(row).ok_or(Error::NoSuchRow)?;
        self.boards[0].rows[row] = self.marked_row(guess, marks)?;
        if marks.is_all_correct() {
            self.boards[0].rows.truncate(row + 1);
            self.guesses.truncate(row + 1);
        }
        Ok(())
    }

    pub(crate) fn name(&mut self, word: &Word) -> Result<(), Error> {
        self.keys_of(word)?;
        self.named = Some(word.clone());
        Ok(())
    }

    fn marked_row(&self, guess: &Word, marks: Marks) -> Result<Row, Error> {
        let keys = self.keys_of(guess)?;
        if marks.as_slice().len() != keys.len() {
            return Err(Error::MarkCount);
        }
        Ok(Row::marked(keys, marks))
    }
}
