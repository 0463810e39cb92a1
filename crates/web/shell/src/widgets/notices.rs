//! Short messages: spoken only, shown for a moment, or shown until dismissed.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Icon;
use crate::browser::sleep;

const TOAST_MS: u32 = 2400;
/// Long enough for a screen reader to have queued the message.
const SPOKEN_MS: u32 = 5000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Manner {
    Spoken,
    Toast,
    Warning,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Notice {
    number: u32,
    manner: Manner,
    text: String,
}

thread_local! {
    static NOTICES: ArcRwSignal<Vec<Notice>> = ArcRwSignal::default();
    static LAST_NUMBER: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
}

/// Says something to a screen reader alone.
pub fn announce(text: impl Into<String>) {
    post(Manner::Spoken, text.into());
}

/// Shows and says something for a moment, in place of the last such message.
pub fn toast(text: impl Into<String>) {
    post(Manner::Toast, text.into());
}

/// Shows and says something that stays until it is dismissed.
pub fn warn(text: impl Into<String>) {
    post(Manner::Warning, text.into());
}

fn post(manner: Manner, text: String) {
    let number = LAST_NUMBER.replace(LAST_NUMBER.get() + 1);
    NOTICES.with(|notices| {
        let mut notices = notices.write();
        match manner {
            Manner::Spoken => {}
            Manner::Toast => notices.retain(|old| old.manner != manner),
            Manner::Warning => notices.retain(|old| old.text != text),
        }
        notices.push(Notice { number, manner, text });
    });
    if manner != Manner::Warning {
        spawn_local(async move {
            sleep(if manner == Manner::Toast { TOAST_MS } else { SPOKEN_MS }).await;
            dismiss(number);
        });
    }
}

fn dismiss(number: u32) {
    NOTICES.with(|notices| notices.write().retain(|notice| notice.number != number));
}

/// The messages posted from now on. A modal dialog silences the page behind it, so it has its own.
#[component]
pub fn Notices() -> impl IntoView {
    let first = LAST_NUMBER.get();
    let since = move || {
        NOTICES.with(|notices| notices.get()).into_iter().filter(move |it| it.number >= first)
    };
    let show = |Notice { number, manner, text }| match manner {
        Manner::Spoken => view! { <p class="unseen">{text}</p> }.into_any(),
        Manner::Toast => view! { <p class="toast">{text}</p> }.into_any(),
        Manner::Warning => view! {
            <p class="toast warning">
                <Icon name="triangle-alert" />
                <span>{text}</span>
                <button class="icon-button" aria-label="Dismiss" on:click=move |_| dismiss(number)>
                    <Icon name="x" />
                </button>
            </p>
        }
        .into_any(),
    };
    view! {
        <div class="notices" role="log" aria-live="polite" aria-label="Messages">
            <For each=since key=|notice| notice.number children=show />
        </div>
    }
}
