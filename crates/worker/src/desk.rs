//! The open questions, worked on in turns so that other messages get through.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use parlour_game::coach::{Files, Progress};
use parlour_protocol::worker::{Failure, Reply, Request, Status};

use crate::coaches::{AnyQuestion, AnySearch, Coaches};

/// How long a search runs before the worker looks at its messages.
const TURN_MS: f64 = 8.0;

/// What the worker needs from the browser.
pub trait Scope {
    fn now_ms(&self) -> f64;

    fn post(&self, reply: &Reply);

    /// Waits for one turn of the event loop.
    fn let_messages_in(&self) -> impl Future<Output = ()>;

    /// `None` if the file under `data/` cannot be loaded.
    fn fetch(&self, path: &str) -> impl Future<Output = Option<Rc<str>>>;
}

pub struct Desk<S> {
    scope: S,
    coaches: Coaches,
    /// The tickets of the questions that the page still wants answered.
    wanted: RefCell<BTreeSet<u32>>,
    fetched: RefCell<Files>,
}

impl<S: Scope> Desk<S> {
    pub fn new(scope: S, coaches: Coaches) -> Self {
        Self { scope, coaches, wanted: RefCell::default(), fetched: RefCell::default() }
    }

    /// Ends when the request has been dealt with. Many can be under way at once.
    pub async fn handle(&self, request: Request) {
        match request {
            Request::Cancel { ticket } => {
                self.wanted.borrow_mut().remove(&ticket);
            }
            Request::Ask { ticket, name, question, time_limit_ms } => {
                self.wanted.borrow_mut().insert(ticket);
                let status = match self.coaches.read(&name, &question) {
                    Ok(question) => self.answer(ticket, question, time_limit_ms).await,
                    Err(failure) => Some(Status::Failed(failure)),
                };
                self.wanted.borrow_mut().remove(&ticket);
                if let Some(status) = status {
                    self.scope.post(&Reply::To { ticket, status });
                }
            }
        }
    }

    /// `None` if the page lost interest.
    async fn answer(
        &self,
        ticket: u32,
        question: Box<dyn AnyQuestion>,
        time_limit_ms: u32,
    ) -> Option<Status> {
        let files = match self.files(question.files()).await {
            Ok(files) => files,
            Err(failure) => return Some(Status::Failed(failure)),
        };
        let deadline = self.scope.now_ms() + f64::from(time_limit_ms);
        match question.begin(&files) {
            Ok(search) => self.search(ticket, search, deadline).await.map(Status::Done),
            Err(refusal) => Some(Status::Refused(refusal)),
        }
    }

    async fn search(
        &self,
        ticket: u32,
        mut search: Box<dyn AnySearch>,
        deadline: f64,
    ) -> Option<String> {
        let mut turn_ends = self.scope.now_ms() + TURN_MS;
        while self.wanted.borrow().contains(&ticket) {
            match search.resume() {
                Progress::Thinking => {}
                Progress::SoFar(answer) => {
                    self.scope.post(&Reply::To { ticket, status: Status::SoFar(answer) });
                }
                Progress::Done(answer) => return Some(answer),
            }
            let now = self.scope.now_ms();
            if now >= deadline {
                return Some(search.give_up());
            }
            if now >= turn_ends {
                self.scope.let_messages_in().await;
                turn_ends = self.scope.now_ms() + TURN_MS;
            }
        }
        None
    }

    /// Each file is fetched once.
    async fn files(&self, paths: Vec<String>) -> Result<Files, Failure> {
        let mut files = Files::new();
        for path in paths {
            let known = self.fetched.borrow().get(&path).cloned();
            let text = match known {
                Some(text) => text,
                None => self.scope.fetch(&path).await.ok_or(Failure::FileMissing(path.clone()))?,
            };
            self.fetched.borrow_mut().insert(path.clone(), text.clone());
            files.insert(path, text);
        }
        Ok(files)
    }
}
