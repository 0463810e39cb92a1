//! The word-guess screen.

mod board;
mod grid;
mod help;
mod options;
mod vocabulary;
mod wording;

use leptos::prelude::*;
use parlour_game::Play;
use parlour_web_shell::catalogue::{GameInfo, WORD_GUESS};
use parlour_web_shell::table::{self, Dealt, Review, Screen, Session, Verdict};
use parlour_web_words::LayoutSetting;
use parlour_wordguess::WordGuess;

pub fn page(path: Vec<String>) -> AnyView {
    table::page::<WordGuessScreen>(path)
}

#[derive(Clone, Copy)]
struct WordGuessScreen;

impl Screen for WordGuessScreen {
    type Game = WordGuess;
    const INFO: &'static GameInfo = &WORD_GUESS;
    const KEYS: &'static [(&'static str, &'static str)] =
        &[("A–Z", "Type a letter"), ("Enter", "Try the word"), ("Backspace", "Erase a letter")];

    fn new() -> Self {
        Self
    }

    fn options(self) -> AnyView {
        options::form()
    }

    async fn deal(self) -> Result<Dealt<WordGuess>, String> {
        options::deal().await
    }

    fn board(self, session: Session<WordGuess>) -> AnyView {
        board::view(session)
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

    async fn review(_play: Play<WordGuess>, _show: impl Fn(Review)) -> Result<(), String> {
        Err("Step through your guesses.".into())
    }
}
