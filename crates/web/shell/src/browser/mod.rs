//! Small, safe doors to the browser. All of them work over plain http.

mod fetch;
mod keys;
mod random;
mod time;
mod transfer;

use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget};

pub use crate::services::Cue;
pub use crate::transitional::{cue, data_file};
pub use fetch::{LoadError, asset_url, assets_folder, fetch_text};
pub use keys::{focus_board, on_key, typing_in_field};
pub use random::{random_id, rng};
pub use time::{next_frame, now, now_ms, sleep, today};
pub use transfer::{copy, download, read_file, take_files};

/// Whether this browser, in this context, offers `object.name`.
pub fn supports(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| !value.is_undefined())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn reload() {
    // It fails only in a frame of another origin, which the security policy rules out.
    _ = window().location().reload();
}

/// On iOS an installed app shares no storage with the browser that installed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IosPlace {
    Browser,
    HomeScreen,
}

/// `None` on other systems, which have no `navigator.standalone`.
pub fn ios_place() -> Option<IosPlace> {
    let is_app =
        js_sys::Reflect::get(&window().navigator(), &"standalone".into()).ok()?.as_bool()?;
    Some(if is_app { IosPlace::HomeScreen } else { IosPlace::Browser })
}

/// Whether any element of the page matches `selector`.
pub fn page_has(selector: &str) -> bool {
    document().query_selector(selector).ok().flatten().is_some()
}

/// Listens for as long as the current view lives.
pub fn listen(target: &EventTarget, event: &'static str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
    let listener = StoredValue::new_local((target.clone(), handler));
    on_cleanup(move || {
        listener.try_with_value(|(target, handler)| {
            target.remove_event_listener_with_callback(event, handler.unchecked_ref())
        });
    });
}

/// The message of something that JavaScript threw.
pub fn describe(error: &JsValue) -> String {
    let message = js_sys::Reflect::get(error, &"message".into()).ok();
    message.and_then(|text| text.as_string()).or_else(|| error.as_string()).unwrap_or_default()
}

/// Storage that can be read before the first paint, and written while the page closes.
pub fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}
