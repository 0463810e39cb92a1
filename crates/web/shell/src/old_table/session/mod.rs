//! The game on the table, as a board sees it.

mod saving;

use leptos::prelude::*;
use parlour_game::{Action, Ending, Game, Moment, Play, PlayError};

use super::Advice;
use super::clock::Clock;
use crate::Task;
use crate::browser::{Cue, cue, listen, now_ms, sleep};

/// Most answers come sooner than this, and a flash of "Thinking…" would only distract.
pub const BLINK_MS: u32 = 200;

/// A handle to the game being played. Every action is saved without further ado.
pub struct Session<G: Game> {
    play: RwSignal<Play<G>>,
    /// In a review, how many moves of the line the board shows.
    pub(super) viewing: RwSignal<Option<usize>>,
    position: Memo<G::Position>,
    over: Memo<bool>,
    clock: StoredValue<Clock>,
    celebrating: RwSignal<bool>,
    pub(super) advice: RwSignal<Option<Advice>>,
    blink: Task,
    hinter: StoredValue<Option<Callback<()>>>,
    is_replay: bool,
}

impl<G: Game> Clone for Session<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Session<G> {}

type Refusal<G> = PlayError<<G as Game>::Error>;

impl<G: Game> Session<G> {
    pub(super) fn own(play: Play<G>, finale_ms: fn(&Play<G>) -> u32) -> Self {
        let session = Self::new(play, false);
        session.run_clock();
        saving::keep_saved(session);
        session.time_finale(finale_ms);
        session
    }

    /// Someone else's game, to watch. It is never stored.
    pub(super) fn replay(play: Play<G>) -> Self {
        Self::new(play, true)
    }

    fn new(play: Play<G>, is_replay: bool) -> Self {
        let clock = StoredValue::new(Clock::stopped_at(play.record().clock_ms));
        let (play, viewing) = (RwSignal::new(play), RwSignal::new(is_replay.then_some(0)));
        Self {
            play,
            viewing,
            position: Memo::new(move |_| {
                play.read().position_after(viewing.get().unwrap_or(usize::MAX)).clone()
            }),
            over: Memo::new(move |_| play.read().is_over()),
            clock,
            celebrating: RwSignal::new(false),
            advice: RwSignal::new(None),
            blink: Task::new(),
            hinter: StoredValue::new(None),
            is_replay,
        }
    }

    /// What the board should show: the current position, or an earlier one in a review.
    pub fn position(self) -> Memo<G::Position> {
        self.position
    }

    /// Tracked.
    pub fn with<T>(self, read: impl FnOnce(&Play<G>) -> T) -> T {
        self.play.with(read)
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&Play<G>) -> T) -> T {
        self.play.with_untracked(read)
    }

    pub fn deal(self) -> G::Deal {
        self.with_untracked(|play| play.deal().clone())
    }

    /// Whether the board takes input. Tracked.
    pub fn is_live(self) -> bool {
        !self.is_over() && !self.is_reviewing()
    }

    /// Tracked.
    pub fn is_over(self) -> bool {
        self.over.get()
    }

    /// Whether the board follows a review or a replay. Tracked.
    pub fn is_reviewing(self) -> bool {
        self.viewing.read().is_some()
    }

    /// From the move that ends the game until its finale is over or a tap skips it. Tracked.
    pub fn is_celebrating(self) -> bool {
        self.celebrating.get()
    }

    pub fn is_replay(self) -> bool {
        self.is_replay
    }

    pub fn clock_ms(self) -> u64 {
        self.clock.read_value().read()
    }

    /// Makes the player's move. A refusal says why, and changes nothing.
    pub fn play(self, mv: G::Move) -> Result<(), Refusal<G>> {
        let result = self.act(Action::Move(mv));
        cue(if result.is_ok() { Cue::Move } else { Cue::Refusal });
        result
    }

    /// Logs any action: an automatic move, an undo, or that the coach gave a hint.
    pub fn act(self, action: Action<G::Move>) -> Result<(), Refusal<G>> {
        if self.viewing.read_untracked().is_some() {
            return Err(PlayError::Over);
        }
        let moves_on = !matches!(action, Action::Hint | Action::ShowMe);
        let celebrates = matches!(action, Action::Move(_) | Action::Auto(_));
        let now = Moment { unix_ms: now_ms(), clock_ms: self.clock_ms() };
        let acted = self.play.try_maybe_update(|play| {
            let result = play.act(action, now);
            (result.is_ok(), result.map(|()| play.is_over()))
        });
        let ended = acted.unwrap_or(Err(PlayError::Over))?;
        self.celebrating.set(ended && celebrates);
        let is_stale =
            self.advice.read_untracked().as_ref().is_none_or(Advice::is_stale_after_move);
        if ended || moves_on && is_stale {
            self.hush();
        }
        Ok(())
    }

    /// Sets what the Hint button does. Log `Action::Hint` once the coach gives something away.
    pub fn on_hint(self, give_hint: impl Fn() + Send + Sync + 'static) {
        self.hinter.set_value(Some(Callback::new(move |()| give_hint())));
    }

    pub(super) fn ask_for_hint(self) {
        if let Some(hinter) = self.hinter.get_value().filter(|_| untrack(|| self.is_live())) {
            untrack(|| hinter.run(()));
        }
    }

    /// Shows and speaks the coach's words, until the next move.
    pub fn say(self, advice: Advice) {
        self.blink.cancel();
        if advice.is_thinking() {
            self.blink.run(async move {
                sleep(BLINK_MS).await;
                self.advice.set(Some(advice));
            });
        } else {
            self.advice.set(Some(advice));
        }
    }

    pub fn hush(self) {
        self.blink.cancel();
        self.advice.set(None);
    }

    /// The clock runs from the first move to the last, while the page can be seen.
    fn run_clock(self) {
        let adjust = move || {
            let in_play = self.with_untracked(|play| play.is_started() && !play.is_over());
            self.clock.write_value().set_running(in_play && !document().hidden());
        };
        listen(&document(), "visibilitychange", move |_| adjust());
        Effect::new(move || {
            self.play.track();
            adjust();
        });
    }

    fn time_finale(self, finale_ms: fn(&Play<G>) -> u32) {
        let timer = Task::new();
        Effect::new(move || {
            if self.is_celebrating() {
                let won = self.with_untracked(|play| play.ending() != Some(Ending::Lost));
                cue(if won { Cue::Win } else { Cue::Loss });
                let duration = self.with_untracked(finale_ms);
                timer.run(async move {
                    sleep(duration).await;
                    self.celebrating.set(false);
                });
            }
        });
        // The input that ends the game is still being dispatched when the celebration starts,
        // and must not skip it.
        for input in ["pointerdown", "keydown"] {
            listen(&window(), input, move |_| {
                let settled = self.with_untracked(|play| now_ms() - play.record().played_at > 250);
                if settled && self.celebrating.get_untracked() {
                    self.celebrating.set(false);
                }
            });
        }
    }
}
