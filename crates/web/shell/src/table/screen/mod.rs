//! All that a game adds to the table, as one trait for each job.
//!
//! Each `Error` displays in the player's words.

#![expect(async_fn_in_trait, reason = "the page has one thread, so no future needs to be Send")]

mod judgement;

use std::fmt::Display;

use leptos::prelude::*;
use parlour_client::session::Dealt;
use parlour_game::{Game, Origin, Play};

pub use self::judgement::{Mark, MoveReview, Review, Verdict};
use super::seat::Seat;
use crate::catalogue::GameInfo;

type Deal<D> = <<D as Dealer>::Game as Game>::Deal;

/// Makes new games. The value lives as long as the game's page, and holds what the form has not yet
/// dealt, such as a hidden word. Lasting choices are [`crate::services::Setting`]s.
pub trait Dealer: Copy + Send + Sync + 'static {
    type Game: Game + Copy;
    type Error: Display;

    /// The fields of the new-game form.
    fn options(self) -> AnyView;

    /// A deal as the options now stand.
    async fn deal(self) -> Result<Dealt<Self::Game>, Self::Error>;

    /// A new deal of the kind just played. `None` opens the form, for what the player must type.
    async fn deal_like(
        self,
        played: &Deal<Self>,
        origin: Origin,
    ) -> Result<Option<Dealt<Self::Game>>, Self::Error>;

    /// A deal for a route of the game's own, such as `["list", id]`. `None` if it has no such route.
    async fn deal_for(self, _path: &[String]) -> Result<Option<Dealt<Self::Game>>, Self::Error> {
        Ok(None)
    }

    /// Whether a begun game is opened in place of what [`Self::deal_for`] has dealt.
    fn resumes(_waiting: &Deal<Self>, _dealt: &Deal<Self>) -> bool {
        false
    }

    /// The deal as it may travel in a link.
    fn shareable(deal: &Deal<Self>) -> Deal<Self> {
        deal.clone()
    }
}

/// A game's page.
pub trait Screen: Dealer {
    const INFO: &'static GameInfo;
    type Board: Board<Self::Game> + Commentary<Self::Game>;

    fn new() -> Self;

    /// Called once for each game that comes to the table.
    fn board(self, seat: Seat<Self::Game>) -> Self::Board;

    /// Illustrated rules.
    fn help() -> AnyView;

    /// Each key, and what it does.
    fn keys() -> Vec<(String, String)>;

    /// The game's own settings, above those of the whole app.
    fn settings() -> AnyView {
        ().into_any()
    }
}

/// Draws one game and takes its input.
pub trait Board<G: Game>: Copy + Send + Sync + 'static {
    /// It lies in the size container `board`, so `cqw` and `cqh` measure the room that it has.
    fn view(self) -> AnyView;

    /// `Figure`s for the bar, beside the clock.
    fn status(self) -> AnyView {
        ().into_any()
    }

    /// The game's own `MenuItem`s.
    fn menu(self) -> AnyView {
        ().into_any()
    }

    /// How long the last move's animation and any celebration take, before the result shows.
    fn finale_ms(self, play: &Play<G>) -> u32;
}

/// Puts one game into words.
pub trait Commentary<G: Game>: Copy {
    type Error: Display;

    /// The result card follows any signal read here, so it may say more once the coach has answered.
    fn verdict(self, play: &Play<G>) -> Verdict;

    /// Lines to share below the game's name, which give nothing away.
    fn share_text(self, play: &Play<G>) -> String;

    /// A move of the line in a few words, such as "7♥ to column 3". `index` counts from 0.
    fn describe(self, play: &Play<G>, index: usize) -> String;

    /// The number that the player knows that move by.
    fn move_number(self, _play: &Play<G>, index: usize) -> usize {
        index + 1
    }

    /// The coach's review of the line. Call `show` with each better one.
    async fn review(self, play: Play<G>, show: impl Fn(Review)) -> Result<(), Self::Error>;
}
