//! Hash routes, which work on any file host and under any sub-path.

use leptos::prelude::*;
use parlour_game::Id;
use wasm_bindgen::JsValue;

/// The parts of the route: `#/slide/daily` is `["slide", "daily"]`.
pub fn current() -> Vec<String> {
    let hash = window().location().hash().unwrap_or_default();
    hash.split(['#', '/']).filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

pub fn go(route: &str) {
    _ = window().location().set_hash(&format!("/{route}"));
}

/// Renames this entry of the history without opening anything, and ties it to a record. A reload
/// then shows the same game, even if it has ended or the date has changed.
pub(crate) fn pin(route: &str, record: Id) {
    if let Ok(history) = window().history() {
        let state = JsValue::from(record.to_string());
        _ = history.replace_state_with_url(&state, "", Some(&format!("#/{route}")));
    }
}

pub(crate) fn pinned() -> Option<Id> {
    window().history().ok()?.state().ok()?.as_string()?.parse().ok()
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Parlour"));
}
