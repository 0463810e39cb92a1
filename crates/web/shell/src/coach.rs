//! The line to the coaches, which think in a worker that starts with the first question.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::marker::PhantomData;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use parlour_game::coach::Coach;
use parlour_protocol::worker::{Reply, Request, Status};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser::asset_url;

const UNAVAILABLE: &str = "The coach could not start. Check the connection, then ask again.";

#[derive(Default)]
struct Line {
    worker: Option<Worker>,
    last_ticket: u32,
    waiting: BTreeMap<u32, UnboundedSender<Status>>,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

/// A question that the coach is working on. Dropping it stops the search.
pub struct Inquiry<C> {
    ticket: u32,
    replies: UnboundedReceiver<Status>,
    coach: PhantomData<C>,
}

/// After `time_limit_ms` the coach answers with the best that it has.
pub fn ask<C: Coach>(question: &C::Question, time_limit_ms: u32) -> Inquiry<C> {
    let question = serde_json::to_string(question).expect("questions are plain data");
    let (ticket, replies) = send_question(C::KIND, question, time_limit_ms);
    Inquiry { ticket, replies, coach: PhantomData }
}

impl<C: Coach> Inquiry<C> {
    /// Each better answer as it comes, then `None` after the last. Errors are for the player.
    pub async fn next(&mut self) -> Option<Result<C::Answer, String>> {
        Some(match self.replies.next().await? {
            Status::SoFar(json) | Status::Done(json) => {
                serde_json::from_str(&json).map_err(|error| error.to_string())
            }
            Status::Failed(cause) => Err(cause),
        })
    }

    /// The last answer.
    pub async fn answer(mut self) -> Result<C::Answer, String> {
        let mut last = Err(UNAVAILABLE.to_owned());
        while let Some(answer) = self.next().await {
            last = answer;
        }
        last
    }
}

impl<C> Drop for Inquiry<C> {
    fn drop(&mut self) {
        LINE.with_borrow_mut(|line| {
            if line.waiting.remove(&self.ticket).is_some() {
                line.post(&Request::Cancel { ticket: self.ticket });
            }
        });
    }
}

fn send_question(
    game: &str,
    question: String,
    time_limit_ms: u32,
) -> (u32, UnboundedReceiver<Status>) {
    let (sender, replies) = unbounded();
    LINE.with_borrow_mut(|line| {
        line.last_ticket += 1;
        let ticket = line.last_ticket;
        line.waiting.insert(ticket, sender);
        line.worker = line.worker.take().or_else(start_worker);
        if !line.post(&Request::Ask { ticket, game: game.to_owned(), question, time_limit_ms }) {
            line.hang_up();
        }
        (ticket, replies)
    })
}

impl Line {
    fn post(&self, request: &Request) -> bool {
        let (Some(worker), Ok(json)) = (&self.worker, serde_json::to_string(request)) else {
            return false;
        };
        worker.post_message(&json.into()).is_ok()
    }

    fn deliver(&mut self, Reply { ticket, status }: Reply) {
        let is_last = !matches!(status, Status::SoFar(_));
        if let Some(sender) = self.waiting.get(&ticket) {
            _ = sender.unbounded_send(status);
        }
        if is_last {
            self.waiting.remove(&ticket);
        }
    }

    /// Fails every open question. The next one starts a new worker.
    fn hang_up(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
        for sender in std::mem::take(&mut self.waiting).into_values() {
            _ = sender.unbounded_send(Status::Failed(UNAVAILABLE.to_owned()));
        }
    }
}

fn start_worker() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&asset_url("worker.js"), &options).ok()?;

    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let reply = event.data().as_string().and_then(|json| serde_json::from_str(&json).ok());
        LINE.with_borrow_mut(|line| match reply {
            Some(reply) => line.deliver(reply),
            None => line.hang_up(),
        });
    });
    let on_error = Closure::<dyn Fn()>::new(|| LINE.with_borrow_mut(Line::hang_up));
    worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
    Some(worker)
}
