use leptos::html::H2;
use leptos::prelude::*;
use parlour_game::{Game, Origin, Summary};

use super::stats::StatsRow;
use super::{Screen, Sheet, Table, new_game};
use crate::host;
use crate::widgets::{Icon, focused};

/// The panel of a finished game. It is no dialog, so the board stays in view.
pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    let verdict = Memo::new(move |_| table.session.with_untracked(S::verdict));
    let (summary, has_moves) =
        table.session.with_untracked(|play| (play.summary(), !play.line().is_empty()));
    let heading = focused::<H2>();

    let leaderboard = summary.daily().filter(|_| host::server().is_some()).map(|day| {
        view! { " "<a href=format!("#/leaderboard/{}/{day}", S::Game::KIND)>"Leaderboard"</a> }
    });
    view! {
        <section class="panel result" class:won=summary.is_won() aria-label="Result">
            <div class="panel-text">
                <h2 tabindex="-1" node_ref=heading aria-describedby="result-detail">{move || verdict.get().title}</h2>
                <p id="result-detail">{move || verdict.get().detail} <small>{footnote(&summary)}{leaderboard}</small></p>
            </div>
            <StatsRow info=S::INFO daily=summary.is_timely_daily() />
            <div class="actions">
                {has_moves.then(|| view! {
                    <button class="button" on:click=move |_| table.reviewing.set(true)>
                        <Icon name="chart-line" />"Review"
                    </button>
                })}
                <button class="button" on:click=move |_| table.sheet.set(Some(Sheet::Share))>
                    <Icon name="share-2" />"Share"
                </button>
                <button class="button primary" on:click=move |_| new_game::again(table)>"Play again"</button>
            </div>
        </section>
    }
    .into_any()
}

fn footnote(summary: &Summary) -> &'static str {
    match summary.origin {
        Origin::Chosen | Origin::Retry(_) | Origin::Imported => {
            " This game is not counted in your statistics."
        }
        _ if summary.is_won() && summary.helped => " Won with help.",
        _ => "",
    }
}
