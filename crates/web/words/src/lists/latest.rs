use std::cell::RefCell;
use std::sync::Arc;

use wasm_bindgen::JsValue;

/// The value that was read last, with its stored text. A long list takes a second to parse, and
/// a few milliseconds to compare.
pub struct Latest<T>(RefCell<Option<(JsValue, Arc<T>)>>);

impl<T> Latest<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(None))
    }

    pub fn parse(&self, text: JsValue, parse: fn(&str) -> Option<T>) -> Option<Arc<T>> {
        if let Some((_, value)) = self.0.borrow().as_ref().filter(|(held, _)| *held == text) {
            return Some(value.clone());
        }
        let value = parse(&text.as_string()?)?;
        Some(self.hold(text, value))
    }

    pub fn hold(&self, text: JsValue, value: T) -> Arc<T> {
        let value = Arc::new(value);
        self.0.replace(Some((text, value.clone())));
        value
    }
}
