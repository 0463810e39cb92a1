//! The coaches in a Web Worker: questions in, answers out.

mod job;
mod scope;

use parlour_game::coach::Coach;
use parlour_hangman::coach::HangmanCoach;
use parlour_klondike::coach::KlondikeCoach;
use parlour_protocol::worker::Request;
use parlour_slide::coach::SlideCoach;
use parlour_wordguess::coach::WordGuessCoach;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::job::Job;

/// Called by `worker.js` with each message from the page.
#[wasm_bindgen]
pub fn receive(message: &str) {
    match serde_json::from_str(message).expect("the page and the worker come from one build") {
        Request::Cancel { ticket } => _ = job::cancel(ticket),
        Request::Ask { ticket, game, question, time_limit_ms } => {
            assign(&game, Job { ticket, question, time_limit_ms });
        }
    }
}

fn assign(game: &str, job: Job) {
    match game {
        WordGuessCoach::KIND => job.start::<WordGuessCoach>(),
        HangmanCoach::KIND => job.start::<HangmanCoach>(),
        SlideCoach::KIND => job.start::<SlideCoach>(),
        KlondikeCoach::KIND => job.start::<KlondikeCoach>(),
        _ => job.refuse(format!("There is no coach for {game}.")),
    }
}
