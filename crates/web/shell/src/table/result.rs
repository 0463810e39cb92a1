use leptos::html::H2;
use leptos::prelude::*;
use parlour_client::session::is_counted;
use parlour_game::{Day, Game, Origin, Summary};

use super::new_game;
use super::screen::{Commentary, Screen};
use super::seat::{Seat, Sheet};
use super::state::Table;
use super::stats::StatsRow;
use crate::browser::{follow_the_date, today};
use crate::text;
use crate::widgets::{Icon, focused};

/// The panel of a finished game. It is no dialog, so the board stays in view.
pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    let (Seat { session, sheets, .. }, services) = (table.seat, table.room.services);
    let verdict = Memo::new(move |_| session.with_untracked(|play| table.board.verdict(play)));
    let (game, moves) = (table.summary(), session.with_untracked(|play| play.line().len()));
    let heading = focused::<H2>();

    let leaderboard = game.daily().filter(|_| services.host.has_server()).map(|day| {
        view! { " "<a href=format!("#/leaderboard/{}/{day}", S::Game::KIND)>{text::result_leaderboard()}</a> }
    });
    view! {
        <section class="panel result" class:won=game.is_won() aria-label=text::result_label()>
            <div class="panel-text">
                <h2 tabindex="-1" node_ref=heading aria-describedby="result-detail">{move || verdict.get().title}</h2>
                <p id="result-detail">{move || verdict.get().detail}" "<small>{footnote(table, &game)}{leaderboard}</small></p>
            </div>
            <StatsRow info=S::INFO daily=game.is_timely_daily() />
            <div class="actions">
                {(moves > 0).then(|| view! {
                    <button class="button" on:click=move |_| session.view(Some(moves))>
                        <Icon name="chart-line" />{text::review_label()}
                    </button>
                })}
                <button class="button" on:click=move |_| sheets.open(Sheet::Share)>
                    <Icon name="share-2" />{text::share_title()}
                </button>
                {next_game(table, game.daily())}
            </div>
        </section>
    }
    .into_any()
}

/// After the daily of an earlier day, today's comes first if it is still to be played.
fn next_game<S: Screen>(table: Table<S>, played: Option<Day>) -> AnyView {
    let (date, games) = (follow_the_date(), table.room.services.games);
    let offers_daily = Memo::new(move |_| {
        let is_todays_result = |game: &Summary| game.daily() == Some(today()) && game.is_finished();
        played.is_some_and(|day| day < date.get())
            && games.latest(S::Game::KIND, is_todays_result).is_none()
    });
    let press = move |_| match offers_daily.get_untracked() {
        true => new_game::todays_daily(table),
        false => new_game::again(table),
    };
    view! {
        <button class="button primary" on:click=press>
            {move || table.is_dealing.get().then(|| view! { <span class="spinner"></span> })}
            {move || if offers_daily.get() { text::result_todays_daily() } else { text::result_play_again() }}
        </button>
    }
    .into_any()
}

fn footnote<S: Screen>(table: Table<S>, game: &Summary) -> Option<String> {
    match game.origin {
        _ if is_counted(table.room.games(), game) => {
            (game.is_won() && game.helped).then(text::result_helped)
        }
        Origin::Link | Origin::Daily(_) if game.started => Some(text::result_counted_before()),
        _ => Some(text::result_not_counted()),
    }
}
