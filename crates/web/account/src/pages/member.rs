//! The account page of a player who is logged in.

use leptos::prelude::*;
use parlour_client::accounts::Departure;
use parlour_protocol::api::{
    Account, Confirmation, PasswordAgain, PasswordChange, Preferences, routes,
};
use parlour_web_shell::Services;
use parlour_web_shell::widgets::{Dialog, Icon, Toggle, remount};

use super::form::{Errand, Field, Form};
use super::sync_status;
use crate::problem::Problem;
use crate::text;

/// Each of these asks for the password again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sheet {
    Password,
    RecoveryCode,
    LogOutEverywhere,
    Delete,
}

/// A new `recovery_code` takes the place of the page until the player has kept it.
pub fn view(recovery_code: RwSignal<Option<String>>) -> AnyView {
    let services = Services::current();
    let (sheet, leaving) = (RwSignal::new(None), Errand::new());
    let item = move |icon, label: String, which| {
        view! { <button class="menu-item" on:click=move |_| sheet.set(Some(which))><Icon name=icon />{label}</button> }
    };
    let log_out =
        move |_| leaving.run(async move { Ok(services.client.accounts.log_out().await?) });
    let is_admin = move || services.host.account().is_some_and(|account| account.admin);
    let switch = move |_| services.host.account().map(|it| leaderboard_switch(&it)).into_any();
    view! {
        <section class="sheet">
            <h2 translate="no">{move || services.host.player()}</h2>
            {sync_status::view()}
            {remount(move || services.host.account().map(|account| account.id), switch)}
            <div class="menu">
                <Show when=is_admin>
                    <a class="menu-item" href="#/admin"><Icon name="shield" />{text::member_manage()}</a>
                </Show>
                {item("key-round", text::member_password(), Sheet::Password)}
                {item("refresh-cw", text::member_new_code(), Sheet::RecoveryCode)}
                <button class="menu-item" on:click=log_out>
                    <Icon name="log-out" />{text::member_log_out()}{leaving.spinner()}
                </button>
                {item("log-out", text::member_everywhere(), Sheet::LogOutEverywhere)}
                {item("trash-2", text::member_delete(), Sheet::Delete)}
            </div>
            {leaving.message()}
        </section>
        {remount(move || sheet.get(), move |which| password_dialog(which, sheet, recovery_code))}
    }
    .into_any()
}

/// It goes back to what the server has if the change cannot be saved.
pub fn leaderboard_switch(account: &Account) -> AnyView {
    let services = Services::current();
    let (listed, errand) = (RwSignal::new(account.leaderboards), Errand::new());
    let saved = move || services.client.presence.account().is_some_and(|it| it.leaderboards);
    let save = move |&wanted: &bool, _: Option<&bool>, _: Option<()>| {
        if wanted != saved() {
            errand.run(async move {
                let change = Preferences { leaderboards: Some(wanted) };
                let answer = services.server.send(routes::SET_PREFERENCES, &change).await;
                let outcome = answer.map(|account| services.client.presence.set_account(account));
                listed.try_set(saved());
                Ok(outcome?)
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

fn password_dialog(
    which: Sheet,
    sheet: RwSignal<Option<Sheet>>,
    recovery_code: RwSignal<Option<String>>,
) -> AnyView {
    let services = Services::current();
    let (errand, current, new) =
        (Errand::new(), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let submit = move |()| {
        let passwords =
            PasswordChange { current: current.get_untracked(), new: new.get_untracked() };
        errand.run(async move {
            carry_out(services, which, passwords, recovery_code).await?;
            sheet.try_set(None);
            Ok(())
        });
    };
    let (title, action, explanation) = match which {
        Sheet::Password => (text::member_password(), "Change it", text::member_password_means()),
        Sheet::RecoveryCode => {
            (text::member_new_code(), "Show the code", text::member_new_code_means())
        }
        Sheet::LogOutEverywhere => {
            (text::member_everywhere(), "Log out", text::member_everywhere_means())
        }
        Sheet::Delete => (text::member_delete(), "Delete everything", text::member_delete_means()),
    };
    let name = services.host.player();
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

async fn carry_out(
    services: Services,
    which: Sheet,
    passwords: PasswordChange,
    recovery_code: RwSignal<Option<String>>,
) -> Result<(), Problem> {
    let (server, accounts) = (services.server, &services.client.accounts);
    let again = Confirmation { password: passwords.current.clone() };
    match which {
        Sheet::Password => {
            let welcome = server.send(routes::CHANGE_PASSWORD, &passwords).await?;
            recovery_code.try_set(Some(welcome.recovery_code));
            services.notices.toast(text::member_password_changed());
        }
        Sheet::RecoveryCode => {
            let welcome = server.send(routes::NEW_RECOVERY_CODE, &again).await?;
            recovery_code.try_set(Some(welcome.recovery_code));
        }
        Sheet::LogOutEverywhere => {
            let departure = accounts.last_sync().await;
            let again = PasswordAgain { password: Some(again.password) };
            let welcome = server.send(routes::LOG_OUT_EVERYWHERE, &again).await?;
            recovery_code.try_set(welcome.map(|welcome| welcome.recovery_code));
            accounts.leave(departure).await?;
        }
        Sheet::Delete => {
            server.send(routes::DELETE_ACCOUNT, &again).await?;
            accounts.leave(Departure::Deleted).await?;
        }
    }
    Ok(())
}
