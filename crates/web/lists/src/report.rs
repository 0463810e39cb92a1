//! Who played a shared list, and which words they missed.

use leptos::prelude::*;
use parlour_protocol::api::{ListReport, PlayerResult, WordResult, routes};
use parlour_protocol::sync::List;
use parlour_web_shell::widgets::{Empty, Icon, Page};
use parlour_web_shell::{Services, format};

use crate::attempt::Attempt;
use crate::paging::Paging;
use crate::text;

pub fn view(list: &List) -> AnyView {
    let (id, title) = (list.id, text::report_title(&list.head.name));
    let (server, report, attempt) =
        (Services::current().server, RwSignal::new(None), Attempt::new());
    let fetch = move || {
        attempt.run(async move {
            report.set(Some(server.call(routes::REPORT.at(id)).await?));
            Ok(())
        });
    };
    fetch();
    view! {
        <Page title back=format!("lists/{id}")>
            {attempt.message()}
            {move || report.get().map(body)}
            <button class="button" on:click=move |_| fetch()>
                <Icon name="refresh-cw" />{text::report_refresh()}{attempt.spinner()}
            </button>
        </Page>
    }
    .into_any()
}

fn body(report: ListReport) -> AnyView {
    if report.players.is_empty() {
        return view! { <Empty icon="users" title=text::report_empty()><p>{text::report_empty_note()}</p></Empty> }
            .into_any();
    }
    view! {
        {players(report.players)}
        {(!report.words.is_empty()).then(|| missed_words(report.words))}
        <p class="note">{text::report_rules()}</p>
    }
    .into_any()
}

fn players(players: Vec<PlayerResult>) -> AnyView {
    let row = |PlayerResult { name, played, won, unfinished, missed, .. }| {
        let unfinished = (unfinished > 0).then(|| text::report_unfinished(unfinished));
        view! {
            <tr>
                <th scope="row" translate="no">{name}</th>
                <td class="list-score">{text::report_part(won, played)}" "<small>{unfinished}</small></td>
                <td translate="no">{format::list(missed)}</td>
            </tr>
        }
    };
    view! {
        <section class="sheet">
            <h2>{text::report_players()}</h2>
            <table class="list-table">
                <thead><tr><th>{text::name()}</th> <th>{text::report_won()}</th> <th>{text::report_missed()}</th></tr></thead>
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
                <th scope="row" translate="no">{word}</th>
                <td>
                    <span class="bar-fill" class:none=missed == 0 style:width=format!("{}%", missed * 100 / played.max(1))>
                        {text::report_part(missed, played)}
                    </span>
                </td>
            </tr>
        }
    };
    view! {
        <section class="sheet">
            <h2>{text::words_heading()}</h2>
            <table class="bars">
                <thead><tr><th>{text::word()}</th> <th>{text::report_lost()}</th></tr></thead>
                <tbody>{move || words.iter().take(paging.shown()).cloned().map(row).collect_view()}</tbody>
            </table>
            {paging.button(total.into())}
        </section>
    }
    .into_any()
}
