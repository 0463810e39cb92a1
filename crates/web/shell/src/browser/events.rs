use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget};

/// Listens for as long as the current view lives.
pub fn listen(target: &EventTarget, event: &'static str, handler: impl Fn(Event) + 'static) {
    add_listener(target, event, Box::new(handler), false);
}

/// Hears an event anywhere on the page before its target does.
pub(crate) fn listen_first(event: &'static str, handler: impl Fn(Event) + 'static) {
    add_listener(&window(), event, Box::new(handler), true);
}

fn add_listener(
    target: &EventTarget,
    event: &'static str,
    handler: Box<dyn Fn(Event)>,
    capture: bool,
) {
    let handler = Closure::wrap(handler).into_js_value();
    target
        .add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), capture)
        .expect("it was given a function");
    let listener = StoredValue::new_local((target.clone(), handler));
    on_cleanup(move || {
        listener.try_with_value(|(target, handler)| {
            target.remove_event_listener_with_callback_and_bool(
                event,
                handler.unchecked_ref(),
                capture,
            )
        });
    });
}
