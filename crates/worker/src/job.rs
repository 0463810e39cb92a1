//! One question, worked on in turns so that other messages get through.

use std::any::Any;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use parlour_game::coach::{Coach, Progress};
use parlour_protocol::worker::{Reply, Status};
use serde::Serialize;
use wasm_bindgen_futures::spawn_local;

use crate::scope;

/// How long a search runs before the worker looks at its messages.
const TURN_MS: f64 = 8.0;

thread_local! {
    static WANTED: RefCell<BTreeSet<u32>> = RefCell::default();
    static COACHES: RefCell<BTreeMap<&'static str, Box<dyn Any>>> = RefCell::default();
}

pub struct Job {
    pub ticket: u32,
    pub question: String,
    pub time_limit_ms: u32,
}

/// Returns whether the job was still wanted.
pub fn cancel(ticket: u32) -> bool {
    WANTED.with_borrow_mut(|wanted| wanted.remove(&ticket))
}

impl Job {
    pub fn start<C: Coach>(self) {
        WANTED.with_borrow_mut(|wanted| wanted.insert(self.ticket));
        spawn_local(async move {
            let status = match self.work::<C>().await {
                Ok(Some(answer)) => Status::Done(to_json(&answer)),
                Ok(None) => return,
                Err(cause) => Status::Failed(cause),
            };
            if cancel(self.ticket) {
                self.reply(status);
            }
        });
    }

    pub fn refuse(self, cause: String) {
        self.reply(Status::Failed(cause));
    }

    /// `None` if the page lost interest.
    async fn work<C: Coach>(&self) -> Result<Option<C::Answer>, String> {
        let question = serde_json::from_str(&self.question).map_err(|error| error.to_string())?;
        let files = scope::data_files(C::files(&question)).await?;
        let deadline = scope::now_ms() + f64::from(self.time_limit_ms);
        let mut search = with_coach(|coach: &mut C| coach.begin(question, &files))?;

        let mut turn_ends = scope::now_ms() + TURN_MS;
        while WANTED.with_borrow(|wanted| wanted.contains(&self.ticket)) {
            match with_coach(|coach: &mut C| coach.resume(&mut search)) {
                Progress::Thinking => {}
                Progress::SoFar(answer) => self.reply(Status::SoFar(to_json(&answer))),
                Progress::Done(answer) => return Ok(Some(answer)),
            }
            let now = scope::now_ms();
            if now >= deadline {
                return Ok(Some(with_coach(|coach: &mut C| coach.give_up(search))));
            }
            if now >= turn_ends {
                scope::let_messages_in().await;
                turn_ends = scope::now_ms() + TURN_MS;
            }
        }
        Ok(None)
    }

    fn reply(&self, status: Status) {
        scope::post(&to_json(&Reply { ticket: self.ticket, status }));
    }
}

fn with_coach<C: Coach, T>(work: impl FnOnce(&mut C) -> T) -> T {
    COACHES.with_borrow_mut(|coaches| {
        let coach = coaches.entry(C::KIND).or_insert_with(|| Box::new(C::default()));
        work(coach.downcast_mut().expect("each game has one coach"))
    })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("answers are plain data")
}
