//! The export file, for guests too.

use std::collections::BTreeMap;

use leptos::html::Input;
use leptos::prelude::*;
use parlour_protocol::export::Export;
use parlour_protocol::limits::IMPORT_BYTES;
use parlour_web_shell::browser::{download, read_file, take_files, today};
use parlour_web_shell::store::{Shelf, StoreError, database};
use parlour_web_shell::widgets::Icon;
use parlour_web_shell::{Task, format};
use web_sys::File;

use super::form::Errand;
use crate::data::{self, SYNCED, archive};

pub fn view() -> AnyView {
    let (errand, report, picker) =
        (Errand::new(), RwSignal::new(String::new()), NodeRef::<Input>::new());
    let save = move |_| {
        errand.run(async {
            let export = archive::export(&database()?).await?;
            download(&format!("parlour-{}.json", today()), export.to_json().as_bytes());
            Ok(())
        });
    };
    let load = move |change| {
        let Some(file) = take_files(&change).pop() else { return };
        report.set(String::new());
        errand.run(async move {
            report.try_set(import(&file).await?);
            Ok(())
        });
    };
    view! {
        <section class="sheet">
            <h2>"A copy of your own"</h2>
            <p>
                "One file holds your games, settings, pictures and word lists. Some browsers clear a site that "
                "lies unused for a week, so keep a copy. Importing adds to what is here."
            </p>
            <div class="actions">
                <button class="button" on:click=save><Icon name="download" />"Export"</button>
                <button class="button" on:click=move |_| _ = picker.get().map(|picker| picker.click())>
                    <Icon name="upload" />"Import"{errand.spinner()}
                </button>
            </div>
            <input type="file" accept=".json,application/json" hidden node_ref=picker on:change=load />
            <p role="status" class="report">{report}</p>
            {errand.message()}
            {set_aside()}
        </section>
    }
    .into_any()
}

async fn import(file: &File) -> Result<String, String> {
    if file.size() > IMPORT_BYTES as f64 {
        return Err(format!("The file is larger than {} MB.", IMPORT_BYTES >> 20));
    }
    let text = parlour_decode::decode_text(&read_file(file).await?);
    let export = Export::from_json(&text).map_err(|error| format!("{error}."))?;
    let unnamed = export.data.records.iter().filter(|record| record.header().is_err()).count();
    let written = archive::import(&database()?, export).await?;
    data::reload(SYNCED.into_iter().chain([Shelf::Blobs])).await;

    let nouns = [
        ["game", "games"],
        ["setting", "settings"],
        ["picture", "pictures"],
        ["word list", "word lists"],
    ];
    let counts = SYNCED.map(|shelf| written.iter().filter(|&&it| it == shelf).count());
    let added: Vec<_> = counts
        .into_iter()
        .zip(nouns)
        .filter(|(n, _)| *n > 0)
        .map(|(n, it)| format::count(n, it))
        .collect();
    let mut report = match added.is_empty() {
        true => "Everything in the file was here already.".to_owned(),
        false => format!("Imported {}.", added.join(", ")),
    };
    if unnamed > 0 {
        report += &format!(" {} could not be read.", format::count(unnamed, nouns[0]));
    }
    Ok(report)
}

/// Offers what could not be read, in case someone can mend it.
fn set_aside() -> AnyView {
    let items = RwSignal::new(BTreeMap::new());
    Task::new().run(async move { items.set(read_set_aside().await.unwrap_or_default()) });
    let save = move |_| {
        download("parlour-set-aside.json", &serde_json::to_vec(&*items.read()).unwrap_or_default())
    };
    let offer = move || {
        let count = format::count(items.read().len(), ["unreadable item", "unreadable items"]);
        (!items.read().is_empty())
            .then(|| view! { <button class="button small" on:click=save>"Save "{count}</button> })
    };
    offer.into_any()
}

async fn read_set_aside() -> Result<BTreeMap<String, String>, StoreError> {
    Ok(database()?.read()?.entries(Shelf::SetAside).await?.into_iter().collect())
}
