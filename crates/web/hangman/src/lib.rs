//! The hangman screen.

mod blanks;
mod board;
mod coach;
mod form;
mod guessing;
mod help;
mod in_mind;
mod info;
mod options;
mod scene;
mod text;
mod vocabulary;
mod wording;

use leptos::prelude::*;
use parlour_game::Play;
use parlour_hangman::{Hangman, MAX_MISSES};
use parlour_web_shell::old_table::catalogue::{GameInfo, HANGMAN};
use parlour_web_shell::old_table::{
    self as table, Dealt, Figure, MenuItem, Review, Screen, Session, Verdict,
};
use parlour_web_shell::widgets::Icon;
use parlour_web_words::LayoutSetting;

use crate::options::Options;

pub use crate::info::INFO;

pub fn page(path: Vec<String>) -> AnyView {
    table::page::<HangmanScreen>(path)
}

#[derive(Clone, Copy)]
struct HangmanScreen {
    options: Options,
    chances_shown: RwSignal<bool>,
}

impl Screen for HangmanScreen {
    type Game = Hangman;
    const INFO: &'static GameInfo = &HANGMAN;
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("A–Z", "Try a letter"),
        ("1–9, 0", "When the computer guesses: put its letter in that place"),
        ("Enter", "When the computer guesses: give your answer"),
    ];

    fn new() -> Self {
        Self { options: Options::new(), chances_shown: RwSignal::new(false) }
    }

    fn options(self) -> AnyView {
        form::view(self.options)
    }

    async fn deal(self) -> Result<Dealt<Hangman>, String> {
        self.options.deal().await
    }

    async fn deal_for(self, path: &[String]) -> Result<Dealt<Hangman>, String> {
        self.options.deal_for(path).await
    }

    fn board(self, session: Session<Hangman>) -> AnyView {
        board::view(session, self.chances_shown)
    }

    fn status(self, session: Session<Hangman>) -> AnyView {
        let left = move || MAX_MISSES - session.position().read().board().misses();
        view! { <Figure label="Misses left">{left}</Figure> }.into_any()
    }

    fn menu(self, session: Session<Hangman>) -> AnyView {
        let deal = session.deal();
        let is_offered = session.is_live() && deal.word().is_some() && !deal.list.hints_off();
        let show = move |()| self.chances_shown.set(true);
        view! {
            {is_offered.then(|| view! { <MenuItem icon="gauge" label="Letter chances" press=show /> })}
            <a class="menu-item" href="#/lists"><Icon name="book-open" />"Word lists"</a>
        }
        .into_any()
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

    async fn review(play: Play<Hangman>, show: impl Fn(Review)) -> Result<(), String> {
        coach::review::run(play, show).await
    }
}
