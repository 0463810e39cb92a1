use leptos::html::Textarea;
use leptos::prelude::*;

use super::icon::Icon;
use crate::browser::{copy, sleep};
use crate::{Services, Task, text};

const COPIED_MS: u32 = 2000;

/// Text to take away, with a button that copies it.
#[component]
pub fn CopyField(#[prop(into)] label: String, #[prop(into)] text: String) -> impl IntoView {
    let (services, field, task) = (Services::current(), NodeRef::<Textarea>::new(), Task::new());
    let (is_copied, has_failed) = (RwSignal::new(false), RwSignal::new(false));
    let copy_text = move |_| {
        let Some(field) = field.get_untracked() else { return };
        has_failed.set(false);
        task.run(async move {
            if !copy(&field).await {
                return has_failed.set(true);
            }
            is_copied.set(true);
            services.notices.announce(text::copied());
            sleep(COPIED_MS).await;
            is_copied.set(false);
        });
    };
    let has_link = text.contains(&services.host.link_to(""));
    view! {
        <div class="copy-field">
            <label class="field">
                {label.clone()}
                <textarea
                    node_ref=field
                    readonly
                    dir="auto"
                    rows=text.lines().count().min(10)
                    wrap=if has_link { "off" } else { "soft" }
                    prop:value=text.clone()
                ></textarea>
            </label>
            <button type="button" class="button" on:click=copy_text>
                <Icon name="copy" />
                {move || if is_copied.get() { text::copied() } else { text::copy() }}
                <span class="unseen">" "{label}</span>
            </button>
            {move || has_failed.get().then(|| view! { <p class="error" role="alert">{text::copy_failed()}</p> })}
            {has_link.then(|| view! { <LoopbackNote /> })}
        </div>
    }
}

/// Stands beside a link or a QR code, and shows only if no other device could open it.
#[component]
pub fn LoopbackNote() -> impl IntoView {
    let host = Services::current().host;
    move || {
        host.is_loopback_only()
            .then(|| view! { <p class="note loopback">{text::loopback_only()}</p> })
    }
}
