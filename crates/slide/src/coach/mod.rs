//! Hints, solutions, par, reviews and lessons, worked out in slices.
//!
//! ```
//! use parlour_game::coach::{Coach, Files};
//! use parlour_slide::coach::{Answer, Question, SlideCoach};
//!
//! let question = Question::Par("1 2 3 4 5 6 0 7 8".parse()?);
//! let answer = SlideCoach::default().answer(question, &Files::new(), 100)?;
//! assert!(matches!(answer, Answer::Par(par) if par.moves == 2 && par.proven));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod detours;
mod memory;
mod messages;
mod review;
mod solving;

use parlour_game::Game;
use parlour_game::coach::{Coach, Files, Progress};

use crate::method::{self, Lesson};
use crate::solver::Tables;
use crate::{Error, Slide};
use memory::Memory;
pub use messages::{Answer, Detour, Hint, Point, Question, Review};
use review::Reviewing;
use solving::{Solving, Wanted};

/// A review keeps every position of its game.
const MAX_REVIEWED_MOVES: usize = 100_000;

#[derive(Default)]
pub struct SlideCoach {
    tables: Tables,
    memory: Memory,
}

/// A question that is being worked on.
pub struct Inquiry(Work);

enum Work {
    Solving(Box<Solving>),
    Reviewing(Box<Reviewing>),
    Teaching(Lesson),
}

impl SlideCoach {
    fn work_for(&self, question: Question) -> Result<Work, Error> {
        let solving =
            |board, wanted| Work::Solving(Box::new(Solving::new(board, wanted, &self.memory)));
        Ok(match question {
            Question::Hint(board) if board.is_solved() => return Err(Error::AlreadySolved),
            Question::Hint(board) => solving(board, Wanted::Hint),
            Question::Solution(board) => solving(board, Wanted::Solution),
            Question::Par(board) => solving(board, Wanted::Par),
            Question::Review { moves, .. } if moves.len() > MAX_REVIEWED_MOVES => {
                return Err(Error::TooLongToReview(MAX_REVIEWED_MOVES));
            }
            Question::Review { start, moves } => {
                Work::Reviewing(Box::new(Reviewing::new(start, &moves)?))
            }
            Question::Lesson(board) => {
                Work::Teaching(method::lesson(&board).ok_or(Error::AlreadySolved)?)
            }
        })
    }
}

impl parlour_game::coach::Coached for Slide {
    fn questions(list: &mut impl parlour_game::coach::Questions) {
        list.add::<parlour_game::coach::Untyped<SlideCoach>>();
    }
}

impl Coach for SlideCoach {
    const KIND: &'static str = Slide::KIND;

    type Question = Question;
    type Answer = Answer;
    type Search = Inquiry;

    fn begin(&mut self, question: Question, _files: &Files) -> Result<Inquiry, String> {
        self.work_for(question).map(Inquiry).map_err(|error| error.to_string())
    }

    fn resume(&mut self, Inquiry(work): &mut Inquiry) -> Progress<Answer> {
        match work {
            Work::Solving(solving) => solving.resume(&self.tables, &mut self.memory),
            Work::Reviewing(reviewing) => reviewing.resume(&self.tables),
            Work::Teaching(lesson) => Progress::Done(Answer::Lesson(lesson.clone())),
        }
    }

    fn give_up(&mut self, Inquiry(work): Inquiry) -> Answer {
        match work {
            Work::Solving(solving) => solving.answer(&mut self.memory),
            Work::Reviewing(reviewing) => reviewing.answer(),
            Work::Teaching(lesson) => Answer::Lesson(lesson),
        }
    }
}
