use std::ops::Deref;

use leptos::prelude::*;

/// A reference to something that lives as long as the page, which any view may copy and keep.
pub struct Handle<T: 'static>(StoredValue<&'static T, LocalStorage>);

impl<T> Handle<T> {
    pub(super) fn new(service: &'static T) -> Self {
        Self(StoredValue::new_local(service))
    }

    /// For a future that must outlive the view that began it.
    pub fn get(self) -> &'static T {
        self.0.get_value()
    }
}

impl<T> Deref for Handle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.get()
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}
