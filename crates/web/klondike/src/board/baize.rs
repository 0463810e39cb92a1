use leptos::html::Div;
use leptos::prelude::*;
use parlour_klondike::{Column, Pile};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::ResizeObserver;

use super::pointer::Pointer;
use super::{Board, arrow, autopilot, cards, keys, piles};
use crate::layout::{Size, px};
use crate::preferences::FOUR_COLOURS;

/// `footer` lies under the columns.
pub fn view(board: Board, footer: AnyView) -> AnyView {
    let (baize, pointer) = (NodeRef::<Div>::new(), Pointer::new(board));
    measure(baize, board.room);
    keys::listen(board);

    let layout = board.layout;
    let is_measured = Memo::new(move |_| board.room.read().is_some());
    let contents = move || {
        let piles = || Pile::all().map(|pile| piles::view(board, pointer, pile)).collect_view();
        is_measured.get().then(|| untrack(|| (piles(), cards::view(board))))
    };
    view! {
        <div
            class="baize"
            class:small-cards=move || layout.get().has_small_cards()
            class:four-colours=move || FOUR_COLOURS.get()
            style=("--card", move || px(layout.get().card.width))
            style=("--card-height", move || px(layout.get().card.height))
            node_ref=baize
        >
            <div
                class="playing-area"
                role="group"
                aria-label="Cards"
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
                {move || arrow::view(board)}
            </div>
            <p id="how-to-move" hidden>"Press a pile to pick it up, then another to put it down."</p>
            <div class="baize-footer" style:margin-inline=move || px(layout.get().slot(Pile::Column(Column::ALL[0])).x)>
                {footer}
            </div>
            {autopilot::finish_button(board)}
        </div>
    }
    .into_any()
}

/// Keeps `room` at the size of the element.
fn measure(baize: NodeRef<Div>, room: RwSignal<Option<Size>>) {
    let on_resize = Closure::<dyn Fn()>::new(move || {
        if let Some(element) = baize.try_get_untracked().flatten() {
            let (width, height) = (element.client_width().into(), element.client_height().into());
            room.set(Some(Size { width, height }));
        }
    });
    let Ok(observer) = ResizeObserver::new(on_resize.into_js_value().unchecked_ref()) else {
        return;
    };
    let observer = StoredValue::new_local(observer);
    baize.on_load(move |element| observer.read_value().observe(&element));
    on_cleanup(move || _ = observer.try_with_value(ResizeObserver::disconnect));
}
