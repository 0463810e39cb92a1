//! Reloads a page that is older than its server, which takes no sync from it.

use leptos::prelude::window;
use parlour_web_shell::browser::{assets_folder, sleep, supports};
use parlour_web_shell::services::Tabs;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

/// The build that this tab last reloaded to get away from.
const LEFT_BUILD: &str = "parlour.outdated";
const POLL_MS: u32 = 300;

pub async fn to_servers_release(tabs: Tabs) {
    // If the cache cannot be renewed now, the next sync is refused too, and comes back here.
    if renew_cache().await.is_ok() && is_first_try() == Some(true) {
        tabs.restart();
    }
}

/// A cache between here and the server may hand back the same page, for ever.
fn is_first_try() -> Option<bool> {
    let (storage, build) = (window().session_storage().ok()??, assets_folder()?);
    let is_first = storage.get_item(LEFT_BUILD).ok()?.as_ref() != Some(&build);
    storage.set_item(LEFT_BUILD, &build).ok().map(|()| is_first)
}

async fn renew_cache() -> Result<(), JsValue> {
    let navigator = window().navigator();
    if !supports(&navigator, "serviceWorker") {
        return Ok(());
    }
    let found = JsFuture::from(navigator.service_worker().get_registration()).await?;
    let Ok(registration) = found.dyn_into::<ServiceWorkerRegistration>() else { return Ok(()) };
    JsFuture::from(registration.update()?).await?;
    while registration.installing().or(registration.waiting()).is_some() {
        sleep(POLL_MS).await;
    }
    Ok(())
}
