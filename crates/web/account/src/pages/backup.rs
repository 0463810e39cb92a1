//! The export file, for guests too.

use std::collections::BTreeMap;

use leptos::html::Input;
use leptos::prelude::*;
use parlour_web_shell::browser::{download, take_files, today};
use parlour_web_shell::widgets::Icon;
use parlour_web_shell::{Services, Task};

use super::form::Errand;
use super::home_screen;
use super::import::Importer;
use crate::text;

pub fn view() -> AnyView {
    let services = Services::current();
    let (exporting, importer, picker) = (Errand::new(), Importer::new(), NodeRef::<Input>::new());
    let save = move |_| {
        exporting.run(async move {
            let export = services.client.archive.export().await?;
            download(&format!("parlour-{}.json", today()), export.to_json().as_bytes());
            Ok(())
        });
    };
    let load = move |change| {
        if let Some(file) = take_files(&change).pop() {
            importer.open_file(file);
        }
    };
    view! {
        {home_screen::view(importer)}
        <section class="sheet">
            <h2>{text::backup_title()}</h2>
            <p>{text::backup_explanation()}</p>
            <div class="actions">
                <button class="button" on:click=save><Icon name="download" />{text::backup_export()}</button>
                <button class="button" on:click=move |_| _ = picker.get().map(|picker| picker.click())>
                    <Icon name="upload" />{text::backup_import()}{importer.errand.spinner()}
                </button>
            </div>
            <input type="file" accept=".json,application/json" hidden node_ref=picker on:change=load />
            {exporting.message()}
            {importer.view()}
            {set_aside(services)}
        </section>
    }
    .into_any()
}

/// Offers what could not be read, in case someone can mend it.
fn set_aside(services: Services) -> AnyView {
    let items = RwSignal::new(BTreeMap::new());
    Task::new().run(async move {
        // Storage that cannot be read has its own warning.
        items.set(services.client.archive.set_aside().await.unwrap_or_default());
    });
    let save = move |_| {
        let json = serde_json::to_vec(&*items.read()).expect("the items are text");
        download("parlour-set-aside.json", &json);
    };
    let offer = move || {
        let count = items.read().len();
        (count > 0).then(|| view! { <button class="button small" on:click=save>{text::backup_set_aside(count)}</button> })
    };
    offer.into_any()
}
