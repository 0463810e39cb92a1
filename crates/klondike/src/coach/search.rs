//! The work on one question. It is written as `async` functions only so that it can pause between
//! slices; nothing waits for the outside world.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use parlour_game::coach::Progress;

use super::desk::{Desk, Verdicts};

/// Remembers its verdicts, so undo and redo need no new search.
#[derive(Default)]
pub struct KlondikeCoach {
    verdicts: Rc<Verdicts>,
}

pub struct Search<Answer> {
    best: Rc<Best<Answer>>,
    /// `None` once it has finished.
    work: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

/// The answer that is given if time runs out now.
pub struct Best<Answer>(RefCell<Answer>);

impl KlondikeCoach {
    /// `unproven` stands until `work` offers something better.
    pub(super) fn search<Answer: 'static>(
        &self,
        unproven: Answer,
        work: impl AsyncFnOnce(&Desk, &Best<Answer>) + 'static,
    ) -> Search<Answer> {
        let desk = Desk::new(self.verdicts.clone());
        let best = Rc::new(Best(RefCell::new(unproven)));
        Search { best: best.clone(), work: Some(Box::pin(async move { work(&desk, &best).await })) }
    }
}

impl<Answer> Best<Answer> {
    pub fn offer(&self, answer: Answer) {
        self.0.replace(answer);
    }
}

impl<Answer: Clone> Search<Answer> {
    pub(super) fn resume(&mut self) -> Progress<Answer> {
        let mut context = Context::from_waker(Waker::noop());
        if self.work.as_mut().is_some_and(|work| work.as_mut().poll(&mut context).is_pending()) {
            return Progress::Thinking;
        }
        self.work = None;
        Progress::Done(self.best())
    }

    pub(super) fn best(&self) -> Answer {
        self.best.0.borrow().clone()
    }
}

/// The items of `Question` that are the same for every question that a [`Search`] answers.
macro_rules! answered_by_search {
    ($answer:ty) => {
        type Answer = $answer;
        type Coach = KlondikeCoach;
        type Search = Search<$answer>;

        fn resume(
            _: &mut KlondikeCoach,
            search: &mut Self::Search,
        ) -> parlour_game::coach::Progress<$answer> {
            search.resume()
        }

        fn give_up(_: &mut KlondikeCoach, search: Self::Search) -> $answer {
            search.best()
        }
    };
}
pub(super) use answered_by_search;
