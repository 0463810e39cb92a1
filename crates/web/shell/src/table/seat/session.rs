//! A [`LiveGame`] as signals. Views and effects follow what they read here, and hear only of changes.

use std::sync::Arc;

use leptos::prelude::*;
use parlour_client::session::{Change, LiveGame, Now};
use parlour_game::{Action, Game, Origin, Play, PlayError};

use crate::browser::{listen, next_frame, now_ms, sleep, timer_ms};
use crate::services::{Cue, Cues};
use crate::{Services, Task};

type Refusal<G> = PlayError<<G as Game>::Error>;
type Listener = Arc<dyn Fn(Change) + Send + Sync>;

/// A handle to the game being played. It knows nothing of saving, which the table adds.
pub struct Session<G: Game> {
    pub(in crate::table) game: RwSignal<LiveGame<G>>,
    viewed: RwSignal<Option<usize>>,
    position: Memo<G::Position>,
    painted: Memo<G::Position>,
    is_over: Memo<bool>,
    is_reviewing: Memo<bool>,
    is_replay: bool,
    listeners: StoredValue<Vec<Listener>>,
    cues: Cues,
}

impl<G: Game> Clone for Session<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Session<G> {}

impl<G: Game> Session<G> {
    /// A game to play that nothing stores, such as a lesson or an analysis.
    pub fn unsaved(services: Services, play: Play<G>) -> Self {
        let session = Self::new(services, play, false);
        let follow_visibility = move || {
            session.game.write_untracked().set_in_view(!document().hidden(), now());
        };
        follow_visibility();
        listen(&document(), "visibilitychange", move |_| follow_visibility());
        session
    }

    pub(in crate::table) fn replay(services: Services, play: Play<G>) -> Self {
        Self::new(services, play, true)
    }

    fn new(services: Services, play: Play<G>, is_replay: bool) -> Self {
        let (game, viewed) =
            (RwSignal::new(LiveGame::new(play)), RwSignal::new(is_replay.then_some(0)));
        let position = Memo::new(move |_| {
            game.read().play().position_after(viewed.get().unwrap_or(usize::MAX)).clone()
        });
        Self {
            game,
            viewed,
            position,
            painted: after_paint(position),
            is_over: Memo::new(move |_| game.read().play().is_over()),
            is_reviewing: Memo::new(move |_| viewed.read().is_some()),
            is_replay,
            listeners: StoredValue::default(),
            cues: services.cues,
        }
    }

    /// What the board should show: the current position, or an earlier one in a review.
    pub fn position(self) -> Memo<G::Position> {
        self.position
    }

    /// The position once the board has been painted, for what must not hold up a move.
    pub fn painted(self) -> Memo<G::Position> {
        self.painted
    }

    pub fn with<T>(self, read: impl FnOnce(&Play<G>) -> T) -> T {
        self.game.with(|game| read(game.play()))
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&Play<G>) -> T) -> T {
        self.game.with_untracked(|game| read(game.play()))
    }

    pub fn deal(self) -> G::Deal {
        self.with_untracked(|play| play.deal().clone())
    }

    pub fn origin(self) -> Origin {
        self.with_untracked(|play| play.record().origin)
    }

    /// Whether the board takes input.
    pub fn is_live(self) -> bool {
        !self.is_over() && !self.is_reviewing()
    }

    pub fn is_over(self) -> bool {
        self.is_over.get()
    }

    /// Whether the board follows a review or a replay.
    pub fn is_reviewing(self) -> bool {
        self.is_reviewing.get()
    }

    /// In a review, how many moves of the line the board shows.
    pub fn viewed(self) -> Option<usize> {
        self.viewed.get()
    }

    pub fn is_replay(self) -> bool {
        self.is_replay
    }

    pub fn clock_ms(self) -> u64 {
        self.game.read_untracked().clock_ms(now())
    }

    /// Makes the player's move, with its sound. A refusal says why, and changes nothing.
    pub fn play(self, mv: G::Move) -> Result<(), Refusal<G>> {
        let result = self.act(Action::Move(mv));
        self.cues.play(if result.is_ok() { Cue::Move } else { Cue::Refusal });
        result
    }

    /// Logs any action: an automatic move, an undo, or that the coach gave a hint.
    pub fn act(self, action: Action<G::Move>) -> Result<(), Refusal<G>> {
        if self.viewed.read_untracked().is_some() {
            return Err(PlayError::Over);
        }
        let acted = self.game.try_maybe_update(|game| {
            let result = game.act(action, now());
            (result.is_ok(), result)
        });
        self.announce(acted.unwrap_or(Err(PlayError::Over))?);
        Ok(())
    }

    /// Logs a hint unless the game has had help already, so help that goes on does not fill the log.
    pub fn mark_helped(self) {
        if !self.with_untracked(Play::is_helped) {
            // A game that is over refuses, and help after the end is none.
            _ = self.act(Action::Hint);
        }
    }

    /// `listener` is called at once, before the action that it hears of returns.
    pub(in crate::table) fn on_change(self, listener: impl Fn(Change) + Send + Sync + 'static) {
        self.listeners.write_value().push(Arc::new(listener));
    }

    pub(in crate::table) fn announce(self, change: Change) {
        self.listeners.get_value().iter().for_each(|listener| listener(change));
    }

    /// `None` ends the review.
    pub(in crate::table) fn view(self, moves: Option<usize>) {
        self.viewed.maybe_update(|viewed| std::mem::replace(viewed, moves) != moves);
    }
}

pub fn now() -> Now {
    Now { unix_ms: now_ms(), timer_ms: timer_ms() }
}

fn after_paint<T: Clone + PartialEq + Send + Sync + 'static>(source: Memo<T>) -> Memo<T> {
    let (painted, waiter) = (Trigger::new(), Task::new());
    Effect::watch(
        move || source.track(),
        move |(), _, _| {
            waiter.run(async move {
                next_frame().await;
                sleep(0).await;
                painted.notify();
            });
        },
        false,
    );
    Memo::new(move |_| {
        painted.track();
        source.get_untracked()
    })
}
