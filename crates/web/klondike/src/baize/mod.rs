//! The baize and its cards. It draws any position and sends what the player means to do, and knows
//! nothing of the game being saved, undone or coached.

mod arrow;
mod cards;
mod flourish;
mod input;
mod keys;
mod piles;
mod pointer;
mod state;
mod style;

use leptos::html::Div;
use leptos::prelude::*;
use parlour_klondike::{Column, Pile};
use parlour_web_shell::browser::on_resize;

use self::input::Input;
pub use self::input::Intent;
pub use self::keys::list as keys;
use self::pointer::Pointer;
pub use self::state::{Baize, Shown};
use crate::layout::{Size, px};
use crate::preferences::FOUR_COLOURS;
use crate::text;

/// `footer` lies under the columns, where no card can be.
pub fn view(baize: Baize, send: Callback<Intent>, footer: AnyView) -> AnyView {
    let input = Input { baize, send };
    let pointer = Pointer::new(input);
    keys::listen(input);

    let (layout, settings) = (baize.layout, baize.services.settings);
    let is_measured = Memo::new(move |_| baize.room.read().is_some());
    let contents = move || {
        is_measured.get().then(|| untrack(|| (piles::view(input, pointer), cards::view(baize))))
    };
    let margin = move || px(layout.get().slot(Pile::Column(Column::ALL[0])).x);
    let element = NodeRef::<Div>::new();
    on_resize(element, move |element| {
        let (width, height) = (element.client_width().into(), element.client_height().into());
        baize.room.set(Some(Size { width, height }));
    });
    view! {
        <div
            class="baize"
            class:small-cards=move || layout.get().has_small_cards()
            class:four-colours=move || settings.get(FOUR_COLOURS)
            style=("--card", move || px(layout.get().card.width))
            style=("--card-height", move || px(layout.get().card.height))
            node_ref=element
        >
            <div
                class="playing-area"
                role="group"
                aria-label=text::cards()
                aria-describedby="how-to-move"
                on:pointerdown=move |event| pointer.down(&event)
                on:pointermove=move |event| pointer.moved(&event)
                on:pointerup=move |event| pointer.up(&event)
                on:pointercancel=move |event| pointer.cancel(&event)
                on:lostpointercapture=move |event| pointer.lost(&event)
                on:mousedown=|event| event.prevent_default()
                on:contextmenu=|event| event.prevent_default()
            >
                {contents}
                {move || arrow::view(baize)}
            </div>
            <p id="how-to-move" hidden>{text::how_to_move()}</p>
            <div
                class="baize-footer"
                class:under-cards=move || baize.spread.read().is_some()
                style:margin-inline=margin
                style:height=move || px(layout.get().footer)
            >
                {footer}
            </div>
        </div>
    }
    .into_any()
}
