//! The word-guess screen.

mod board;
mod coaching;
mod grid;
mod help;
mod hints;
mod info;
mod marking;
mod options;
mod review;
mod text;
mod vocabulary;
mod wording;

use leptos::prelude::*;
use parlour_game::Play;
use parlour_web_shell::old_table::catalogue::{GameInfo, WORD_GUESS};
use parlour_web_shell::old_table::{
    self as table, Dealt, Figure, Review, Screen, Session, Verdict,
};
use parlour_web_words::LayoutSetting;
use parlour_wordguess::{Secret, WordGuess};

use crate::options::Options;

pub use crate::info::INFO;

pub fn page(path: Vec<String>) -> AnyView {
    table::page::<WordGuessScreen>(path)
}

#[derive(Clone, Copy)]
struct WordGuessScreen(Options);

impl Screen for WordGuessScreen {
    type Game = WordGuess;
    const INFO: &'static GameInfo = &WORD_GUESS;
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("A–Z", "Type a letter"),
        ("Enter", "Try the word"),
        ("Backspace", "Erase a letter"),
        ("1–8", "Mark a tile of the computer’s guess"),
    ];

    fn new() -> Self {
        Self(Options::new())
    }

    fn options(self) -> AnyView {
        self.0.form()
    }

    async fn deal(self) -> Result<Dealt<WordGuess>, String> {
        self.0.deal().await
    }

    async fn deal_for(self, path: &[String]) -> Result<Dealt<WordGuess>, String> {
        self.0.deal_for(path).await
    }

    fn board(self, session: Session<WordGuess>) -> AnyView {
        match session.deal().secret {
            Secret::Player { .. } => marking::view(session),
            Secret::Words(_) | Secret::Adversary { .. } => board::view(session),
        }
    }

    fn status(self, session: Session<WordGuess>) -> AnyView {
        // Many boards may have no blank rows to count.
        let tries_left = move || session.position().read().tries_left();
        let has_many = session.deal().boards() > 1;
        has_many.then(|| view! { <Figure label="Tries left">{tries_left}</Figure> }).into_any()
    }

    fn settings() -> AnyView {
        view! { <LayoutSetting /> }.into_any()
    }

    fn help() -> AnyView {
        help::view()
    }

    fn finale_ms(play: &Play<WordGuess>) -> u32 {
        grid::finale_ms(play.position())
    }

    fn verdict(play: &Play<WordGuess>) -> Verdict {
        wording::verdict(play)
    }

    fn share_text(play: &Play<WordGuess>) -> String {
        wording::share_text(play)
    }

    fn describe(play: &Play<WordGuess>, index: usize) -> String {
        wording::describe(play, index)
    }

    async fn review(play: Play<WordGuess>, show: impl Fn(Review)) -> Result<(), String> {
        review::run(play, show).await
    }
}
