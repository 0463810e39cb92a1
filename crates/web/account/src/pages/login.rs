use leptos::prelude::*;
use parlour_protocol::api::{Login, NewAccount, Recovery, Registration, Welcome, routes};
use parlour_web_shell::Services;
use parlour_web_shell::widgets::{Choice, remount};

use super::form::{Errand, Field, Form};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Door {
    LogIn,
    Register,
    Recover,
}

pub fn view(recovery_code: RwSignal<Option<String>>) -> AnyView {
    let registration = Services::current()
        .host
        .session()
        .map_or(Registration::Closed, |session| session.registration);
    let doors = [(Door::LogIn, "Log in"), (Door::Register, "Register"), (Door::Recover, "Recover")];
    let doors = doors
        .into_iter()
        .filter(move |(door, _)| *door != Door::Register || registration != Registration::Closed);
    let why = "You can play without an account. With one, your games, streaks, pictures and lists follow you between devices.";
    let (door, name) = (RwSignal::new(Door::LogIn), RwSignal::new(String::new()));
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
    let services = Services::current();
    let submit = move |()| {
        let [name, password, code] = [name, password, code].map(|field| field.get_untracked());
        errand.run(async move {
            let accounts = &services.client.accounts;
            let welcome: Welcome = match door {
                Door::LogIn => {
                    accounts
                        .logged_in(
                            services
                                .server
                                .send(
                                    routes::LOG_IN,
                                    &Login { name, password, shared_device: None },
                                )
                                .await?,
                        )
                        .await?;
                    return Ok(());
                }
                Door::Register => {
                    let invitation = Some(code).filter(|code| !code.is_empty());
                    services
                        .server
                        .send(
                            routes::REGISTER,
                            &NewAccount { name, password, invitation, shared_device: None },
                        )
                        .await?
                }
                Door::Recover => {
                    services
                        .server
                        .send(
                            routes::RECOVER,
                            &Recovery { name, recovery_code: code, password, shared_device: None },
                        )
                        .await?
                }
            };
            recovery_code.try_set(Some(welcome.recovery_code));
            accounts.logged_in(welcome.account).await?;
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
