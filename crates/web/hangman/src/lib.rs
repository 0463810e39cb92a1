//! The hangman screen.

mod blanks;
mod board;
mod form;
mod guessing;
mod help;
mod options;
mod scene;
mod vocabulary;
mod wording;

use leptos::prelude::*;
use parlour_game::Play;
use parlour_hangman::{Hangman, MAX_MISSES};
use parlour_web_shell::catalogue::{GameInfo, HANGMAN};
use parlour_web_shell::table::{self, Dealt, Figure, Review, Screen, Session, Verdict};
use parlour_web_words::LayoutSetting;

use crate::options::Options;

pub fn page(path: Vec<String>) -> AnyView {
    table::page::<HangmanScreen>(path)
}

#[derive(Clone, Copy)]
struct HangmanScreen(Options);

impl Screen for HangmanScreen {
    type Game = Hangman;
    const INFO: &'static GameInfo = &HANGMAN;
    const KEYS: &'static [(&'static str, &'static str)] = &[("A–Z", "Try a letter")];

    fn new() -> Self {
        Self(Options::new())
    }

    fn options(self) -> AnyView {
        form::view(self.0)
    }

    async fn deal(self) -> Result<Dealt<Hangman>, String> {
        self.0.deal().await
    }

    async fn deal_for(self, path: &[String]) -> Result<Dealt<Hangman>, String> {
        self.0.deal_for(path).await
    }

    fn board(self, session: Session<Hangman>) -> AnyView {
        board::view(session)
    }

    fn status(self, session: Session<Hangman>) -> AnyView {
        let left = move || MAX_MISSES - session.position().read().board().misses();
        view! { <Figure label="Misses left">{left}</Figure> }.into_any()
    }

    fn settings() -> AnyView {
        view! { {scene::setting()} <LayoutSetting /> }.into_any()
    }

    fn help() -> AnyView {
        help::view()
    }

    fn finale_ms(_play: &Play<Hangman>) -> u32 {
        1600
    }

    fn verdict(play: &Play<Hangman>) -> Verdict {
        wording::verdict(play)
    }

    fn share_text(play: &Play<Hangman>) -> String {
        wording::share_text(play)
    }

    fn describe(play: &Play<Hangman>, index: usize) -> String {
        wording::describe(play, index)
    }

    async fn review(_play: Play<Hangman>, _show: impl Fn(Review)) -> Result<(), String> {
        Err("Step through your letters.".into())
    }
}
