//! Who played a shared list, and which words they missed.

use leptos::prelude::*;
use parlour_protocol::api::{ListReport, PlayerResult, WordResult};
use parlour_protocol::sync::List;
use parlour_web_shell::Task;
use parlour_web_shell::api::call;
use parlour_web_shell::widgets::{Empty, Icon, Loading, Page};

use crate::paging::Paging;

pub fn view(list: &List) -> AnyView {
    let (id, title) = (list.id, format!("Who played {}", list.head.name));
    let (report, task) = (RwSignal::new(None), Task::new());
    let fetch = move || {
        task.run(async move {
            report.set(Some(call::<ListReport>("GET", &format!("api/lists/{id}/report")).await));
        });
    };
    fetch();
    let body = move || {
        match report.get() {
        None => view! { <Loading /> }.into_any(),
        Some(Err(failure)) => view! { <p class="error" role="alert">{failure.to_string()}</p> }.into_any(),
        Some(Ok(report)) if report.players.is_empty() => view! {
            <Empty icon="users" title="Nobody has finished a game yet">
                <p>"Players show here once they log in and play from your link. Guests are not reported."</p>
            </Empty>
        }
        .into_any(),
        Some(Ok(report)) => view! { {players(report.players)} {missed_words(report.words)} }.into_any(),
    }
    };
    view! {
        <Page title back=format!("lists/{id}")>
            {body}
            <button class="button" on:click=move |_| fetch()><Icon name="refresh-cw" />"Refresh"</button>
        </Page>
    }
    .into_any()
}

fn players(players: Vec<PlayerResult>) -> AnyView {
    let row = |PlayerResult { name, played, won, missed, .. }| {
        view! { <tr><th scope="row">{name}</th> <td class="list-score">{won}" of "{played}</td> <td>{missed.join(", ")}</td></tr> }
    };
    view! {
        <section class="sheet">
            <h2>"Players"</h2>
            <table class="list-table">
                <thead><tr><th>"Name"</th> <th>"Games won"</th> <th>"Words missed"</th></tr></thead>
                <tbody>{players.into_iter().map(row).collect_view()}</tbody>
            </table>
        </section>
    }
    .into_any()
}

fn missed_words(words: Vec<WordResult>) -> AnyView {
    let (paging, total) = (Paging::new(), words.len());
    let row = |WordResult { word, played, missed }| {
        view! {
            <tr>
                <th scope="row">{word}</th>
                <td>
                    <span class="bar-fill" class:none=missed == 0 style:width=format!("{}%", missed * 100 / played.max(1))>
                        {missed}" of "{played}
                    </span>
                </td>
            </tr>
        }
    };
    view! {
        <section class="sheet">
            <h2>"Words"</h2>
            <table class="bars">
                <thead><tr><th>"Word"</th> <th>"Games lost"</th></tr></thead>
                <tbody>{move || words.iter().take(paging.shown()).cloned().map(row).collect_view()}</tbody>
            </table>
            {paging.button(total.into())}
        </section>
    }
    .into_any()
}
