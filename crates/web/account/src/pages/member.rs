//! The account page of a player who is logged in.

use leptos::prelude::*;
use parlour_protocol::api::{Account, Confirmation, PasswordChange, Preferences, Welcome};
use parlour_web_shell::table::MenuItem;
use parlour_web_shell::widgets::{Confirm, Dialog, Icon, Toggle, remount, toast};
use parlour_web_shell::{api, format};

use super::form::{Errand, Field, Form};
use crate::data::outbox;
use crate::{device, state, sync};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sheet {
    Password,
    RecoveryCode,
    Delete,
}

pub fn view(account: Account, recovery_code: RwSignal<Option<String>>) -> AnyView {
    let (sheet, syncing) = (RwSignal::new(None), Errand::new());
    let open = move |which| move |()| sheet.set(Some(which));
    let status = || match sync::last_outcome() {
        None => view! { <Icon name="refresh-cw" />"Syncing…" }.into_any(),
        Some(Ok(())) => view! { <Icon name="cloud-check" />"Everything is synced" }.into_any(),
        Some(Err(cause)) => view! { <Icon name="cloud-off" />"Not synced. "{cause} }.into_any(),
    };
    let sync_now = move |_| {
        syncing.run(async {
            sync::now().await;
            Ok(())
        });
    };
    let name = StoredValue::new(account.name.clone());
    let dialog = move |which| password_dialog(which, name.get_value(), sheet, recovery_code);
    view! {
        <section class="sheet">
            <h2>{account.name.clone()}</h2>
            <div class="sync-status">
                <p role="status">{status}</p>
                <button class="button small" on:click=sync_now>{syncing.spinner()}"Sync now"</button>
            </div>
            {leaderboard_switch(&account)}
            <div class="menu">
                {account.admin.then(|| view! { <a class="menu-item" href="#/admin"><Icon name="shield" />"Manage this server"</a> })}
                <MenuItem icon="key-round" label="Change password" press=open(Sheet::Password) />
                <MenuItem icon="refresh-cw" label="New recovery code" press=open(Sheet::RecoveryCode) />
                {logout("Log out", false)}
                {logout("Log out everywhere", true)}
                <MenuItem icon="trash-2" label="Delete my account" press=open(Sheet::Delete) />
            </div>
        </section>
        {remount(move || sheet.get(), dialog)}
    }
    .into_any()
}

pub fn lapsed() -> AnyView {
    view! { <section class="sheet"><div class="menu">{logout("Remove my games from this device", false)}</div></section> }
        .into_any()
}

pub fn leaderboard_switch(account: &Account) -> AnyView {
    let (listed, errand) = (RwSignal::new(account.leaderboards), Errand::new());
    let save = move |&wanted: &bool, _: Option<&bool>, _: Option<()>| {
        let is_news = matches!(untrack(state::standing), state::Standing::Member(it) if it.leaderboards != wanted);
        if is_news {
            errand.run(async move {
                let saved = api::send::<Account>(
                    "PATCH",
                    "api/account",
                    &Preferences { leaderboards: Some(wanted) },
                )
                .await;
                listed.try_set(saved.as_ref().map_or(!wanted, |account| account.leaderboards));
                state::set_account(saved?);
                Ok(())
            });
        }
    };
    Effect::watch(move || listed.get(), save, false);
    view! {
        <Toggle label="Show me on leaderboards" note="Others here see your name and your daily wins" value=listed />
        {errand.message()}
    }
    .into_any()
}

/// Syncs first, and asks before it drops anything that the server lacks.
fn logout(label: &'static str, everywhere: bool) -> AnyView {
    let (errand, unsynced) = (Errand::new(), RwSignal::new(None::<usize>));
    let leave = move || async move {
        if everywhere {
            api::call::<()>("DELETE", "api/sessions").await?;
        }
        Ok(device::leave().await?)
    };
    let press = move |()| {
        errand.run(async move {
            sync::now().await;
            match outbox::unsynced().await? {
                0 => return leave().await,
                count => unsynced.try_set(Some(count)),
            };
            Ok(())
        });
    };
    let warning = move |count: usize| {
        view! {
            <Confirm
                title="Not everything is synced"
                action="Log out and lose them"
                on_confirm=move |()| errand.run(leave())
                on_close=move |()| unsynced.set(None)
            >
                "The server has not got "{format::count(count, ["change", "changes"])}
                " from this device, and logging out removes your data from it. Try again when you are online, or save a copy first."
            </Confirm>
        }
        .into_any()
    };
    view! { <MenuItem icon="log-out" label press /> {errand.message()} {remount(move || unsynced.get(), warning)} }
        .into_any()
}

/// Each of these asks for the password again.
fn password_dialog(
    which: Sheet,
    name: String,
    sheet: RwSignal<Option<Sheet>>,
    recovery_code: RwSignal<Option<String>>,
) -> AnyView {
    let (errand, current, new) =
        (Errand::new(), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let submit = move |()| {
        let (password, new) = (current.get_untracked(), new.get_untracked());
        errand.run(async move {
            match which {
                Sheet::Password => {
                    api::send::<()>(
                        "PUT",
                        "api/account/password",
                        &PasswordChange { current: password, new },
                    )
                    .await?;
                    toast("Your password is changed");
                }
                Sheet::RecoveryCode => {
                    let welcome: Welcome =
                        api::send("POST", "api/account/recovery-code", &Confirmation { password })
                            .await?;
                    recovery_code.try_set(Some(welcome.recovery_code));
                }
                Sheet::Delete => {
                    api::send::<()>("DELETE", "api/account", &Confirmation { password }).await?;
                    device::leave().await?;
                }
            }
            sheet.try_set(None);
            Ok(())
        });
    };
    let (title, action, explanation) = match which {
        Sheet::Password => {
            ("Change password", "Change it", "Your other devices will be logged out.")
        }
        Sheet::RecoveryCode => {
            ("New recovery code", "Show the code", "The old code will stop working.")
        }
        Sheet::Delete => (
            "Delete my account",
            "Delete everything",
            "Your games, pictures and lists are erased from the server and from this device. This cannot be undone.",
        ),
    };
    view! {
        <Dialog title on_close=move |()| sheet.set(None)>
            <Form errand action submit dangerous={which == Sheet::Delete}>
                <p>{explanation}</p>
                <input hidden readonly autocomplete="username" value=name />
                <Field label="Your password" purpose="current-password" value=current />
                {(which == Sheet::Password).then(|| view! { <Field label="New password" purpose="new-password" value=new /> })}
            </Form>
        </Dialog>
    }
    .into_any()
}
