//! Letters from a physical keyboard, dead keys and input methods included.

use leptos::html::Input;
use leptos::prelude::*;
use parlour_web_shell::browser::{listen, matches_media, on_key};
use parlour_words::{Letter, ListRef};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, InputEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// One of the list's keys.
    Letter(Letter),
    /// A combining accent on its own, meant for the letter before it.
    Accent(char),
    Enter,
    Erase,
}

const COMBINING_ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// Browsers compose a letter from several keys only inside a field, so an unseen one holds the
/// focus. It also gives a screen reader somewhere to type.
pub fn catcher(list: StoredValue<ListRef>, press: Callback<Key>) -> AnyView {
    on_key(move |event| {
        let key = match event.key().as_str() {
            _ if event.is_composing() => None,
            "Enter" => Some(Key::Enter),
            "Backspace" | "Delete" => Some(Key::Erase),
            text => list.read_value().typed(text).map(Key::Letter).or_else(|| accent(text)),
        };
        key.map(|key| press.run(key)).is_some()
    });

    let field = NodeRef::<Input>::new();
    let take_text = move || {
        let Some(field) = field.get_untracked() else { return };
        let text = field.value();
        field.set_value("");
        let letters = list.with_value(|list| list.word(&text).map(|word| list.keys(&word)));
        let on_keyboard = list.read_value().letters();
        let letters = letters.into_iter().flatten().filter(|key| on_keyboard.contains(key));
        letters.map(Key::Letter).chain(accent(&text)).for_each(|key| press.run(key));
    };
    let take_unless_composing = move |event: Event| {
        if !event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing) {
            take_text();
        }
    };
    take_focus_from_board(field);
    view! {
        <input
            class="key-catcher unseen"
            aria-label="Type letters here"
            tabindex="-1"
            inputmode="none"
            autocomplete="off"
            autocapitalize="none"
            spellcheck="false"
            node_ref=field
            on:input=take_unless_composing
            on:compositionend=move |_| take_text()
        />
    }
    .into_any()
}

fn accent(text: &str) -> Option<Key> {
    text.parse().ok().filter(|sign| COMBINING_ACCENTS.contains(sign)).map(Key::Accent)
}

/// Not on a touch screen, where a focused field can raise the system's keyboard over ours.
fn take_focus_from_board(field: NodeRef<Input>) {
    if !matches_media("(pointer: fine)") {
        return;
    }
    let take_focus = move || {
        let is_board = |element: Element| element.class_list().contains("board");
        if let Some(field) =
            field.get().filter(|_| document().active_element().is_some_and(is_board))
        {
            _ = field.focus();
        }
    };
    Effect::new(take_focus);
    listen(&document(), "focusin", move |_| untrack(take_focus));
}
