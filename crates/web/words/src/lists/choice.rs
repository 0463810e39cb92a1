//! Which list a game deals from.

use std::sync::Arc;

use leptos::prelude::*;
use parlour_game::Id;
use parlour_web_shell::settings::Setting;
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::{Icon, warn};
use parlour_web_shell::{Task, host};
use parlour_words::ListRef;

use super::{Listing, Source, WordList, list_error, of_deal};
use crate::Select;

/// A game's lasting choice of list: `const LIST: ListChoice = ListChoice::new("hangman.list");`
#[derive(Clone, Copy)]
pub struct ListChoice(Setting<Option<Id>>);

impl ListChoice {
    pub const fn new(setting: &'static str) -> Self {
        Self(Setting::new(setting, || None))
    }

    /// `None` for the built-in words. Tracked.
    pub fn get(self) -> Option<Id> {
        self.0.get()
    }

    pub fn clear(self) {
        self.0.set(None);
    }

    /// The chosen list, which has a word at least, or `None` for the built-in words. If the list
    /// is gone or empty the player is told, and the choice goes back to the built-in words.
    pub async fn load(self) -> Option<Arc<WordList>> {
        let id = self.0.get_untracked()?;
        let lists = services().lists;
        let found = lists.find(id).await.map_err(|error| list_error(&error));
        if let Ok(kept) = found.clone() {
            leptos::task::spawn_local(async move { lists.refresh(&kept).await });
        }
        let fall_back = |cause: &String| {
            warn(format!("{cause} The built-in words take its place."));
            self.clear();
        };
        found.and_then(with_words).inspect_err(fall_back).ok()
    }

    /// Chooses the list that a game's route names, `["list", …]`, so that later games stay with it.
    pub async fn follow(self, path: &[String]) -> Result<Arc<WordList>, String> {
        let Some((_, rest)) = path.split_first().filter(|(first, _)| *first == "list") else {
            return Err("There is no game at this address.".into());
        };
        let opened =
            services().lists.open(rest).await.map_err(|it| list_error(&it)).and_then(with_words)?;
        self.0.set(Some(opened.list.id));
        Ok(opened)
    }
}

fn with_words(found: Arc<WordList>) -> Result<Arc<WordList>, String> {
    match found.entries.is_empty() {
        true => Err(format!("“{}” has no words yet.", found.list.name)),
        false => Ok(found),
    }
}

/// The field of a new-game form that chooses the list.
#[component]
pub fn ListPicker(choice: ListChoice) -> impl IntoView {
    let lists = RwSignal::new(Vec::<Listing>::new());
    Task::new().run(async move {
        lists.set(services().lists.listings().await.unwrap_or_default());
        if untrack(host::server).is_some() {
            let mut published = services().lists.published().await.unwrap_or_default();
            published.retain(|new| lists.read_untracked().iter().all(|kept| kept.id != new.id));
            lists.write().extend(published);
        }
    });
    let options = move || {
        let with_words = lists.get().into_iter().filter(|list| list.words > 0);
        let built_in = (String::new(), "Built-in words".to_owned());
        [built_in].into_iter().chain(with_words.map(|it| (it.id.to_string(), it.name))).collect()
    };
    let value = move || choice.get().map(|id| id.to_string()).unwrap_or_default();
    view! {
        <div class="list-picker">
            <Select
                label="Word list"
                options=Signal::derive(options)
                value=Signal::derive(value)
                choose=move |id: String| choice.0.set(id.parse().ok())
            />
            <a class="button" href="#/lists"><Icon name="pencil" />"Lists"</a>
        </div>
    }
}

/// A line for the board that names a custom list, and whoever sees the player's results on it.
#[component]
pub fn ListNote(list: ListRef) -> impl IntoView {
    let (name, owner) = (list.custom().map(|list| list.name.clone()), RwSignal::new(None));
    Task::new().run(async move {
        if let Some(Source::Server { owner: found }) =
            of_deal(&list).await.map(|it| it.source.clone())
        {
            owner.set(found);
        }
    });
    let watcher = move || {
        let owner = host::server()?.player.and(owner.get())?;
        Some(view! { <b><Icon name="eye" />{owner}" sees your results"</b> })
    };
    name.map(|name| view! { <p class="list-note"><span>{name}</span>" "{watcher}</p> })
}
