//! Answers to "can this still be won?" and "where did I lose it?". The coach sees the face-down
//! cards, and a screen should say so.

mod blame;
mod desk;
mod grade;
mod hint;
mod messages;
mod reason;
mod review;
mod show_me;
pub(crate) mod simple_player;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use parlour_game::Game;
use parlour_game::coach::{Coach, Files, Progress};

use self::desk::{Desk, Verdicts};
pub use self::messages::{
    Answer, Blame, Finding, GameSoFar, Grade, Hint, Mark, Question, Rating, Review,
};
use crate::{Klondike, Position, Verdict};

const MOST_MOVES: usize = 100_000;

/// Remembers its verdicts, so undo and redo need no new search.
#[derive(Default)]
pub struct KlondikeCoach {
    verdicts: Rc<Verdicts>,
}

/// The work on one question. It is written as `async` functions only so that it can pause between
/// slices; nothing waits for the outside world.
pub struct Search {
    desk: Rc<Desk>,
    /// `None` once it has finished.
    work: Option<Work>,
}

type Work = Pin<Box<dyn Future<Output = ()>>>;

impl parlour_game::coach::Coached for Klondike {
    fn questions(list: &mut impl parlour_game::coach::Questions) {
        list.add::<parlour_game::coach::Untyped<KlondikeCoach>>();
    }
}

impl Coach for KlondikeCoach {
    const KIND: &'static str = Klondike::KIND;

    type Question = Question;
    type Answer = Answer;
    type Search = Search;

    fn begin(&mut self, question: Question, _: &Files) -> Result<Search, String> {
        let positions = question.game().map(replay).transpose()?.unwrap_or_default();
        let desk = Rc::new(Desk::new(self.verdicts.clone(), unproven_answer(&question)));
        let work = Box::pin(answer(desk.clone(), question, positions));
        Ok(Search { desk, work: Some(work) })
    }

    fn resume(&mut self, search: &mut Search) -> Progress<Answer> {
        let mut context = Context::from_waker(Waker::noop());
        match search.work.as_mut().map(|work| work.as_mut().poll(&mut context)) {
            Some(Poll::Pending) => Progress::Thinking,
            _ => {
                search.work = None;
                Progress::Done(search.desk.answer())
            }
        }
    }

    fn give_up(&mut self, search: Search) -> Answer {
        search.desk.answer()
    }
}

/// The position before each move, and after the last.
fn replay(game: &GameSoFar) -> Result<Vec<Position>, String> {
    if game.moves.len() > MOST_MOVES {
        return Err(format!("the coach follows at most {MOST_MOVES} moves"));
    }
    let mut positions = vec![Klondike::start(&game.deal).map_err(|error| error.to_string())?];
    for (index, &mv) in game.moves.iter().enumerate() {
        let refuse = |cause| format!("move {}, {mv}, is not allowed: {cause}", index + 1);
        positions.push(positions[index].play(mv).map_err(refuse)?);
    }
    Ok(positions)
}

/// What can be said before any work is done.
fn unproven_answer(question: &Question) -> Answer {
    let verdict = Verdict::Unknown;
    match question {
        Question::Verdict(_) => Answer::Verdict(verdict),
        Question::Hint(_) => Answer::Hint { verdict, hint: None },
        Question::ShowMe(_) => Answer::ShowMe { verdict, moves: Vec::new() },
        Question::LastWinnable(_) => Answer::LastWinnable { moves: None, proven: false },
        Question::Review(game) => Answer::Review(review::unknown(game.moves.len())),
        Question::Grade(_) => Answer::Grade { verdict, rating: None },
        &Question::NewDeal { seed, draw, scoring, .. } => grade::unproven_deal(seed, draw, scoring),
    }
}

/// Leaves ever better answers on the desk.
async fn answer(desk: Rc<Desk>, question: Question, positions: Vec<Position>) {
    let now = || &positions[positions.len() - 1];
    match question {
        Question::Verdict(_) => desk.offer(Answer::Verdict(desk.verdict_of_last(&positions).await)),
        Question::Hint(_) => hint::answer(&desk, &positions).await,
        Question::ShowMe(_) => show_me::answer(&desk, now()).await,
        Question::LastWinnable(_) => review::last_winnable(&desk, &positions).await,
        Question::Review(game) => review::answer(&desk, &positions, &game.moves).await,
        Question::Grade(deal) => grade::answer(&desk, &deal).await,
        Question::NewDeal { seed, draw, scoring, grade } => {
            grade::new_deal(&desk, seed, (draw, scoring), grade).await;
        }
    }
}
