use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::{listen, page_has};

/// Gives the board the keys pressed anywhere on the page; `handler` returns whether it took one.
///
/// It never sees a browser shortcut, a key meant for a dialog or a field, or the Enter or Space
/// that presses a focused button.
pub fn on_key(handler: impl Fn(&KeyboardEvent) -> bool + 'static) {
    listen(&window(), "keydown", move |event| {
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        // AltGr types letters on many keyboards, and Windows reports it as Ctrl and Alt.
        let is_shortcut = (event.ctrl_key() || event.meta_key() || event.alt_key())
            && !event.get_modifier_state("AltGraph");
        let presses_button = matches!(event.key().as_str(), "Enter" | " ")
            && comes_from(&event, "button, a, summary");
        if is_shortcut || presses_button || event.default_prevented() || typing_in_field(&event) {
            return;
        }
        if handler(&event) {
            event.prevent_default();
            // Or the Enter that ends a word would press the button that was last clicked.
            if !comes_from(&event, ".board") {
                focus_board();
            }
        }
    });
}

/// Whether the key belongs to a form field or an open dialog.
pub fn typing_in_field(event: &KeyboardEvent) -> bool {
    comes_from(event, "input:not(.key-catcher), textarea, select") || page_has("dialog[open]")
}

fn comes_from(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).ok().flatten().is_some())
}

pub fn focus_board() {
    if let Ok(Some(board)) = document().query_selector(".board") {
        _ = board.unchecked_into::<HtmlElement>().focus();
    }
}
