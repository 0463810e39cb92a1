//! Who may use this server.

use leptos::prelude::*;
use parlour_protocol::api::{
    AccountRow, Invitation, NewInvitation, NewPassword, Registration, RegistrationChange, Role,
    routes,
};
use parlour_web_shell::format;
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::{
    Choice, Confirm, CopyField, Dialog, Empty, Icon, Loading, Page, remount,
};

use super::class;
use super::form::Errand;

#[derive(Clone, Copy)]
struct Admin {
    errand: Errand,
    accounts: RwSignal<Vec<AccountRow>>,
    invitations: RwSignal<Vec<Invitation>>,
    question: RwSignal<Option<(Change, AccountRow)>>,
    new_password: RwSignal<Option<NewPassword>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Change {
    ResetPassword,
    ToggleAdmin,
    Remove,
}

pub fn view() -> AnyView {
    let is_admin = || match services().host.state() {
        parlour_client::accounts::Host::NotAsked => Some(None),
        _ => Some(Some(services().host.account().is_some_and(|account| account.admin))),
    };
    let body = |is_admin| {
        match is_admin {
        None => view! { <Loading /> }.into_any(),
        Some(true) => Admin::new().view(),
        Some(false) => view! {
            <Empty icon="shield" title="For admins only">
                <p>"Whoever runs this server can make one with "<kbd>"parlour user make-admin NAME"</kbd>"."</p>
            </Empty>
        }
        .into_any(),
    }
    };
    view! { <Page title="This server" back="account"><div class="stack">{remount(is_admin, body)}</div></Page> }.into_any()
}

impl Admin {
    fn new() -> Self {
        let admin = Self {
            errand: Errand::new(),
            accounts: RwSignal::default(),
            invitations: RwSignal::default(),
            question: RwSignal::default(),
            new_password: RwSignal::default(),
        };
        admin.after(async { Ok(()) });
        admin
    }

    /// Makes a change, then reads everything again.
    fn after(self, change: impl Future<Output = Result<(), parlour_client::Failure>> + 'static) {
        self.errand.run(async move {
            let changed = change.await;
            self.accounts.try_set(services().server.call(routes::ACCOUNTS).await?);
            self.invitations.try_set(services().server.call(routes::INVITATIONS).await?);
            services().client.accounts.greet().await?;
            Ok(changed?)
        });
    }

    fn view(self) -> AnyView {
        let password = move |NewPassword { name, password }| {
            view! {
                <Dialog title=format!("New password for {name}") on_close=move |()| self.new_password.set(None)>
                    <CopyField label="Shown only now" text=password />
                </Dialog>
            }
        };
        view! {
            {self.errand.message()}
            {self.registration()}
            {class::view(move || self.after(async { Ok(()) }))}
            <section class="sheet">
                <h2>{move || format::count(self.accounts.read().len(), ["account", "accounts"])}</h2>
                <ul class="rows">
                    <For each=move || self.accounts.get() key=|it| (it.id, it.admin) children=move |it| self.account(it) />
                </ul>
            </section>
            {move || self.question.get().map(|(change, account)| self.confirm(change, account))}
            {move || self.new_password.get().map(password)}
        }
        .into_any()
    }

    fn registration(self) -> AnyView {
        let current = || {
            services().host.session().map_or(Registration::Closed, |session| session.registration)
        };
        let chosen = RwSignal::new(current());
        let save = move |&registration: &Registration, _: Option<&Registration>, _: Option<()>| {
            self.after(async move {
                services()
                    .server
                    .send(
                        routes::SET_REGISTRATION,
                        &RegistrationChange { registration, password: None },
                    )
                    .await
            });
        };
        Effect::watch(move || chosen.get(), save, false);
        let modes = [
            (Registration::Open, "Anyone"),
            (Registration::Invitation, "With a code"),
            (Registration::Closed, "No one"),
        ];
        let invite = move |label: &'static str, uses| {
            let make = move || async move {
                services()
                    .server
                    .send(routes::INVITE, &NewInvitation { uses, password: None })
                    .await
                    .map(drop)
            };
            view! { <button class="button small" on:click=move |_| self.after(make())>{label}</button> }
        };
        view! {
            <section class="sheet">
                <Choice label="Who may register" value=chosen options=modes />
                <Show when=move || chosen.get() == Registration::Invitation>
                    <ul class="rows">{move || self.invitations.get().into_iter().map(|it| self.invitation(it)).collect_view()}</ul>
                    <div class="actions">{invite("New code for one", 1)} {invite("New code for 40", 40)}</div>
                </Show>
            </section>
        }
        .into_any()
    }

    fn invitation(self, Invitation { code, uses_left }: Invitation) -> AnyView {
        let (path, label) = (code.clone(), format!("End the code {code}"));
        let end = move |_| {
            let path = path.clone();
            self.after(
                async move { services().server.call(routes::END_INVITATION.at(&path)).await },
            );
        };
        view! {
            <li class="row">
                <span class="row-text"><code>{code}</code><small>{format::count(uses_left, ["use", "uses"])}" left"</small></span>
                <button class="icon-button" aria-label=label on:click=end><Icon name="trash-2" /></button>
            </li>
        }
        .into_any()
    }

    fn account(self, account: AccountRow) -> AnyView {
        let button = |change, icon| {
            let (label, account) = (change_title(change, &account), account.clone());
            let ask = move |_| self.question.set(Some((change, account.clone())));
            view! { <button class="icon-button" title=label.clone() aria-label=label.clone() on:click=ask><Icon name=icon /></button> }
        };
        let buttons = [
            button(Change::ResetPassword, "key-round"),
            button(Change::ToggleAdmin, "shield"),
            button(Change::Remove, "trash-2"),
        ];
        let games = format::count(account.games, ["game", "games"]);
        view! {
            <li class="row admin-row">
                <span class="row-text">{account.name}<small>{account.admin.then_some("Admin, ")}{games}</small></span>
                {buttons}
            </li>
        }
        .into_any()
    }

    fn confirm(self, change: Change, account: AccountRow) -> AnyView {
        let (id, admin) = (account.id, !account.admin);
        let on_confirm = move |()| {
            self.after(async move {
                match change {
                    Change::Remove => {
                        services()
                            .server
                            .send(routes::REMOVE_ACCOUNT.at(id), &Default::default())
                            .await
                    }
                    Change::ToggleAdmin => {
                        services()
                            .server
                            .send(routes::SET_ROLE.at(id), &Role { admin, password: None })
                            .await
                    }
                    Change::ResetPassword => {
                        self.new_password.try_set(Some(
                            services()
                                .server
                                .send(routes::RESET_PASSWORD.at(id), &Default::default())
                                .await?,
                        ));
                        Ok(())
                    }
                }
            });
        };
        let (action, consequence) = match change {
            Change::ResetPassword => (
                "Reset",
                "They are logged out everywhere, and you get a new password to give them.",
            ),
            Change::ToggleAdmin => (
                "Change",
                "An admin can add and remove accounts, reset passwords and publish lists.",
            ),
            Change::Remove => {
                ("Remove", "Their games, pictures and lists are erased. This cannot be undone.")
            }
        };
        let title = format!("{}?", change_title(change, &account));
        view! { <Confirm title action on_confirm on_close=move |()| self.question.set(None)>{consequence}</Confirm> }.into_any()
    }
}

fn change_title(change: Change, account: &AccountRow) -> String {
    let name = &account.name;
    match change {
        Change::ResetPassword => format!("Reset the password of {name}"),
        Change::ToggleAdmin if account.admin => format!("Make {name} a plain player"),
        Change::ToggleAdmin => format!("Make {name} an admin"),
        Change::Remove => format!("Remove {name}"),
    }
}
