//! The 52 cards. Each is one element for the whole game, moved by its transform alone.

use leptos::prelude::*;
use parlour_game::{Ending, Rng};
use parlour_klondike::{Card, Pile, Position};
use parlour_web_shell::Task;
use parlour_web_shell::browser::sleep;
use parlour_web_shell::widgets::redraw_changed;
use web_sys::HtmlElement;

use super::Board;
use super::scene::{Scene, Sprite, compose};
use crate::face;
use crate::layout::{Point, px};

const DEALING_MS: u32 = 1200;

pub fn view(board: Board) -> AnyView {
    let session = board.session;
    let scene = Memo::new(move |before| compose(board, before));
    let is_cascading = Memo::new(move |_| {
        session.is_celebrating() && session.with(|play| play.ending() == Some(Ending::Won))
    });
    let is_dealing = dealing(board);
    let first = board.position();
    let cards = Card::all().map(|card| view_card(board, card, scene, is_cascading, &first));
    let drawn = move || {
        let (mut scene, hand, cascades) = (scene.get(), board.dragged_to.get(), is_cascading.get());
        for (index, sprite) in scene.iter_mut().enumerate() {
            if sprite.look.dragged {
                sprite.corner = sprite.corner + hand;
            }
            // In a cascade the kings leave first, and fly in front of the cards that still wait.
            if cascades {
                sprite.layer = index as u32;
            }
        }
        scene
    };
    let pack = redraw_changed(drawn, redraw);
    let fall = move || {
        let layout = board.layout.get();
        is_cascading.get().then(|| px(layout.room.height - layout.card.height))
    };
    view! {
        <div
            class="cards"
            node_ref=pack
            class:dealing=is_dealing
            class:cascading=is_cascading
            aria-hidden="true"
            style=("--stock", move || board.layout.get().slot(Pile::Stock).translation())
            style=("--floor", fall)
        >
            {cards}
        </div>
    }
    .into_any()
}

/// Whether the deal of a new game is being shown. Any input cuts it short.
fn dealing(board: Board) -> Memo<bool> {
    let is_fresh =
        move || board.session.position().read().moves() == 0 && board.hand.get().is_none();
    let is_early = RwSignal::new(true);
    Task::new().run(async move {
        sleep(DEALING_MS).await;
        is_early.set(false);
    });
    Memo::new(move |was: Option<&bool>| was != Some(&false) && is_early.get() && is_fresh())
}

fn view_card(
    board: Board,
    card: Card,
    scene: Memo<Scene>,
    is_cascading: Memo<bool>,
    first: &Position,
) -> AnyView {
    let dealt = turn_in_deal(first, card);
    let turn = move || if is_cascading.get() { Some(51 - card.index()) } else { dealt };
    let exit = move || is_cascading.get().then(|| exit(board, card));
    view! {
        <div
            data-card=card.to_string()
            style=("--turn", move || turn().map(|turn| turn.to_string()))
            style=("--exit", exit)
            style=("--top", move || is_cascading.get().then(|| px(scene.read()[card.index()].corner.y)))
        >
            {face::view(card)}
            <div class="card-back"></div>
        </div>
    }
    .into_any()
}

fn redraw(card: &HtmlElement, sprite: &Sprite, old: Option<&Sprite>) {
    let style = HtmlElement::style(card);
    if old.is_none_or(|old| old.look != sprite.look) {
        card.set_class_name(&sprite.look.classes());
    }
    if old.is_none_or(|old| old.layer != sprite.layer) {
        _ = style.set_property("z-index", &sprite.layer.to_string());
    }
    _ = style.set_property("transform", &sprite.corner.translation());
}

/// The columns are dealt row by row.
fn turn_in_deal(first: &Position, card: Card) -> Option<usize> {
    let (Pile::Column(column), row) = first.locate(card) else { return None };
    Some((0..row.min(7)).map(|earlier| 6 - earlier).sum::<usize>() + column.index())
}

/// Where a bouncing card leaves the baize, as a transform. Most cross it, towards the far side.
fn exit(board: Board, card: Card) -> String {
    let layout = board.layout.get();
    let from = layout.slot(Pile::Foundation(card.suit()));
    let mut rng = Rng::new(card.index() as u64);
    let beyond = layout.card.height + rng.below(100) as f64 / 250.0 * layout.room.width;
    let goes_left = (from.x > layout.room.width / 2.0) != (rng.below(5) == 0);
    let x = if goes_left { -beyond } else { layout.room.width + beyond };
    let spin = (20 + rng.below(200) as i32) * if goes_left { -1 } else { 1 };
    format!("{} rotate({spin}deg)", Point::new(x, from.y).translation())
}
