//! An account's arrival on this device, and its leaving.

use leptos::prelude::*;
use parlour_protocol::api::{Account, Session};
use parlour_web_shell::api;
use parlour_web_shell::browser::local_storage;
use parlour_web_shell::route;
use parlour_web_shell::store::{self, Database, GUEST_DATABASE, Shelf, StoreError, database};
use parlour_web_shell::widgets::warn;

use crate::data::{OWNER, archive, outbox};
use crate::state::{self, Standing, standing};

/// Set while a logout has yet to reach the server, since only the server can clear the cookie.
const LOGOUT_OWED: &str = "parlour.logout-owed";

pub async fn greet_server() {
    let owner = store::recall::<Account>(OWNER).await;
    state::change(|state| state.owner = owner);
    if local_storage().is_some_and(|it| matches!(it.get_item(LOGOUT_OWED), Ok(Some(_)))) {
        end_session().await;
    }
    refresh_session().await;
    // The browser cleared its storage and kept the cookie, or a login was left half done.
    if matches!(untrack(standing), Standing::Arriving(_)) && database().is_ok() {
        route::go("account");
    }
}

pub async fn refresh_session() {
    // The static site holds a file at this path that says `null`.
    let answer = api::call::<Option<Session>>("GET", "api/session").await;
    state::change(|state| {
        state.asked = true;
        if let Ok(session) = answer {
            state.session = session;
        }
    });
    if matches!(untrack(standing), Standing::Lapsed(_)) {
        warn("You have been logged out. Your games are safe here: log in again to sync them.");
    }
}

pub fn logged_in(account: Account) {
    local_storage().map(|storage| storage.remove_item(LOGOUT_OWED));
    state::set_account(account);
}

/// Opens the account's database, moving into it what is open now if that is theirs to `keep`.
pub async fn arrive(account: &Account, keep: bool) -> Result<(), StoreError> {
    let (old, new) =
        (database()?, Database::open(&format!("{GUEST_DATABASE}-{}", account.id)).await?);
    if keep {
        archive::move_all(&old, &new).await?;
    }
    let transaction = new.write()?;
    transaction.put_json(Shelf::Device, OWNER, account)?;
    transaction.commit().await?;

    // Another account's data stays only if it exists nowhere else.
    let is_spare = old.name() != GUEST_DATABASE && outbox::unsynced().await? == 0;
    switch(&new.name(), (keep || is_spare).then(|| old.name())).await
}

/// Logs out and removes the account's data from this device.
pub async fn leave() -> Result<(), StoreError> {
    local_storage().map(|storage| storage.set_item(LOGOUT_OWED, ""));
    end_session().await;
    let open = store::name_in_use();
    switch(GUEST_DATABASE, (open != GUEST_DATABASE).then_some(open)).await
}

async fn end_session() {
    if api::call::<()>("DELETE", "api/session").await != Err(api::Failure::Unreachable) {
        local_storage().map(|storage| storage.remove_item(LOGOUT_OWED));
    }
}

async fn switch(to: &str, deleting: Option<String>) -> Result<(), StoreError> {
    store::switch_to(to);
    if let Some(name) = deleting {
        store::delete(&name).await?;
    }
    Ok(window().location().reload()?)
}
