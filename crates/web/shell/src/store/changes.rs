//! Tells this tab and the others what was written.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::{Shelf, games};
use crate::browser::listen;
use crate::settings;

const SWITCH: &str = "switch";

thread_local! {
    static TABS: Option<BroadcastChannel> = BroadcastChannel::new("parlour").ok();
    static WATCHERS: std::cell::RefCell<BTreeMap<&'static str, ArcTrigger>> = Default::default();
}

/// Makes the running effect run again whenever the shelf changes, in any tab.
pub fn track(shelf: Shelf) {
    trigger(shelf).track();
}

/// Call it after a commit. An empty key means that many keys changed.
pub fn announce(shelf: Shelf, key: &str) {
    trigger(shelf).notify();
    tell_other_tabs(&format!("{}/{key}", shelf.name()));
}

/// Reads again whatever is held in memory of a shelf that was written directly, then announces it.
pub async fn reload(shelf: Shelf) {
    refresh(shelf, "").await;
    announce(shelf, "");
}

pub(super) fn announce_switch() {
    tell_other_tabs(SWITCH);
}

/// Keeps this tab up to date with the others, for as long as the current view lives.
pub fn follow_other_tabs() {
    let Some(tabs) = TABS.with(Clone::clone) else { return };
    listen(&tabs, "message", |event| {
        let message = event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default();
        if message == SWITCH {
            _ = window().location().reload();
        }
        spawn_local(async move {
            let Some((name, key)) = message.split_once('/') else { return };
            if let Some(shelf) = Shelf::named(name) {
                refresh(shelf, key).await;
                trigger(shelf).notify();
            }
        });
    });
}

// A failed read leaves what is in memory, which is the best there is.
async fn refresh(shelf: Shelf, key: &str) {
    _ = match shelf {
        Shelf::Settings => settings::load().await,
        Shelf::Records if key.is_empty() => games::load_summaries().await,
        Shelf::Records => games::load_summary(key).await,
        _ => Ok(()),
    };
}

fn trigger(shelf: Shelf) -> ArcTrigger {
    WATCHERS.with_borrow_mut(|watchers| watchers.entry(shelf.name()).or_default().clone())
}

fn tell_other_tabs(message: &str) {
    TABS.with(|tabs| tabs.as_ref().map(|tabs| tabs.post_message(&message.into())));
}
