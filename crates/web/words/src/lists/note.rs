use leptos::prelude::*;
use parlour_client::lists::Source;
use parlour_web_shell::widgets::Icon;
use parlour_web_shell::{Services, Task};
use parlour_words::ListRef;

use crate::text;

/// A line for the board that names a custom list, and whoever sees the player's results on it.
#[component]
pub fn ListNote(list: ListRef) -> impl IntoView {
    let services = Services::current();
    let (name, owner) = (list.custom().map(|list| list.name.clone()), RwSignal::new(None));
    Task::new().run(async move {
        let source = services.lists.of_deal(&list).await.map(|it| it.source.clone());
        if let Some(Source::Server { owner: found }) = source {
            owner.set(found);
        }
    });
    let watcher = move || {
        let owner = services.host.player().and(owner.get())?;
        Some(view! { <b><Icon name="eye" />{text::list_watcher(owner)}</b> })
    };
    name.map(|name| {
        view! { <p class="list-note"><span dir="auto" translate="no">{name}</span>" "{watcher}</p> }
    })
}
