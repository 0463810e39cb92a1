//! Every list that the player can reach.

use leptos::prelude::*;
use parlour_client::ports::Topic;
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::{Empty, Icon, Loading, Page, remount};
use parlour_web_shell::{Task, host};
use parlour_web_words::lists::{Listing, Source};

use crate::{import, wording};

pub fn view() -> AnyView {
    let (kept, reader) = (RwSignal::new(None::<Result<Vec<Listing>, String>>), Task::new());
    Effect::new(move || {
        services().changes.track(Topic::Lists);
        reader.run(async move {
            kept.set(Some(services().lists.listings().await.map_err(|it| it.to_string())))
        });
    });
    let (published, fetcher) = (RwSignal::new(Vec::new()), Task::new());
    Effect::new(move || {
        if host::server().is_some() {
            fetcher.run(async move {
                published.set(services().lists.published().await.unwrap_or_default())
            });
        }
    });
    let sections = move || match kept.get() {
        None => view! { <Loading /> }.into_any(),
        Some(Err(cause)) => view! { <p class="error">{cause}</p> }.into_any(),
        Some(Ok(kept)) => sections(kept, published.get()),
    };
    let creating = RwSignal::new(false);
    let dialog = move |()| import::dialog(None, Callback::new(move |()| creating.set(false)));
    view! {
        <Page title="Word lists">
            <button class="button primary" on:click=move |_| creating.set(true)><Icon name="plus" />"New list"</button>
            {sections}
            {remount(move || creating.get().then_some(()), dialog)}
        </Page>
    }
    .into_any()
}

fn sections(kept: Vec<Listing>, published: Vec<Listing>) -> AnyView {
    let (own, mut others): (Vec<_>, Vec<_>) =
        kept.into_iter().partition(|it| it.source == Source::Own);
    others.retain(|list| published.iter().all(|it| it.id != list.id));
    let own = section("Your lists", own).unwrap_or_else(|| {
        view! {
            <Empty icon="book-open" title="Play with your own words">
                <p>"This week's spellings, a language that you are learning, the names of your friends. "
                "Type them, paste them or import a file, then play them in hangman and word guess."</p>
            </Empty>
        }
        .into_any()
    });
    view! { {own} {section("Shared with you", others)} {section("For everyone on this server", published)} }
        .into_any()
}

fn section(title: &'static str, lists: Vec<Listing>) -> Option<AnyView> {
    let row = |Listing { id, name, words, source }| {
        let from = match source {
            Source::Server { owner: Some(owner) } => format!(", from {owner}"),
            _ => String::new(),
        };
        view! {
            <li>
                <a class="row" href=format!("#/lists/{id}")>
                    <span class="row-text">{name}" "<small>{wording::words(words)}{from}</small></span>
                    <Icon name="chevron-right" />
                </a>
            </li>
        }
    };
    (!lists.is_empty()).then(|| {
        let rows = lists.into_iter().map(row).collect_view();
        view! { <section class="sheet list-sheet"><h2>{title}</h2><ul class="rows">{rows}</ul></section> }.into_any()
    })
}
