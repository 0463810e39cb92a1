//! Has the service worker cache the whole app, and tells the player how that is going.

use leptos::prelude::*;
use parlour_web_shell::browser::{sleep, supports};
use parlour_web_shell::widgets::Icon;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

use crate::text;

const POLL_MS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Preparing,
    Ready,
    NeedsHttps,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Offline(RwSignal<Option<State>>);

impl Offline {
    /// For [`OfflineStatus`], in any view below the current one.
    pub fn provide() -> Self {
        let offline = Self(RwSignal::new(None));
        provide_context(offline);
        offline
    }

    pub async fn prepare(self) {
        let set = |state| self.0.set(Some(state));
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
}

/// `None` if the browser refuses, for a cause that a player could do nothing about.
async fn register() -> Option<ServiceWorkerRegistration> {
    let navigator = window().navigator();
    let workers = supports(&navigator, "serviceWorker").then(|| navigator.service_worker())?;
    JsFuture::from(workers.register("sw.js")).await.ok()?.dyn_into().ok()
}

#[component]
pub fn OfflineStatus() -> impl IntoView {
    let Offline(state) = expect_context();
    let status = move || {
        let (icon, status) = match state.get()? {
            State::Preparing => ("download", text::offline_preparing()),
            State::Ready => ("cloud-check", text::offline_ready()),
            State::NeedsHttps => ("cloud-off", text::offline_needs_https()),
            State::Failed => ("cloud-off", text::offline_failed()),
        };
        Some(view! { <Icon name=icon />{status} })
    };
    view! { <p class="offline-status">{status}</p> }
}
