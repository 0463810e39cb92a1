use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

type Parsed<T> = (String, Arc<T>);

/// The value that was read last, with its stored text. A long list takes a second to parse, and
/// a few milliseconds to compare.
pub struct Latest<T>(Rc<RefCell<Option<Parsed<T>>>>);

impl<T> Latest<T> {
    pub fn parse(&self, text: String, parse: fn(&str) -> Option<T>) -> Option<Arc<T>> {
        if let Some((_, value)) = self.0.borrow().as_ref().filter(|(held, _)| *held == text) {
            return Some(value.clone());
        }
        let value = parse(&text)?;
        Some(self.hold(text, value))
    }

    pub fn hold(&self, text: String, value: T) -> Arc<T> {
        let value = Arc::new(value);
        self.0.replace(Some((text, value.clone())));
        value
    }
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Clone for Latest<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
