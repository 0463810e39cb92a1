//! Has the service worker cache the whole app, and tells the player how that is going.

use leptos::prelude::*;
use parlour_web_shell::browser::{sleep, supports};
use parlour_web_shell::widgets::Icon;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

const POLL_MS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Preparing,
    Ready,
    NeedsHttps,
    Failed,
}

thread_local! {
    static STATE: ArcRwSignal<Option<State>> = ArcRwSignal::new(None);
}

pub async fn prepare() {
    let set = |state| STATE.with(|shown| shown.set(Some(state)));
    if !window().is_secure_context() {
        return set(State::NeedsHttps);
    }
    let Some(registration) = register().await else { return set(State::Failed) };
    while registration.active().is_none() {
        if registration.installing().or(registration.waiting()).is_none() {
            return set(State::Failed);
        }
        set(State::Preparing);
        sleep(POLL_MS).await;
    }
    set(State::Ready);
}

async fn register() -> Option<ServiceWorkerRegistration> {
    let navigator = window().navigator();
    let workers = supports(&navigator, "serviceWorker").then(|| navigator.service_worker())?;
    JsFuture::from(workers.register("sw.js")).await.ok()?.dyn_into().ok()
}

#[component]
pub fn OfflineStatus() -> impl IntoView {
    let status = || {
        let (icon, text) = match STATE.with(|state| state.get())? {
            State::Preparing => ("download", "Getting ready for offline play…"),
            State::Ready => ("cloud-check", "Ready to play offline"),
            State::NeedsHttps => ("cloud-off", "Offline play needs an https address"),
            State::Failed => ("cloud-off", "This browser did not save Parlour for offline play"),
        };
        Some(view! { <Icon name=icon />{text} })
    };
    view! { <p class="offline-status">{status}</p> }
}
