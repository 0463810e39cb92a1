//! The pages where word lists are made, imported and shared.
//!
//! | Route after `lists` | Page |
//! | --- | --- |
//! | nothing | every list |
//! | `<id>` | the editor of the player's own list, or someone else's list by its code |
//! | `<id>/report` | who played a shared list |
//! | `link/<payload>` | a list that the link carries |

mod borrowed;
mod draft;
mod editor;
mod import;
mod index;
mod paging;
mod play;
mod preferences;
mod report;
mod sharing;
mod text;
mod wording;
mod words;

use leptos::prelude::*;
use parlour_web_shell::Task;
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::{Empty, Loading, Page, remount};
use parlour_web_words::lists::list_error;

type Opened = Box<dyn FnOnce() -> AnyView + Send + Sync>;

pub fn page(path: Vec<String>) -> AnyView {
    if path.len() < 2 {
        return index::view();
    }
    let opened = RwSignal::new(None::<Opened>);
    Task::new().run(async move { opened.set(Some(open(&path[1..]).await)) });
    let show = move |_| {
        let page = opened.write_untracked().take();
        page.map_or_else(
            || view! { <main class="centred"><Loading /></main> }.into_any(),
            |it| it(),
        )
    };
    remount(move || Some(opened.read().is_some()), show)
}

async fn open(path: &[String]) -> Opened {
    if let Ok(id) = path[0].parse() {
        match services().lists.own(id).await {
            Ok(Some(list)) if path[1..] == ["report"] => {
                return Box::new(move || report::view(&list));
            }
            Ok(Some(list)) => return Box::new(|| editor::view(list)),
            Ok(None) => {}
            Err(error) => return Box::new(move || cannot_open(error.to_string())),
        }
    }
    match services().lists.open(path).await {
        Ok(list) => Box::new(|| borrowed::view(list)),
        Err(cause) => Box::new(move || cannot_open(list_error(&cause.into()))),
    }
}

fn cannot_open(cause: String) -> AnyView {
    view! {
        <Page title="Word list" back="lists">
            <Empty icon="triangle-alert" title="The list could not be opened">
                <p>{cause}</p>
                <a class="button primary" href="#/lists">"See your lists"</a>
            </Empty>
        </Page>
    }
    .into_any()
}
