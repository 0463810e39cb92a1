//! One daily's results, and the switch that puts a member among them.

use leptos::prelude::*;
use parlour_game::{Day, daily};
use parlour_protocol::api::{Leaderboard, Preferences, Standing, routes};
use parlour_web_shell::browser::today;
use parlour_web_shell::catalogue::{Catalogue, GameInfo};
use parlour_web_shell::widgets::{Empty, Loading, Page, Toggle};
use parlour_web_shell::{Services, Task, format, wording};

use super::form::server_setting;
use super::members_only;
use crate::text;

/// `path` is the game and the day.
pub fn view(path: &[String]) -> AnyView {
    let catalogue = Catalogue::current();
    let info = path.first().and_then(|kind| catalogue.find(kind)).unwrap_or(catalogue.games()[0]);
    let day = path.get(1).and_then(|day| day.parse().ok()).unwrap_or_else(today);
    let page = move |_| {
        view! {
            <section class="sheet">{results(info, day)}</section>
            <section class="sheet">{switch()}</section>
        }
        .into_any()
    };
    view! {
        <Page title=text::leaderboard_title() back=format!("{}/daily/{day}", info.kind)>
            <div class="stack" style=("--accent", info.accent)>{members_only::view(page)}</div>
        </Page>
    }
    .into_any()
}

pub fn switch() -> AnyView {
    let services = Services::current();
    let save = move |wanted| async move {
        let change = Preferences { leaderboards: Some(wanted) };
        let account = services.server.send(routes::SET_PREFERENCES, &change).await?;
        services.client.presence.set_account(account);
        Ok(())
    };
    let (value, outcome) = server_setting(is_listed(services).into(), save);
    view! {
        <Toggle label=text::leaderboard_switch() note=text::leaderboard_switch_means() value />
        {outcome}
    }
    .into_any()
}

fn is_listed(services: Services) -> Memo<bool> {
    Memo::new(move |_| services.host.account().is_some_and(|account| account.leaderboards))
}

fn results(info: &'static GameInfo, day: Day) -> AnyView {
    let services = Services::current();
    let (board, task, is_listed) = (RwSignal::new(None), Task::new(), is_listed(services));
    let load = move || {
        task.run(async move {
            // The game that was just won may not have reached the server yet.
            services.client.accounts.catch_up().await;
            board.set(Some(services.server.call(routes::LEADERBOARD.at(info.kind, day)).await));
        });
    };
    Effect::watch(move || is_listed.get(), move |_, _, _: Option<()>| load(), true);
    let retry = move |_| {
        board.set(None);
        load();
    };
    let body = move || match board.get() {
        None => view! { <Loading /> }.into_any(),
        Some(Ok(board)) => standings(info, board),
        Some(Err(failure)) => view! {
            <p class="error" role="alert">{wording::failure(&failure)}</p>
            <button class="button" on:click=retry>{text::form_try_again()}</button>
        }
        .into_any(),
    };
    let daily = text::leaderboard_daily(daily::number(day), format::date(day));
    view! { <h2>{info.title()}" "<small>{daily}</small></h2> {body} }.into_any()
}

fn standings(info: &GameInfo, Leaderboard { standings, .. }: Leaderboard) -> AnyView {
    if standings.is_empty() {
        return view! {
            <Empty icon="trophy" title=text::leaderboard_empty()><p>{text::leaderboard_rule()}</p></Empty>
        }
        .into_any();
    }
    let row = |Standing { rank, name, helped, effort, clock_ms, you }| {
        let (effort, clock) = (info.effort(effort), format::clock(clock_ms));
        let result = match helped {
            true => text::leaderboard_helped_result(effort, clock),
            false => text::leaderboard_result(effort, clock),
        };
        view! {
            <li class="row">
                <span class="badge" class:won=you>{format::number(rank)}</span>
                <span class="row-text">
                    <bdi translate="no">{if you { text::name_with_you(name) } else { name }}</bdi>
                    <small>{result}</small>
                </span>
            </li>
        }
    };
    view! { <ol class="rows">{standings.into_iter().map(row).collect_view()}</ol> }.into_any()
}
