//! Opens the player's data before the first page, and keeps trying where storage fails.

use leptos::prelude::*;
use parlour_client::ports::{StoreError, Topic};
use parlour_web_shell::browser::sleep;
use parlour_web_shell::{Services, wording};

use crate::{parts, text};

const RETRY_MS: u32 = 5000;

/// Returns the warning that it has put up, if the data could not be read.
pub async fn open(services: Services) -> Option<String> {
    let client = services.client.get();
    let loaded = client.load().await;
    // Without that part the chores wait for the next visit, and nothing is lost meanwhile.
    if client.needs_upkeep()
        && let Ok(upkeep) = parts::upkeep(client).await
    {
        // What it cannot save shows as trouble, and is tried again.
        _ = upkeep.await;
    }
    let warning = loaded.err().map(|error| not_open(&error));
    warning.clone().inspect(|warning| services.notices.warn(warning));
    warning
}

/// Runs for as long as the page is open.
pub async fn keep_trying(services: Services, mut warning: Option<String>) {
    loop {
        sleep(RETRY_MS).await;
        if warning.is_some() && services.client.load().await.is_ok() {
            warning.inspect(|warning| services.notices.withdraw(warning));
            warning = open(services).await;
        }
        if let Ok(retry) = parts::retry(services.client.get()).await {
            // The player was told when the save first failed.
            _ = retry.await;
        }
    }
}

/// Shows a warning for as long as games are waiting to be saved.
pub fn show_trouble(services: Services) {
    Effect::new(move |shown: Option<Option<String>>| {
        services.changes.track(Topic::Saving);
        let shown = shown.flatten();
        let warning = services.client.games.trouble().as_ref().map(wording::trouble);
        if warning != shown {
            shown.inspect(|old| services.notices.withdraw(old));
            match &warning {
                Some(warning) => services.notices.warn(warning),
                None => services.notices.toast(text::storage_caught_up()),
            }
        }
        warning
    });
}

fn not_open(error: &StoreError) -> String {
    text::storage_not_open(wording::store_error(error))
}
