//! What an import found, and each line that it skipped.

use std::sync::Arc;

use leptos::prelude::*;
use parlour_protocol::sync::List;
use parlour_web_shell::format;
use parlour_web_shell::widgets::announce;
use parlour_wordfile::Reading as ReadList;
use parlour_words::Entry;

use crate::paging::Paging;
use crate::{draft, wording};

/// Enough to see that each column was understood.
const SAMPLE_ROWS: usize = 4;

pub fn view(read: Arc<ReadList>, into: Option<Arc<List>>) -> AnyView {
    let summary = summary(&read, into.as_deref());
    announce(summary.clone());
    let row = |Entry { word, clue, category }| {
        view! { <tr><th scope="row">{word.to_string()}</th> <td>{clue}</td> <td>{category}</td></tr> }
    };
    let sample = read.entries().take(SAMPLE_ROWS).cloned().map(row).collect_view();
    view! {
        <section class="list-preview" aria-label="Preview">
            <h3>{summary}</h3>
            <table class="list-table" hidden=read.entries().next().is_none()>
                <thead><tr><th>"Word"</th> <th>"Clue"</th> <th>"Category"</th></tr></thead>
                <tbody>{sample}</tbody>
            </table>
            {(read.skipped().next().is_some()).then(|| skipped(read.clone()))}
        </section>
    }
    .into_any()
}

fn summary(read: &ReadList, into: Option<&List>) -> String {
    let is_known =
        |entry: &&Entry| into.is_some_and(|list| draft::find(list, entry.word.as_str()).is_some());
    let mut parts = vec![format!("{} found", wording::words(read.entries().count()))];
    let others = [
        (read.entries().filter(is_known).count(), ["in the list already"; 2]),
        (read.skipped().count(), ["line skipped", "lines skipped"]),
    ];
    parts
        .extend(others.into_iter().filter(|(n, _)| *n > 0).map(|(n, what)| format::count(n, what)));
    parts.join(", ")
}

fn skipped(read: Arc<ReadList>) -> AnyView {
    let (paging, total) = (Paging::new(), read.skipped().count());
    let row = |(line, reason): (usize, String)| view! { <li><b>"Line "{line}": "</b>{reason}</li> };
    view! {
        <ul class="list-skipped" aria-label="Skipped lines">
            {move || read.skipped().take(paging.shown()).map(|(line, why)| row((line, format!("{why:?}")))).collect_view()}
        </ul>
        {paging.button(total.into())}
    }
    .into_any()
}
