//! Accounts, sync and the export file.

mod data;
mod device;
mod pages;
mod state;
mod sync;
mod text;

use leptos::prelude::*;
use leptos::task::spawn_local;

pub fn page(path: Vec<String>) -> AnyView {
    match path.first().map(String::as_str) {
        Some("admin") => pages::admin::view(),
        Some("leaderboard") => pages::leaderboard::view(&path[1..]),
        _ => pages::account::view(),
    }
}

/// Finds out who is logged in, and keeps their data in step for as long as the page is open.
pub fn start() {
    spawn_local(async {
        device::greet_server().await;
        sync::keep_in_step().await;
    });
}
