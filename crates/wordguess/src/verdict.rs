use parlour_words::Word;

use crate::{Position, Secret};

/// What a game came to. A result card and a shared result both put this into words, so they agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Found,
    /// The tries ran out with these words not found.
    Missed(Vec<Word>),
    /// The game stopped short of its end, with these words not found. There are none where the
    /// player hides the word, or the adversary has yet to pick one.
    GivenUp(Vec<Word>),
    ComputerFound,
    ComputerBeaten,
    /// The word that the player revealed does not fit these rows, counted from 0.
    Mismarked(Vec<usize>),
    /// No letters at all would be given the player's marks in these rows.
    Impossible(Vec<usize>),
}

impl Verdict {
    /// For the last position of a game.
    pub fn of(position: &Position) -> Self {
        let open = position.boards().iter().enumerate().filter(|(_, board)| !board.is_solved());
        let is_found = open.clone().next().is_none();
        let missed = open.filter_map(|(board, _)| position.answer(board).cloned()).collect();
        match position.deal().secret {
            _ if position.outcome().is_none() => Self::GivenUp(missed),
            Secret::Player { .. } if is_found => Self::ComputerFound,
            Secret::Player { .. } => match position.false_rows() {
                rows if rows.is_empty() => Self::ComputerBeaten,
                rows if position.answer(0).is_some() => Self::Mismarked(rows),
                rows => Self::Impossible(rows),
            },
            _ if is_found => Self::Found,
            _ => Self::Missed(missed),
        }
    }
}
