//! Asking the coaches, which think in a worker.

mod line;

use std::marker::PhantomData;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::UnboundedReceiver;
use leptos::prelude::*;
use parlour_game::coach::Question;
pub use parlour_protocol::worker::Failure;
use parlour_protocol::worker::Status;
use serde::de::DeserializeOwned;

use self::line::Line;
use crate::text;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CoachError<E> {
    /// The question makes no sense.
    #[error(transparent)]
    Refused(E),
    #[error(transparent)]
    Failed(#[from] Failure),
}

impl<E> CoachError<E> {
    /// In the player's words. `refused` gives those for the game's own reasons.
    pub fn explain(&self, refused: impl FnOnce(&E) -> String) -> String {
        match self {
            Self::Refused(error) => refused(error),
            Self::Failed(Failure::NotStarted | Failure::FileMissing(_)) => {
                text::coach_not_started()
            }
            Self::Failed(_) => text::coach_broke_down(),
        }
    }
}

pub type Answered<Q> = Result<<Q as Question>::Answer, CoachError<<Q as Question>::Error>>;

/// A handle to the worker.
#[derive(Clone, Copy)]
pub struct CoachLine(StoredValue<Rc<Line>, LocalStorage>);

impl CoachLine {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Rc::default()))
    }

    /// After `time_limit_ms` the coach answers with the best that it has.
    pub fn ask<Q: Question>(self, question: &Q, time_limit_ms: u32) -> Inquiry<Q> {
        Inquiry::open(self.0.get_value(), question, time_limit_ms)
    }
}

impl Default for CoachLine {
    fn default() -> Self {
        Self::new()
    }
}

/// A question that the coach is working on. Dropping it stops the search.
pub struct Inquiry<Q> {
    line: Rc<Line>,
    ticket: u32,
    replies: UnboundedReceiver<Status>,
    question: PhantomData<Q>,
}

impl<Q: Question> Inquiry<Q> {
    fn open(line: Rc<Line>, question: &Q, time_limit_ms: u32) -> Self {
        let question = serde_json::to_string(question).expect("questions are plain data");
        let (ticket, replies) = line.ask(Q::NAME, question, time_limit_ms);
        Self { line, ticket, replies, question: PhantomData }
    }

    /// Each better answer as it comes, then `None` after the last.
    pub async fn next(&mut self) -> Option<Answered<Q>> {
        Some(match self.replies.next().await? {
            Status::SoFar(json) | Status::Done(json) => read(&json),
            Status::Refused(json) => read(&json).and_then(|error| Err(CoachError::Refused(error))),
            Status::Failed(failure) => Err(failure.into()),
        })
    }

    /// The last answer.
    pub async fn answer(mut self) -> Answered<Q> {
        let mut last = Err(Failure::NotStarted.into());
        while let Some(answer) = self.next().await {
            last = answer;
        }
        last
    }
}

impl<Q> Drop for Inquiry<Q> {
    fn drop(&mut self) {
        self.line.cancel(self.ticket);
    }
}

fn read<T: DeserializeOwned, E>(json: &str) -> Result<T, CoachError<E>> {
    Ok(serde_json::from_str(json).map_err(Failure::from)?)
}
