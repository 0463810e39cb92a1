use leptos::prelude::*;
use parlour_game::Id;
use parlour_web_pictures::source;
use parlour_web_shell::widgets::Icon;

/// An empty frame stands in until the picture's bytes are on this device.
pub fn thumbnail(id: Id) -> AnyView {
    let source = source(id);
    let image = move || match source.get().url() {
        Some(url) => view! { <img alt="" loading="lazy" decoding="async" src=url /> }.into_any(),
        None => view! { <span><Icon name="image" /></span> }.into_any(),
    };
    image.into_any()
}
