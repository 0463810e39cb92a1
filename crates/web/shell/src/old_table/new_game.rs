//! Starting the next game, and putting away the one that it replaces.

use leptos::prelude::*;
use parlour_game::{Action, Game, Moment, Origin, Summary};
use web_sys::SubmitEvent;

use super::opening::{begin, unfinished};
use super::{Screen, Sheet, Table};
use crate::browser::now_ms;
use crate::store::games;
use crate::widgets::Icon;

/// Whether abandoning this game would count against the player.
pub fn would_be_a_loss(game: &Summary) -> bool {
    game.started && !matches!(game.origin, Origin::Chosen | Origin::Retry(_) | Origin::Imported)
}

/// The game that a new one would end. A daily is never ended this way: it waits.
fn displaced<S: Screen>(table: Table<S>) -> Option<Summary> {
    let here = table.session.with_untracked(|play| play.summary());
    let is_open = here.ending.is_none() && here.daily().is_none() && !table.session.is_replay();
    if is_open { Some(here) } else { unfinished::<S::Game>() }
}

/// Deals again with the same options, unless the player must be asked first.
pub fn again<S: Screen>(table: Table<S>) {
    if displaced(table).is_some_and(|game| game.started) {
        return table.sheet.set(Some(Sheet::NewGame));
    }
    table.dealer.run(async move {
        if start(table).await.is_err() {
            // The form can say what is missing.
            table.sheet.set(Some(Sheet::NewGame));
        }
    });
}

pub fn form<S: Screen>(table: Table<S>) -> AnyView {
    let (dealing, error) = (RwSignal::new(false), RwSignal::new(None::<String>));
    on_cleanup(move || table.dealer.cancel());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        dealing.set(true);
        table.dealer.run(async move {
            error.set(start(table).await.err());
            dealing.set(false);
        });
    };
    let lost = displaced(table).filter(would_be_a_loss);
    let is_loss = lost.is_some();
    let caution = lost.map(|game| {
        let is_here = game.id == table.session.with_untracked(|play| play.record().id);
        let which = if is_here { "This game" } else { "Another game that you left unfinished" };
        view! { <p class="caution"><Icon name="triangle-alert" />{which}" will count as a loss."</p> }
    });
    view! {
        <form class="stack" novalidate on:submit=submit>
            {table.room.screen.options()}
            <div class="actions">
                {caution}
                <p class="error" role="alert">{move || error.get()}</p>
                <button class="button primary" type="submit" autofocus>
                    {move || dealing.get().then(|| view! { <span class="spinner"></span> })}
                    {if is_loss { "Give up and start" } else { "Start" }}
                </button>
            </div>
        </form>
    }
    .into_any()
}

async fn start<S: Screen>(table: Table<S>) -> Result<(), String> {
    let play = begin(table.room.screen.deal().await?)?;
    match displaced(table) {
        Some(game) if game.id == table.session.with_untracked(|play| play.record().id) => {
            table.session.viewing.set(None);
            _ = table.session.act(Action::Abandon);
        }
        Some(game) => abandon_stored::<S::Game>(&game).await,
        None => {}
    }
    table.replace_game(play);
    Ok(())
}

async fn abandon_stored<G: Game>(game: &Summary) {
    let Some(mut play) = games::load::<G>(game.id).await else { return };
    let now = Moment { unix_ms: now_ms(), clock_ms: game.clock_ms };
    if play.act(Action::Abandon, now).is_ok() {
        crate::transitional::services()
            .games
            .save(parlour_client::games::Snapshot::of(&play))
            .await;
    }
}
