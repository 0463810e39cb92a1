//! The pages that look back over all the games.

mod about;
mod calendar;
mod history;
mod stats;

use leptos::prelude::*;
use parlour_web_shell::catalogue::GameInfo;
use parlour_web_shell::widgets::{Choice, Empty, Page};

use crate::screens::GAMES;

pub fn page(path: Vec<String>) -> AnyView {
    let game = path.get(1).and_then(|kind| GAMES.iter().copied().find(|game| game.kind == kind));
    match path.first().map(String::as_str) {
        Some("calendar") => calendar::view(game),
        Some("history") => history::view(game),
        Some("stats") => stats::view(),
        Some("about") => about::view(),
        _ => not_found(),
    }
}

/// Narrows a page to one game, or to none in particular.
fn game_filter(chosen: RwSignal<Option<&'static GameInfo>>) -> AnyView {
    let games = GAMES.iter().map(|&game| (Some(game), game.short_title()));
    let options = [(None, "All".to_owned())].into_iter().chain(games);
    view! { <div class="game-filter"><Choice label="Game" value=chosen options /></div> }.into_any()
}

fn not_found() -> AnyView {
    view! {
        <Page title="Not found">
            <Empty icon="search" title="There is nothing at this address">
                <a class="button primary" href="#/">"Go to the games"</a>
            </Empty>
        </Page>
    }
    .into_any()
}
