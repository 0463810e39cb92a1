//! What the table's views share.

use leptos::prelude::*;
use parlour_client::session::{Opened, Opener, waiting};
use parlour_game::{Game, Id, Play, Summary};

use super::screen::Screen;
use super::seat::Seat;
use crate::browser::{now, random_id};
use crate::{Services, Task};

/// What lasts from one game to the next.
#[derive(Clone, Copy)]
pub struct Room<S: Screen> {
    pub screen: S,
    pub services: Services,
    /// The game that is about to be laid out.
    pub next: StoredValue<Option<Opened<S::Game>>>,
    pub stage: RwSignal<Stage>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Stage {
    Opening,
    /// The number differs for each game that is laid out.
    Playing(u32),
    /// With the words to show.
    Failed(String),
}

impl<S: Screen> Room<S> {
    pub fn new() -> Self {
        Self {
            screen: S::new(),
            services: Services::current(),
            next: StoredValue::new(None),
            stage: RwSignal::new(Stage::Opening),
        }
    }

    pub fn opener(self) -> Opener<'static> {
        Opener { games: self.games(), now: now(), new_id: random_id() }
    }

    pub fn games(self) -> &'static parlour_client::Games {
        self.services.games.repository.get()
    }

    pub fn lay_out(self, opened: Opened<S::Game>) {
        self.next.set_value(Some(opened));
        self.stage.update(|stage| {
            *stage = Stage::Playing(if let Stage::Playing(round) = stage { *round + 1 } else { 0 });
        });
    }

    /// A game with moves made that waits behind this one.
    pub fn begun_game_apart_from(self, id: Id) -> Option<Summary> {
        waiting(self.games(), S::Game::KIND, Some(id)).filter(|game| game.started)
    }
}

/// One game on the table.
#[derive(Clone, Copy)]
pub struct Table<S: Screen> {
    pub room: Room<S>,
    pub seat: Seat<S::Game>,
    pub board: S::Board,
    /// Fetches or deals the next game.
    pub dealing: Task,
    pub is_dealing: RwSignal<bool>,
}

impl<S: Screen> Table<S> {
    pub fn summary(self) -> Summary {
        self.seat.session.with_untracked(Play::summary)
    }
}
