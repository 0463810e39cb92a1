//! The baize and its cards, and the input that moves them.

mod arrow;
mod autopilot;
mod baize;
mod cards;
mod hand;
mod keys;
mod piles;
mod pointer;
mod scene;

use leptos::prelude::*;
use parlour_klondike::{Card, Column, Klondike, Move, Pile, Position};
use parlour_web_shell::Task;
use parlour_web_shell::browser::{Cue, cue, sleep};
use parlour_web_shell::old_table::Session;
use parlour_web_shell::widgets::{announce, toast};

pub use self::baize::view;
use self::hand::Hand;
pub use self::keys::KEYS;
use crate::layout::{Layout, Point, Size};
use crate::preferences::LEFT_HANDED;

const SHAKE_MS: u32 = 300;

/// What the board knows beyond the position. None of it is saved.
#[derive(Clone, Copy)]
pub struct Board {
    pub session: Session<Klondike>,
    /// The move that the coach points at.
    pub pointed: RwSignal<Option<Move>>,
    room: RwSignal<Option<Size>>,
    layout: Memo<Layout>,
    spread: RwSignal<Option<Column>>,
    hand: RwSignal<Option<Hand>>,
    /// The piles that take what is in the hand.
    targets: Memo<Vec<Pile>>,
    /// The corner of a dragged card. It has its own signal, so a drag touches only the cards held.
    dragged_to: RwSignal<Point>,
    press: StoredValue<Option<pointer::Press>>,
    /// The pile that the keyboard is at.
    cursor: RwSignal<Pile>,
    shaken: RwSignal<Option<Card>>,
    shake_timer: Task,
    autopilot: Task,
    is_on_autopilot: RwSignal<bool>,
}

impl Board {
    pub fn new(session: Session<Klondike>) -> Self {
        let (room, spread) = (RwSignal::new(None::<Size>), RwSignal::new(None));
        let hand = RwSignal::new(None::<Hand>);
        let board = Self {
            session,
            pointed: RwSignal::new(None),
            room,
            layout: Memo::new(move |_| {
                Layout::new(room.get().unwrap_or_default(), LEFT_HANDED.get())
                    .spreading(spread.get())
            }),
            spread,
            hand,
            targets: Memo::new(move |_| {
                hand.get().map(|hand| hand.targets(&session.position().read())).unwrap_or_default()
            }),
            dragged_to: RwSignal::default(),
            press: StoredValue::new(None),
            cursor: RwSignal::new(Pile::Stock),
            shaken: RwSignal::new(None),
            shake_timer: Task::new(),
            autopilot: Task::new(),
            is_on_autopilot: RwSignal::new(false),
        };
        // An undo, a review or another tab may take the cards from under the hand.
        Effect::new(move || {
            session.position().track();
            session.is_live();
            board.let_go();
        });
        board
    }

    /// Untracked.
    pub fn position(self) -> Position {
        self.session.position().get_untracked()
    }

    /// Makes the player's move, or says why not.
    pub fn play(self, mv: Move) {
        let words = self.position().announce(mv);
        self.let_go();
        match self.session.play(mv) {
            Ok(()) => {
                announce(words);
                self.auto_play();
            }
            Err(refusal) => toast(refusal.to_string()),
        }
    }

    /// Waits until no card is pressed or held.
    pub async fn hands_off(self) {
        while self.press.read_value().is_some() || self.hand.read_untracked().is_some() {
            sleep(50).await;
        }
    }

    fn is_live(self) -> bool {
        untrack(|| self.session.is_live())
    }

    fn let_go(self) {
        self.press.set_value(None);
        self.hand.set(None);
        self.spread.set(None);
    }

    fn shake(self, card: Card, why: String) {
        cue(Cue::Refusal);
        announce(why);
        self.shaken.set(Some(card));
        self.shake_timer.run(async move {
            sleep(SHAKE_MS).await;
            self.shaken.set(None);
        });
    }

    /// Opens a pile out if it is a cramped column, and returns whether it is.
    fn spread_out(self, pile: Pile) -> bool {
        let cramped = match pile {
            Pile::Column(column) => Some(column)
                .filter(|&column| self.layout.get_untracked().is_cramped(&self.position(), column)),
            _ => None,
        };
        self.spread.set(cramped);
        cramped.is_some()
    }
}
