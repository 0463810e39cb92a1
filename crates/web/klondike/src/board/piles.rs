//! The marked places on the baize. Each is a button that names its cards for a screen reader.

use leptos::prelude::*;
use parlour_klondike::{Move, Pile, Position};
use parlour_web_shell::widgets::Icon;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Board;
use super::pointer::Pointer;
use crate::face::suit_sign;
use crate::layout::px;

pub fn view(board: Board, pointer: Pointer, pile: Pile) -> AnyView {
    let position = board.session.position();
    let area = Memo::new(move |_| board.layout.get().extent(&position.read(), pile));
    let name = Memo::new(move |_| name(&position.read(), pile));
    let is_pointed = move || pile == Pile::Stock && board.pointed.get() == Some(Move::Draw);
    view! {
        <button
            class="pile"
            class:target=move || board.targets.read().contains(&pile)
            class:pointed=is_pointed
            class:empty-pile=move || position.read().cards(pile).is_empty()
            id=id(pile)
            aria-label=name
            tabindex=move || if board.cursor.get() == pile { "0" } else { "-1" }
            style:transform=move || area.get().start.translation()
            style:width=move || px(area.get().size().width)
            style:height=move || px(area.get().size().height)
            on:focus=move |_| board.cursor.set(pile)
            on:click=move |click| if pointer.leaves_click(&click) { board.choose(pile) }
        >
            <span class="slot" aria-hidden="true">{mark(position, pile)}</span>
        </button>
    }
    .into_any()
}

pub fn focus(pile: Pile) {
    if let Some(button) = document().get_element_by_id(&id(pile)) {
        _ = button.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn has_focus(pile: Pile) -> bool {
    document().active_element().is_some_and(|element| element.id() == id(pile))
}

fn id(pile: Pile) -> String {
    pile.name().replace(' ', "-")
}

fn name(position: &Position, pile: Pile) -> String {
    let contents = position.describe_pile(pile);
    match (pile, position.redeals_left()) {
        (Pile::Stock, Some(left)) => format!("{contents}. Redeals left: {left}"),
        (Pile::Stock, None) if position.stock().is_empty() && position.is_legal(Move::Draw) => {
            format!("{contents}. Turn the waste over")
        }
        _ => contents,
    }
}

/// What an empty place shows.
fn mark(position: Memo<Position>, pile: Pile) -> AnyView {
    match pile {
        Pile::Stock => {
            let redeal = Memo::new(move |_| {
                position.with(|position| (position.is_legal(Move::Draw), position.redeals_left()))
            });
            let mark = move || match redeal.get() {
                (true, left) => view! { <Icon name="refresh-cw" /> <i>{left}</i> }.into_any(),
                (false, _) => view! { <Icon name="x" /> }.into_any(),
            };
            mark.into_any()
        }
        Pile::Foundation(suit) => suit_sign(suit),
        Pile::Waste | Pile::Column(_) => ().into_any(),
    }
}
