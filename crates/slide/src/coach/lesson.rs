use parlour_game::coach::{Files, Progress, Question};
use serde::{Deserialize, Serialize};

use super::attempt::Refusal;
use crate::Board;
use crate::method::{self, Lesson};

/// The next step of the method that people use, for "Teach me".
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct AskLesson {
    pub board: Board,
    /// `None` when there is no limit.
    pub moves_left: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Teaching {
    /// This and the lessons after it finish within the limit.
    Lesson(Lesson),
    /// Following the method would lose the game.
    TooLong { needed: u32, left: u32 },
}

impl Question for AskLesson {
    const NAME: &'static str = "slide/lesson";

    type Coach = ();
    type Answer = Teaching;
    type Error = Refusal;
    type Search = Teaching;

    fn begin(self, (): &mut (), _: &Files) -> Result<Teaching, Refusal> {
        let lesson = method::lesson(&self.board).ok_or(Refusal::AlreadySolved)?;
        let needed_and_left =
            self.moves_left.map(|left| (method::path(self.board).len() as u32, left));
        Ok(match needed_and_left {
            Some((needed, left)) if needed > left => Teaching::TooLong { needed, left },
            _ => Teaching::Lesson(lesson),
        })
    }

    fn resume((): &mut (), teaching: &mut Teaching) -> Progress<Teaching> {
        Progress::Done(teaching.clone())
    }

    fn give_up((): &mut (), teaching: Teaching) -> Teaching {
        teaching
    }
}
