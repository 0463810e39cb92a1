use std::hash::Hash;

use leptos::prelude::*;

/// Builds the view afresh whenever `key` changes, and shows nothing while it is `None`.
///
/// A plain closure would patch the old elements and keep their focus, scroll and animations.
pub fn remount<Key: Clone + Eq + Hash + Send + 'static>(
    key: impl Fn() -> Option<Key> + Send + 'static,
    view: impl Fn(Key) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    view! { <For each=key key=Key::clone children=move |key| untrack(|| view(key)) /> }.into_any()
}
