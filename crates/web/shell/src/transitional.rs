//! The free functions that `Services` replaces. Each goes with its last caller.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::untrack;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::services::{Cue, Services, Setting};

thread_local! {
    static SERVICES: Cell<Option<Services>> = const { Cell::new(None) };
}

pub(crate) fn set(services: Services) {
    SERVICES.set(Some(services));
}

pub fn services() -> Services {
    SERVICES.get().expect("services have started")
}

pub fn announce(text: impl Into<String>) {
    services().notices.announce(text);
}

pub fn toast(text: impl Into<String>) {
    services().notices.toast(text);
}

pub fn warn(text: impl Into<String>) {
    services().notices.warn(text);
}

pub fn cue(cue: Cue) {
    services().cues.play(cue);
}

pub async fn data_file(path: &str) -> Result<Rc<str>, String> {
    services().files.data(path).await.map_err(crate::wording::load_error)
}

impl<T: Serialize + DeserializeOwned> Setting<T> {
    pub fn get(self) -> T {
        services().settings.get(self)
    }

    pub fn get_untracked(self) -> T {
        services().settings.peek(self)
    }

    pub fn set(self, value: T) {
        services().settings.set(self, value);
    }
}

pub mod settings {
    pub use crate::services::Setting;
}

pub mod host {
    use super::*;

    #[derive(Clone, Debug, PartialEq)]
    pub struct Server {
        pub player: Option<String>,
    }

    pub fn server() -> Option<Server> {
        let host = services().host;
        host.has_server().then(|| Server { player: host.player() })
    }

    pub fn link_to(route: &str) -> String {
        untrack(|| services().host.link_to(route))
    }
}

pub mod store {
    pub use parlour_client::ports::StoreError;

    use super::*;

    pub async fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
        services().notes.read(key).await
    }

    pub async fn remember(key: &str, value: &impl Serialize) -> Result<(), StoreError> {
        services().notes.write(key, value).await
    }

    pub mod games {
        use parlour_client::games::Summaries;
        use parlour_game::{Game, Id, Play, Summary};

        use super::services;

        pub fn with_summaries<T>(read: impl FnOnce(&Summaries) -> T) -> T {
            services().games.with_summaries(read)
        }

        pub fn latest(kind: &str, wanted: impl Fn(&Summary) -> bool) -> Option<Summary> {
            services().games.latest(kind, wanted)
        }

        pub async fn load<G: Game>(id: Id) -> Option<Play<G>> {
            services().games.load(id).await.ok()?
        }
    }
}
