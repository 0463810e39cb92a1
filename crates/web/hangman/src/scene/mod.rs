//! The drawing that counts the misses.

use leptos::prelude::*;
use parlour_web_shell::settings::Setting;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Gallows,
    Snowman,
    Balloons,
    Daisy,
}

/// How far a drawing has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Misses(u32),
    /// The word was found.
    Saved,
}

pub const SCENE: Setting<Scene> = Setting::new("hangman.scene", || Scene::Gallows);

impl Scene {
    const ALL: [Self; 4] = [Self::Gallows, Self::Snowman, Self::Balloons, Self::Daisy];

    fn name(self) -> &'static str {
        match self {
            Self::Gallows => "Gallows",
            Self::Snowman => "Snowman",
            Self::Balloons => "Balloons",
            Self::Daisy => "Daisy",
        }
    }

    fn art(self) -> &'static str {
        match self {
            Self::Gallows => include_str!("../../art/gallows.svg"),
            Self::Snowman => include_str!("../../art/snowman.svg"),
            Self::Balloons => include_str!("../../art/balloons.svg"),
            Self::Daisy => include_str!("../../art/daisy.svg"),
        }
    }

    /// Decorative: the row of misses says the same in words.
    pub fn view(self, stage: Signal<Stage>) -> AnyView {
        let misses = move || match stage.get() {
            Stage::Misses(misses) => misses.to_string(),
            Stage::Saved => "0".to_owned(),
        };
        let is_saved = move || stage.get() == Stage::Saved;
        view! {
            <div class="scene" class:saved=is_saved style=("--misses", misses) aria-hidden="true" inner_html=self.art() />
        }
        .into_any()
    }
}

pub fn setting() -> AnyView {
    let radio = |scene: Scene| {
        let sample = Stage::Misses(if scene == Scene::Gallows { 2 } else { 0 });
        view! {
            <label>
                <input type="radio" name="scene" prop:checked=move || SCENE.get() == scene on:change=move |_| SCENE.set(scene) />
                <span>{scene.view(sample.into())} {scene.name()}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice scene-choice">
            <legend>"Drawing"</legend>
            <div>{Scene::ALL.map(radio)}</div>
        </fieldset>
    }
    .into_any()
}
