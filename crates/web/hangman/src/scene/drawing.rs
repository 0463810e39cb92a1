use leptos::prelude::*;

pub const GALLOWS: &str = include_str!("../../art/gallows.svg");
pub const SNOWMAN: &str = include_str!("../../art/snowman.svg");
pub const BALLOONS: &str = include_str!("../../art/balloons.svg");
pub const DAISY: &str = include_str!("../../art/daisy.svg");

/// How far a drawing has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Misses(u32),
    /// The word was found.
    Saved,
}

impl Stage {
    pub(super) fn misses(self) -> u32 {
        match self {
            Self::Misses(misses) => misses,
            Self::Saved => 0,
        }
    }
}

/// Hidden from screen readers, since the row of misses says the same in words.
pub fn view(svg: &'static str, stage: Signal<Stage>) -> AnyView {
    let misses = move || stage.get().misses().to_string();
    let is_saved = move || stage.get() == Stage::Saved;
    view! { <div class="scene" class:saved=is_saved style=("--misses", misses) aria-hidden="true" inner_html=svg /> }
        .into_any()
}
