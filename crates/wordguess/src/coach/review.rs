//! A review, and the one thing to know about it.

use parlour_words::Word;
use serde::{Deserialize, Serialize};

use super::basis::Basis;
use super::judgement::{Judgement, Rating};
use crate::Clue;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub basis: Basis,
    /// One for each guess.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub guess: Word,
    /// The boards that were still open.
    pub boards: Vec<BoardTurn>,
    pub judgement: Judgement,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardTurn {
    pub board: usize,
    /// The words left before the guess.
    pub before: usize,
    /// The words left after it; 0 if it was right.
    pub after: usize,
    /// Those words in alphabetical order, up to [`BoardTurn::MOST_LISTED`].
    pub remaining: Vec<Word>,
    /// The earlier clues that the guess went against. That can be good play.
    pub ignored: Vec<Clue>,
}

/// A number in it is that of a turn, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    NothingToJudge,
    NoBetterGuess {
        proven: bool,
    },
    /// The only guesses that had a better one solved a board all the same.
    GamblePaidOff(usize),
    Costliest(usize),
}

impl BoardTurn {
    pub const MOST_LISTED: usize = 1000;
}

impl Turn {
    pub fn solved_a_board(&self) -> bool {
        self.boards.iter().any(|board| board.after == 0)
    }

    /// `None` for a guess that is not judged. One that solved a board cost nothing in this game.
    pub fn rating(&self) -> Option<Rating> {
        let worst = if self.solved_a_board() { Rating::Fine } else { Rating::Mistake };
        Some(self.judgement.rating()?.min(worst))
    }
}

impl Review {
    pub fn headline(&self) -> Headline {
        let bettered =
            self.turns.iter().enumerate().filter(|(_, it)| it.judgement.better().is_some());
        let blame = |turn: &Turn| (!turn.solved_a_board(), turn.rating());
        let worst = bettered.max_by(|(_, a), (_, b)| {
            blame(a).cmp(&blame(b)).then(a.judgement.cost().total_cmp(&b.judgement.cost()))
        });
        match worst {
            Some((index, turn)) if turn.solved_a_board() => Headline::GamblePaidOff(index),
            Some((index, _)) => Headline::Costliest(index),
            None if self.turns.iter().all(|turn| turn.rating().is_none()) => {
                Headline::NothingToJudge
            }
            None => Headline::NoBetterGuess {
                proven: self.turns.iter().all(|turn| turn.judgement.is_proven()),
            },
        }
    }
}
