//! On iOS an installed app has storage of its own, and starts empty. The clipboard is all that it
//! shares with Safari, so the games cross by it.

use leptos::prelude::*;
use parlour_web_shell::browser::{IosPlace, ios_place};
use parlour_web_shell::widgets::Icon;
use parlour_web_shell::{Services, Task};
use wasm_bindgen_futures::JsFuture;
use web_sys::ClipboardEvent;

use super::import::Importer;
use crate::text;

pub fn view(importer: Importer) -> Option<AnyView> {
    let services = Services::current();
    // A member's games come with the account, and over plain http there is no clipboard.
    if services.host.player().is_some() || !window().is_secure_context() {
        return None;
    }
    Some(match ios_place()? {
        IosPlace::Browser => copy(services),
        IosPlace::HomeScreen => paste(importer),
    })
}

fn copy(services: Services) -> AnyView {
    // Safari allows a copy only in the tap itself, so the text must be ready before it.
    let (export, copier) = (RwSignal::new(None), Task::new());
    Task::new().run(async move {
        // Storage that cannot be read has its own warning, and then there is nothing to copy.
        export.set(services.client.archive.export().await.ok().map(|export| export.to_json()));
    });
    let copy = move |_| {
        let Some(json) = &*export.read_untracked() else { return };
        let written = JsFuture::from(window().navigator().clipboard().write_text(json));
        copier.run(async move {
            match written.await {
                Ok(_) => services.notices.toast(text::app_copied()),
                Err(_) => services.notices.warn(text::app_not_copied()),
            }
        });
    };
    view! {
        <section class="sheet">
            <h2>{text::app_copy_title()}</h2>
            <p>{text::app_copy_explanation()}</p>
            <button class="button" disabled=move || export.read().is_none() on:click=copy>
                <Icon name="copy" />{text::app_copy()}
            </button>
        </section>
    }
    .into_any()
}

fn paste(importer: Importer) -> AnyView {
    let take = move |event: ClipboardEvent| {
        event.prevent_default();
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        importer.open_text(text.unwrap_or_default());
    };
    view! {
        <section class="sheet">
            <h2>{text::app_paste_title()}</h2>
            <p>{text::app_paste_explanation()}</p>
            <label class="field">{text::app_paste()}<textarea rows="1" on:paste=take></textarea></label>
        </section>
    }
    .into_any()
}
