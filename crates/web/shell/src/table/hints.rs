//! The hint that gives away a little more at each press.

use std::fmt::Display;

use leptos::prelude::*;
use parlour_client::session::{Change, HintLadder, Press};
use parlour_game::{Action, Game};

use super::seat::{Advice, Seat};
use crate::{Task, text};

/// A game's part in its hints: one question to the coach, and the answer cut into steps.
#[expect(async_fn_in_trait, reason = "the page has one thread, so no future needs to be Send")]
pub trait Hinter: Copy + Send + Sync + 'static {
    type Hint: Send + Sync + 'static;
    /// It displays in the player's words.
    type Error: Display;

    /// Asks about the current position, and calls `hear` with each better answer.
    async fn ask(self, hear: impl Fn(Self::Hint)) -> Result<(), Self::Error>;

    /// From the least that can be given away to the most.
    fn steps(self, hint: &Self::Hint) -> Vec<HintStep>;
}

pub struct HintStep {
    advice: Advice,
    offer: Option<String>,
    on_show: Option<Box<dyn Fn()>>,
    is_help: bool,
}

impl HintStep {
    pub fn new(advice: Advice) -> Self {
        Self { advice, offer: None, on_show: None, is_help: true }
    }

    /// The label of the button that leads here from the step before.
    pub fn offered_as(self, label: impl Into<String>) -> Self {
        Self { offer: Some(label.into()), ..self }
    }

    /// For marks on the board. `Advice::on_end` takes them away.
    pub fn on_show(self, on_show: impl Fn() + 'static) -> Self {
        Self { on_show: Some(Box::new(on_show)), ..self }
    }

    /// It gives nothing away, so the game stays unaided.
    pub fn not_help(self) -> Self {
        Self { is_help: false, ..self }
    }
}

/// A handle to the hints of one game.
#[derive(Clone, Copy)]
pub struct Hints(Callback<()>);

impl Hints {
    /// Gives the Hint button to `hinter`.
    pub fn offer<G: Game, H: Hinter>(seat: Seat<G>, hinter: H) -> Self {
        let stepper = Stepper {
            seat,
            hinter,
            ladder: StoredValue::default(),
            inquiry: Task::new(),
            last_said: StoredValue::default(),
        };
        seat.session.on_change(move |change| {
            if change != Change::Helped {
                stepper.inquiry.cancel();
                stepper.ladder.set_value(HintLadder::default());
            }
        });
        seat.bubble.on_hint(move || stepper.press());
        Self(Callback::new(move |()| stepper.press()))
    }

    /// As a press of Hint.
    pub fn next(self) {
        self.0.run(());
    }
}

struct Stepper<G: Game, H: Hinter> {
    seat: Seat<G>,
    hinter: H,
    ladder: StoredValue<HintLadder<H::Hint>>,
    inquiry: Task,
    /// The bubble's count of changes when a hint was last put in it.
    last_said: StoredValue<u32>,
}

impl<G: Game, H: Hinter> Clone for Stepper<G, H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game, H: Hinter> Copy for Stepper<G, H> {}

impl<G: Game, H: Hinter> Stepper<G, H> {
    fn press(self) {
        let press = self.ladder.write_value().press();
        match press {
            Press::Show => self.show(),
            Press::Wait if self.holds_bubble() => {}
            Press::Wait => self.say(Advice::thinking()),
            Press::Ask => {
                self.say(Advice::thinking());
                self.inquiry.run(self.ask());
            }
        }
    }

    async fn ask(self) {
        let hear = |hint| {
            self.ladder.write_value().hear(hint);
            if self.holds_bubble() {
                self.show();
            }
        };
        let asked = self.hinter.ask(hear).await;
        self.ladder.write_value().stop_asking();
        if self.holds_bubble() && self.ladder.read_value().hint().is_none() {
            match asked {
                Ok(()) => self.seat.bubble.clear(),
                Err(error) => self.say(Advice::new(error.to_string())),
            }
        }
    }

    fn show(self) {
        let steps = self.ladder.read_value().hint().map(|hint| untrack(|| self.hinter.steps(hint)));
        let steps = steps.unwrap_or_default();
        let revealed = self.ladder.write_value().reveal(steps.len());
        let Some((index, is_new)) = revealed else { return self.seat.bubble.clear() };
        let mut steps = steps.into_iter().skip(index);
        let HintStep { advice, on_show, is_help, .. } =
            steps.next().expect("the ladder chose among them");
        let session = self.seat.session;
        match (is_help, is_new) {
            // Only a game that is over refuses, and that has ended the question.
            (true, true) => _ = session.act(Action::Hint),
            // A better answer may give away what the first could not.
            (true, false) => session.mark_helped(),
            (false, _) => {}
        }
        self.say(match steps.next() {
            Some(next) => advice
                .led_by_button(next.offer.unwrap_or_else(text::coach_more), move || self.press()),
            None => advice,
        });
        on_show.inspect(|on_show| on_show());
    }

    fn say(self, advice: Advice) {
        self.seat.bubble.say(advice);
        self.last_said.set_value(self.seat.bubble.changes());
    }

    /// A late answer must not undo a dismissal, or cut into something else that the coach says.
    fn holds_bubble(self) -> bool {
        self.last_said.get_value() == self.seat.bubble.changes()
    }
}
