use leptos::prelude::*;
use parlour_protocol::api::{Login, NewAccount, Recovery, Registration, Welcome};
use parlour_web_shell::api;
use parlour_web_shell::widgets::{Choice, remount};

use super::form::{Errand, Field, Form};
use crate::device;
use crate::state::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Door {
    LogIn,
    Register,
    Recover,
}

/// `lapsed` names the player whose session has ended.
pub fn view(lapsed: Option<String>, recovery_code: RwSignal<Option<String>>) -> AnyView {
    let registration = state().session.map_or(Registration::Closed, |session| session.registration);
    let doors = [(Door::LogIn, "Log in"), (Door::Register, "Register"), (Door::Recover, "Recover")];
    let doors = doors
        .into_iter()
        .filter(move |(door, _)| *door != Door::Register || registration != Registration::Closed);
    let why = match lapsed {
        Some(_) => "Your session has ended. Log in again to sync what you have played here.",
        None => {
            "You can play without an account. With one, your games, streaks, pictures and lists follow you between devices."
        }
    };
    let (door, name) = (RwSignal::new(Door::LogIn), RwSignal::new(lapsed.unwrap_or_default()));
    view! {
        <section class="sheet">
            <p>{why}</p>
            <Choice label="Account" value=door options=doors />
            {remount(move || Some(door.get()), move |door| form(door, name, registration, recovery_code))}
        </section>
    }
    .into_any()
}

fn form(
    door: Door,
    name: RwSignal<String>,
    registration: Registration,
    recovery_code: RwSignal<Option<String>>,
) -> AnyView {
    let (errand, password, code) =
        (Errand::new(), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let submit = move |()| {
        let [name, password, code] = [name, password, code].map(|field| field.get_untracked());
        errand.run(async move {
            let welcome: Welcome = match door {
                Door::LogIn => {
                    device::logged_in(
                        api::send(
                            "POST",
                            "api/session",
                            &Login { name, password, shared_device: None },
                        )
                        .await?,
                    );
                    return Ok(());
                }
                Door::Register => {
                    let invitation = Some(code).filter(|code| !code.is_empty());
                    api::send(
                        "POST",
                        "api/account",
                        &NewAccount { name, password, invitation, shared_device: None },
                    )
                    .await?
                }
                Door::Recover => {
                    api::send(
                        "POST",
                        "api/recovery",
                        &Recovery { name, recovery_code: code, password, shared_device: None },
                    )
                    .await?
                }
            };
            recovery_code.try_set(Some(welcome.recovery_code));
            device::logged_in(welcome.account);
            Ok(())
        });
    };
    let (action, code_label, password_label, purpose) = match door {
        Door::LogIn => ("Log in", None, "Password", "current-password"),
        Door::Register => {
            let invitation =
                (registration == Registration::Invitation).then_some("Invitation code");
            ("Make my account", invitation, "Password", "new-password")
        }
        Door::Recover => {
            ("Set the password", Some("Recovery code"), "New password", "new-password")
        }
    };
    view! {
        <Form errand action submit>
            <Field label="Name" purpose="username" value=name />
            {code_label.map(|label| view! { <Field label purpose="off" value=code /> })}
            <Field label=password_label purpose value=password />
        </Form>
    }
    .into_any()
}
