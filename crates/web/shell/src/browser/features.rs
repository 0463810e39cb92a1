//! What this browser and this page have.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// Whether this browser, in this context, offers `object.name`.
pub fn supports(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| !value.is_undefined())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// Whether any element of the page matches `selector`.
pub fn page_has(selector: &str) -> bool {
    document().query_selector(selector).ok().flatten().is_some()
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

/// Storage that can be read before the first paint, and written while the page closes.
pub fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}
