//! The deal and the cascade. `motion.css` plays them, from the figures given here.

use leptos::html::Div;
use leptos::prelude::*;
use parlour_game::Rng;
use parlour_klondike::{Card, Pile, Position};
use parlour_web_shell::Task;
use parlour_web_shell::browser::sleep;

use super::state::Baize;
use super::style;
use crate::layout::{Layout, Point, px};

const DEALING_MS: u32 = 1200;

/// Whether the deal of a new game is being shown. Any input cuts it short.
pub fn is_dealing(baize: Baize) -> Memo<bool> {
    let is_fresh = move || baize.shown.position.read().moves() == 0 && baize.hand.get().is_none();
    let is_early = RwSignal::new(true);
    Task::new().run(async move {
        sleep(DEALING_MS).await;
        is_early.set(false);
    });
    Memo::new(move |was: Option<&bool>| was != Some(&false) && is_early.get() && is_fresh())
}

/// The columns are dealt row by row.
pub fn turn_in_deal(first: &Position, card: Card) -> Option<usize> {
    let (Pile::Column(column), row) = first.locate(card) else { return None };
    Some((0..row.min(7)).map(|earlier| 6 - earlier).sum::<usize>() + column.index())
}

/// Gives each card its turn and its path when a cascade begins. The kings leave first.
pub fn aim_cascade(baize: Baize, elements: [NodeRef<Div>; 52]) {
    Effect::new(move || {
        if !baize.shown.is_cascading.get() {
            return;
        }
        let layout = baize.layout.get();
        let floor = layout.room.height - layout.card.height;
        for card in Card::all() {
            let Some(element) = elements[card.index()].get() else { return };
            let from = layout.slot(Pile::Foundation(card.suit()));
            style::set(&element, "--turn", &(51 - card.index()).to_string());
            style::set(&element, "--floor", &px(floor));
            style::set(&element, "--drop", &px(floor - from.y));
            style::set(&element, "--exit", &exit(&layout, card, from));
        }
    });
}

/// Where a bouncing card leaves the baize, as a transform. Most cross it, towards the far side.
fn exit(layout: &Layout, card: Card, from: Point) -> String {
    let mut rng = Rng::new(card.index() as u64);
    let beyond = layout.card.height + rng.below(100) as f64 / 250.0 * layout.room.width;
    let goes_left = (from.x > layout.room.width / 2.0) != (rng.below(5) == 0);
    let x = if goes_left { -beyond } else { layout.room.width + beyond };
    let spin = (20 + rng.below(200) as i32) * if goes_left { -1 } else { 1 };
    format!("{} rotate({spin}deg)", Point::new(x, from.y).translation())
}
