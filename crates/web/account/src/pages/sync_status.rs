use leptos::prelude::*;
use parlour_client::ports::Topic;
use parlour_client::sync::{Backlog, SyncError};
use parlour_web_shell::widgets::Icon;
use parlour_web_shell::{Services, Task, wording};

use super::form::Errand;
use crate::text;

const SOURCES: [Topic; 6] =
    [Topic::Sync, Topic::Games, Topic::Settings, Topic::Lists, Topic::Pictures, Topic::Saving];

/// Says that everything is synced only while nothing on this device is waiting.
pub fn view() -> AnyView {
    let services = Services::current();
    let (state, reader, syncing) = (RwSignal::new(None), Task::new(), Errand::new());
    Effect::new(move || {
        SOURCES.into_iter().for_each(|topic| services.changes.track(topic));
        reader.run(async move {
            let syncer = &services.client.syncer;
            let backlog = syncer.backlog().await.map_err(SyncError::Device);
            state.set(syncer.outcome().map(|outcome| outcome.and(backlog)));
        });
    });
    let status = move || {
        let (icon, words) = match state.get() {
            Some(Ok(backlog)) if backlog.is_empty() => ("cloud-check", text::sync_done()),
            Some(Ok(Backlog { unsent: 0, stranded })) => {
                ("cloud-off", text::sync_stranded(stranded))
            }
            Some(Ok(_)) | None => ("refresh-cw", text::sync_running()),
            Some(Err(error)) => ("cloud-off", text::sync_failed(wording::sync_error(&error))),
        };
        view! { <Icon name=icon />{words} }
    };
    let sync_now = move |_| {
        syncing.run(async move {
            // The status shows the outcome.
            _ = services.client.accounts.sync().await;
            Ok(())
        });
    };
    view! {
        <div class="sync-status">
            <p role="status">{status}</p>
            <button class="button small" on:click=sync_now>{syncing.spinner()}{text::sync_now()}</button>
        </div>
    }
    .into_any()
}
