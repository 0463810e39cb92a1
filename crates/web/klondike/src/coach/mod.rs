//! The coach as the player meets it. The thinking is done in the worker.
//!
//! Whatever tells the player something that the table does not show is logged as a hint.

mod deal_name;
mod hint;
mod light;
mod rescue;
mod review;

use leptos::prelude::*;
use parlour_game::{Action, Event, Play};
use parlour_klondike::coach::{Answer, GameSoFar, KlondikeCoach, Question};
use parlour_klondike::{Klondike, Position};
use parlour_web_shell::Task;
use parlour_web_shell::browser::focus_board;
use parlour_web_shell::coach::ask;
use parlour_web_shell::old_table::{Advice, MenuItem, Session};

pub use self::review::review;
use crate::board::Board;
use crate::preferences::LIGHT;

const TIME_LIMIT_MS: u32 = 20_000;
const SEES_ALL: &str = "The coach sees the face-down cards.";

#[derive(Clone, Copy)]
pub struct Adviser {
    board: Board,
    session: Session<Klondike>,
    topic: StoredValue<Option<Topic>>,
    inquiry: Task,
    has_disclosed: StoredValue<bool>,
}

/// What the words beside the board are about, and so how long they hold.
#[derive(Clone, PartialEq)]
enum Topic {
    Position(Box<Position>),
    Stuck,
    Showing,
}

impl Adviser {
    pub fn new(board: Board) -> Self {
        let session = board.session;
        let adviser = Self {
            board,
            session,
            topic: StoredValue::new(None),
            inquiry: Task::new(),
            has_disclosed: StoredValue::new(false),
        };
        session.on_hint(move || adviser.hint());
        Effect::new(move || {
            let (position, is_steered) = (session.position().get(), board.is_steered());
            let is_stale = match adviser.topic.get_value() {
                Some(Topic::Position(spoken_of)) => *spoken_of != position,
                Some(Topic::Showing) => !is_steered,
                Some(Topic::Stuck) | None => false,
            };
            if !session.is_live() || is_stale {
                adviser.hush();
            }
            if session.is_reviewing() {
                board.pointed.set(review::better_move(&position));
            }
        });
        adviser.watch_for_stuck();
        adviser
    }

    pub fn footer(self) -> AnyView {
        let is_lit = Memo::new(move |_| LIGHT.get() && self.session.is_live());
        view! { {move || is_lit.get().then(|| untrack(|| light::view(self)))} {deal_name::view(self.session)} }
            .into_any()
    }

    pub fn menu(self) -> AnyView {
        let light = if LIGHT.get_untracked() {
            "Turn the coach’s light off"
        } else {
            "Turn the coach’s light on"
        };
        let items = view! {
            <MenuItem icon="gauge" label=light press=|()| LIGHT.set(!LIGHT.get_untracked()) />
            <MenuItem icon="fast-forward" label="Show me" press=move |()| self.offer_to_show() />
        };
        self.session.is_live().then_some(items).into_any()
    }

    /// Asks about the game as it stands. The question is dropped if the position changes.
    fn consult(self, question: fn(GameSoFar) -> Question, then: impl FnOnce(Answer) + 'static) {
        let question = question(self.session.with_untracked(game_so_far));
        self.board.stop_steering();
        self.say(Advice::thinking());
        self.inquiry.run(async move {
            let answer = ask::<KlondikeCoach>(&question, TIME_LIMIT_MS).answer().await;
            answer.map_or_else(|cause| self.say(Advice::new(cause)), then);
        });
    }

    fn say(self, advice: Advice) {
        self.say_on(self.this_position(), advice);
    }

    fn say_on(self, topic: Topic, advice: Advice) {
        self.topic.set_value(Some(topic));
        self.board.pointed.set(None);
        self.session.say(advice.lasting(move || {
            self.hush();
            focus_board();
        }));
    }

    fn hush(self) {
        if self.topic.write_value().take() == Some(Topic::Showing) {
            self.board.stop_steering();
        }
        self.inquiry.cancel();
        self.board.pointed.set(None);
        self.session.hush();
    }

    /// A handler for one of the bubble's buttons, which is about to vanish with the focus in it.
    fn button(self, press: impl Fn(Self) + Send + Sync) -> impl Fn() + Send + Sync {
        move || {
            focus_board();
            press(self);
        }
    }

    fn this_position(self) -> Topic {
        Topic::Position(Box::new(self.board.position()))
    }

    /// The first advice of each sitting says how the coach knows.
    fn disclosing(self, text: &str) -> Advice {
        match std::mem::replace(&mut *self.has_disclosed.write_value(), true) {
            true => Advice::new(text),
            false => Advice::new(format!("{text} {SEES_ALL}")),
        }
    }

    fn log_help(self) {
        _ = self.session.act(Action::Hint);
    }

    /// For help that goes on all the time, which would otherwise fill the log.
    fn log_help_once(self) {
        let is_hint = |Event(_, action): &Event<_>| *action == Action::Hint;
        if !self.session.with_untracked(|play| play.record().log.iter().any(is_hint)) {
            self.log_help();
        }
    }
}

fn game_so_far(play: &Play<Klondike>) -> GameSoFar {
    GameSoFar { deal: play.deal().clone(), moves: play.moves() }
}
