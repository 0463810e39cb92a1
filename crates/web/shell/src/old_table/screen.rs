use leptos::prelude::*;
use parlour_game::{Game, Origin, Play};

use super::{Review, Session};
use crate::old_table::catalogue::GameInfo;

/// A deal for a new game, and where it came from.
pub struct Dealt<G: Game> {
    pub deal: G::Deal,
    pub origin: Origin,
}

/// How a game ended, in words.
#[derive(Clone, PartialEq)]
pub struct Verdict {
    pub title: String,
    pub detail: String,
}

/// All that a game adds to the table.
///
/// The value lives as long as the game's page, and holds what the new-game form has not yet
/// dealt, such as a hidden word. Lasting choices are [`crate::settings::Setting`]s. Every error
/// is shown to the player as it is.
#[expect(async_fn_in_trait, reason = "the page has one thread, so no future needs to be Send")]
pub trait Screen: Copy + Send + Sync + 'static {
    type Game: Game + Copy;
    const INFO: &'static GameInfo;

    fn new() -> Self;

    /// The fields of the new-game form.
    fn options(self) -> AnyView;

    /// A deal as the options now stand.
    async fn deal(self) -> Result<Dealt<Self::Game>, String>;

    /// A deal for a route of the game's own, such as `["list", id]`.
    async fn deal_for(self, _path: &[String]) -> Result<Dealt<Self::Game>, String> {
        Err("There is no game at this address.".into())
    }

    /// Draws `session.position()` and turns input into moves. It is built anew for each game,
    /// inside a size container, so `cqw` and `cqh` measure the room that it has.
    fn board(self, session: Session<Self::Game>) -> AnyView;

    /// [`super::Figure`]s for the bar, beside the clock.
    fn status(self, _session: Session<Self::Game>) -> AnyView {
        ().into_any()
    }

    /// The game's own [`super::MenuItem`]s.
    fn menu(self, _session: Session<Self::Game>) -> AnyView {
        ().into_any()
    }

    /// The game's own settings, above those of the whole app.
    fn settings() -> AnyView {
        ().into_any()
    }

    /// Illustrated rules.
    fn help() -> AnyView;

    /// Each key, and what it does.
    const KEYS: &'static [(&'static str, &'static str)];

    /// How long the last move's animation and any celebration take, before the result shows.
    fn finale_ms(play: &Play<Self::Game>) -> u32;

    /// Tracked, so it may say more once the coach has answered.
    fn verdict(play: &Play<Self::Game>) -> Verdict;

    /// Lines to share below the game's name, which give nothing away.
    fn share_text(play: &Play<Self::Game>) -> String;

    /// The deal as it may travel in a link.
    fn shareable(deal: &<Self::Game as Game>::Deal) -> <Self::Game as Game>::Deal {
        deal.clone()
    }

    /// A move of the line in a few words, such as "7♥ to column 3". `index` counts from 0.
    fn describe(play: &Play<Self::Game>, index: usize) -> String;

    /// The coach's review of the line. Call `show` with each better one.
    async fn review(play: Play<Self::Game>, show: impl Fn(Review)) -> Result<(), String>;
}
