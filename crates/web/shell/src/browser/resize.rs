use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};

/// Calls `measure` before any paint at which the element has a new size, while the view lives.
pub fn on_resize<E>(node: NodeRef<E>, measure: impl Fn(&Element) + 'static)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let callback = Closure::<dyn Fn()>::new(move || {
        node.try_get_untracked().flatten().inspect(|element| measure(element.unchecked_ref()));
    });
    let observer = ResizeObserver::new(callback.into_js_value().unchecked_ref());
    let observer = StoredValue::new_local(observer.expect("it was given a function"));
    Effect::new(move || {
        node.get().inspect(|element| observer.read_value().observe(element.unchecked_ref()));
    });
    on_cleanup(move || {
        observer.try_with_value(ResizeObserver::disconnect);
    });
}
