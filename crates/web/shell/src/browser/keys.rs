use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, KeyboardEvent};

use super::events::listen;
use super::features::page_has;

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

/// The letter, in lower case, that a shortcut knows this key by.
pub fn latin_letter(event: &KeyboardEvent) -> Option<char> {
    letter_of(&event.key(), &event.code())
}

/// A key that types no ASCII, as on a Cyrillic layout or with a Mac's Alt, goes by its place.
fn letter_of(key: &str, code: &str) -> Option<char> {
    let name = if key.is_ascii() && key != "Dead" { key } else { code.strip_prefix("Key")? };
    name.parse::<char>().ok().filter(char::is_ascii_alphabetic).map(|it| it.to_ascii_lowercase())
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
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        // An element that cannot take the focus leaves it where it is.
        _ = board.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

#[cfg(test)]
mod tests {
    use super::letter_of;

    #[test]
    fn a_shortcut_goes_by_the_letter_typed_or_else_by_the_place() {
        let cases = [
            ("Z", "KeyW", Some('z')),
            ("я", "KeyZ", Some('z')),
            ("ג", "KeyD", Some('d')),
            ("Dead", "KeyN", Some('n')),
            (",", "KeyM", None),
            ("Enter", "Enter", None),
            ("ж", "Semicolon", None),
        ];
        for (key, code, letter) in cases {
            assert_eq!(letter_of(key, code), letter, "{key}");
        }
    }
}
