//! The client: routes, and the pages around the games.

mod home;
mod offline;
mod pages;
mod parts;
mod repair;
mod router;
mod text;

use leptos::prelude::*;
use parlour_web_shell::widgets::{Notices, warn};
use parlour_web_shell::{look, store};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let ready = RwSignal::new(false);
    store::changes::follow_other_tabs();
    parts::fetch_early();
    leptos::task::spawn_local(async move {
        if let Err(error) = store::open().await {
            warn(format!("Games will not be saved. {error}"));
        }
        repair::mend_summaries().await;
        if let Some(splash) = document().get_element_by_id("splash") {
            splash.remove();
        }
        ready.set(true);
        parts::start_background_work().await;
    });
    let pages = move || {
        look::apply();
        router::view()
    };
    view! {
        {move || ready.get().then(|| untrack(pages))}
        <Notices />
    }
}
