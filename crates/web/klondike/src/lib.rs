//! The Klondike screen.
//!
//! `layout` says where things lie, `board` draws them and turns input into moves, and `coach`
//! puts the solver's answers before the player.

mod board;
mod coach;
mod face;
mod help;
mod info;
mod layout;
mod options;
mod preferences;
mod text;
mod wording;

use leptos::prelude::*;
use parlour_game::{Ending, Play};
use parlour_klondike::{Klondike, Scoring};
use parlour_web_shell::look::REDUCED_MOTION;
use parlour_web_shell::old_table::catalogue::{GameInfo, KLONDIKE};
use parlour_web_shell::old_table::{
    self as table, Dealt, Figure, Review, Screen, Session, Verdict,
};

use self::board::Board;
use self::coach::Adviser;
use self::options::Options;

/// As long as the cascade in `motion.css`.
const CASCADE_MS: u32 = 5100;
const LAST_MOVE_MS: u32 = 500;

pub use crate::info::INFO;

pub fn page(path: Vec<String>) -> AnyView {
    table::page::<KlondikeScreen>(path)
}

#[derive(Clone, Copy)]
struct KlondikeScreen {
    options: Options,
    /// The coach of the game on the table, for the menu.
    adviser: StoredValue<Option<Adviser>>,
}

impl Screen for KlondikeScreen {
    type Game = Klondike;
    const INFO: &'static GameInfo = &KLONDIKE;
    const KEYS: &'static [(&'static str, &'static str)] = board::KEYS;

    fn new() -> Self {
        Self { options: Options::new(), adviser: StoredValue::new(None) }
    }

    fn options(self) -> AnyView {
        self.options.form()
    }

    async fn deal(self) -> Result<Dealt<Klondike>, String> {
        self.options.deal().await
    }

    fn board(self, session: Session<Klondike>) -> AnyView {
        let board = Board::new(session);
        let adviser = Adviser::new(board);
        self.adviser.set_value(Some(adviser));
        board::view(board, adviser.footer())
    }

    fn status(self, session: Session<Klondike>) -> AnyView {
        let position = session.position();
        let score = (session.deal().scoring != Scoring::None).then(|| {
            view! { <Figure label="Score">{move || position.read().score().map(wording::score)}</Figure> }
        });
        view! { {score} <Figure label="Moves">{move || position.read().moves()}</Figure> }
            .into_any()
    }

    fn menu(self, _: Session<Klondike>) -> AnyView {
        self.adviser.get_value().map(Adviser::menu).into_any()
    }

    fn settings() -> AnyView {
        preferences::view()
    }

    fn help() -> AnyView {
        help::view()
    }

    fn finale_ms(play: &Play<Klondike>) -> u32 {
        let cascades = play.ending() == Some(Ending::Won) && !REDUCED_MOTION.get_untracked();
        if cascades { CASCADE_MS } else { LAST_MOVE_MS }
    }

    fn verdict(play: &Play<Klondike>) -> Verdict {
        wording::verdict(play)
    }

    fn share_text(play: &Play<Klondike>) -> String {
        wording::share_text(play)
    }

    fn describe(play: &Play<Klondike>, index: usize) -> String {
        let before = play.position_after(index);
        play.line().get(index).map(|step| wording::brief(before, step.mv) + ".").unwrap_or_default()
    }

    async fn review(play: Play<Klondike>, show: impl Fn(Review)) -> Result<(), String> {
        coach::review(&play).await.map(show)
    }
}
