use parlour_game::Outcome;
use parlour_words::Word;

use crate::Position;

/// What a game came to. History, the result card and a shared result all follow from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Found(Word),
    Hanged(Word),
    /// The game stopped short of its end. There is no word if only the player knows it.
    GivenUp(Option<Word>),
    ComputerFound,
    ComputerBeaten,
    /// The player's answers leave a blank, and no letter that could fill it.
    Impossible,
}

impl Verdict {
    /// For the last position of a game.
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        match position.word().cloned() {
            word if !board.is_over() => Self::GivenUp(word),
            Some(word) if board.is_complete() => Self::Found(word),
            Some(word) => Self::Hanged(word),
            None if board.is_complete() => Self::ComputerFound,
            None if position.has_untried_key() => Self::ComputerBeaten,
            None => Self::Impossible,
        }
    }

    /// From the player's side, also when the computer guesses.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Found(_) | Self::ComputerBeaten => Some(Outcome::Won),
            Self::Hanged(_) | Self::ComputerFound | Self::Impossible => Some(Outcome::Lost),
            Self::GivenUp(_) => None,
        }
    }
}
