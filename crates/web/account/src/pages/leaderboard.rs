use leptos::prelude::*;
use parlour_client::accounts::Host;
use parlour_game::{Day, daily};
use parlour_protocol::api::{Standing as Place, routes};
use parlour_web_shell::browser::today;
use parlour_web_shell::catalogue::{Catalogue, GameInfo};
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::{Empty, Loading, Page, remount};
use parlour_web_shell::{Task, format};

use super::member::leaderboard_switch;

/// `path` is the game and the day.
pub fn view(path: &[String]) -> AnyView {
    let catalogue = Catalogue::current();
    let info = path.first().and_then(|kind| catalogue.find(kind)).unwrap_or(catalogue.games()[0]);
    let day = path.get(1).and_then(|day| day.parse().ok()).unwrap_or_else(today);
    let body = move |_| {
        match (services().host.state(), services().host.account()) {
        (Host::NotAsked, _) => view! { <Loading /> }.into_any(),
        (_, Some(account)) => view! {
            <section class="sheet">{table(info, day)}</section>
            <section class="sheet">{leaderboard_switch(&account)}</section>
        }
        .into_any(),
        (Host::Files | Host::Unreachable(_), _) => view! {
            <Empty icon="cloud-off" title="No server here"><p>"Leaderboards need a Parlour server."</p></Empty>
        }
        .into_any(),
        _ => view! {
            <Empty icon="trophy" title="For players with an account">
                <a class="button primary" href="#/account">"Log in"</a>
            </Empty>
        }
        .into_any(),
    }
    };
    view! {
        <Page title="Leaderboard" back=format!("{}/daily/{day}", info.kind)>
            <div class=format!("stack {}", info.kind)>{remount(|| Some(std::mem::discriminant(&services().host.state())), body)}</div>
        </Page>
    }
    .into_any()
}

fn table(info: &'static GameInfo, day: Day) -> AnyView {
    let (board, task) = (RwSignal::new(None), Task::new());
    let is_listed =
        Memo::new(|_| services().host.account().is_some_and(|account| account.leaderboards));
    Effect::new(move || {
        // Opting in or out changes the board.
        _ = is_listed.get();
        task.run(async move {
            // The game that was just won may not have reached the server yet.
            services().client.accounts.catch_up().await;
            board.set(Some(services().server.call(routes::LEADERBOARD.at(info.kind, day)).await));
        });
    });
    let places = move || {
        match board.get() {
        None => view! { <Loading /> }.into_any(),
        Some(Err(failure)) => view! { <p class="error">{parlour_web_shell::wording::failure(&failure)}</p> }.into_any(),
        Some(Ok(board)) if board.standings.is_empty() => view! {
            <Empty icon="trophy" title="No one yet"><p>"Win this daily on its day to be the first."</p></Empty>
        }
        .into_any(),
        Some(Ok(board)) => view! {
            <ol class="rows">{board.standings.into_iter().map(|it| place(info, it)).collect_view()}</ol>
        }
        .into_any(),
    }
    };
    view! { <h2>{info.title()}" "<small>"no. "{daily::number(day)}", "{format::date(day)}</small></h2> {places} }.into_any()
}

fn place(info: &GameInfo, place: Place) -> AnyView {
    let result = format!("{} in {}", info.effort(place.effort), format::clock(place.clock_ms));
    view! {
        <li class="row">
            <span class="badge" class:won=place.you>{place.rank}</span>
            <span class="row-text">
                {place.name}{place.you.then_some(" (you)")}
                <small>{result}{place.helped.then_some(", with the coach or undo")}</small>
            </span>
        </li>
    }
    .into_any()
}
