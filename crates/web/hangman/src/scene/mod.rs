//! The drawing that counts the misses.

mod pictures;

use leptos::prelude::*;
use parlour_web_shell::settings::Setting;
use parlour_web_shell::widgets::{Icon, remount};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Gallows,
    Snowman,
    Balloons,
    Daisy,
    Own,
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
    const ALL: [Self; 5] = [Self::Gallows, Self::Snowman, Self::Balloons, Self::Daisy, Self::Own];

    fn name(self) -> &'static str {
        match self {
            Self::Gallows => "Gallows",
            Self::Snowman => "Snowman",
            Self::Balloons => "Balloons",
            Self::Daisy => "Daisy",
            Self::Own => "Yours",
        }
    }

    /// Decorative: the row of misses says the same in words.
    pub fn view(self, stage: Signal<Stage>) -> AnyView {
        let art = match self {
            Self::Gallows => include_str!("../../art/gallows.svg"),
            Self::Snowman => include_str!("../../art/snowman.svg"),
            Self::Balloons => include_str!("../../art/balloons.svg"),
            Self::Daisy => include_str!("../../art/daisy.svg"),
            Self::Own => return pictures::view(stage),
        };
        let misses = move || stage.get().misses().to_string();
        let is_saved = move || stage.get() == Stage::Saved;
        view! { <div class="scene" class:saved=is_saved style=("--misses", misses) aria-hidden="true" inner_html=art /> }
            .into_any()
    }
}

impl Stage {
    fn misses(self) -> u32 {
        match self {
            Self::Misses(misses) => misses,
            Self::Saved => 0,
        }
    }
}

pub fn setting() -> AnyView {
    let radio = |scene: Scene| {
        let sample = match scene {
            Scene::Own => view! { <div class="scene"><Icon name="image" /></div> }.into_any(),
            Scene::Gallows => scene.view(Stage::Misses(2).into()),
            _ => scene.view(Stage::Misses(0).into()),
        };
        view! {
            <label>
                <input type="radio" name="scene" prop:checked=move || SCENE.get() == scene on:change=move |_| SCENE.set(scene) />
                <span>{sample} {scene.name()}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice scene-choice">
            <legend>"Drawing"</legend>
            <div>{Scene::ALL.map(radio)}</div>
        </fieldset>
        {remount(|| (SCENE.get() == Scene::Own).then_some(()), |()| pictures::editor())}
    }
    .into_any()
}
