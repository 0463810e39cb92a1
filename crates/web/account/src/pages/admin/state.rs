//! What the admin page knows, and the changes that it asks the server for.

use leptos::prelude::*;
use parlour_client::Failure;
use parlour_protocol::api::{
    AccountRow, Class, Invitation, NewInvitation, NewPassword, PasswordAgain, Reason, Registration,
    RegistrationChange, Role, SkippedName, routes,
};
use parlour_web_shell::Services;

use crate::pages::form::Errand;
use crate::problem::Problem;
use crate::text;

#[derive(Clone, Copy)]
pub struct Admin {
    pub services: Services,
    pub loading: Errand,
    pub overview: RwSignal<Option<Overview>>,
    /// The change that waits for the admin's password.
    pub pending: RwSignal<Option<Change>>,
    /// The list in the form for a class.
    pub names: RwSignal<String>,
    pub skipped: RwSignal<Vec<SkippedName>>,
    /// Every password made since the page was opened, unless it has stopped working.
    pub passwords: RwSignal<Vec<NewPassword>>,
    pub just_reset: RwSignal<Option<NewPassword>>,
}

#[derive(Clone, Default)]
pub struct Overview {
    /// `None` while it depends on where a visitor is.
    pub registration: Option<Registration>,
    pub invitations: Vec<Invitation>,
    pub accounts: Vec<AccountRow>,
}

#[derive(Clone)]
pub enum Change {
    SetRegistration(Registration),
    Invite { uses: u32 },
    EndInvitation(String),
    AddClass(String),
    ResetPassword(AccountRow),
    ToggleAdmin(AccountRow),
    Remove(AccountRow),
}

impl Admin {
    pub fn new() -> Self {
        Self {
            services: Services::current(),
            loading: Errand::new(),
            overview: RwSignal::default(),
            pending: RwSignal::default(),
            names: RwSignal::default(),
            skipped: RwSignal::default(),
            passwords: RwSignal::default(),
            just_reset: RwSignal::default(),
        }
    }

    pub fn read<T>(self, part: impl FnOnce(&Overview) -> T) -> T {
        part(self.overview.read().as_ref().unwrap_or(&Overview::default()))
    }

    pub fn load(self) {
        let server = self.services.server;
        self.loading.run(async move {
            self.overview.try_set(Some(Overview {
                registration: server.call(routes::REGISTRATION).await?,
                invitations: server.call(routes::INVITATIONS).await?,
                accounts: server.call(routes::ACCOUNTS).await?,
            }));
            Ok(())
        });
    }

    /// Makes the change, or leaves it pending if the server wants the password first.
    pub async fn request(self, change: Change) -> Result<(), Problem> {
        match self.send(change.clone(), None).await {
            Err(Failure::Refused(error)) if error.reason == Some(Reason::PasswordNeeded) => {
                self.pending.try_set(Some(change));
                Ok(())
            }
            outcome => Ok(outcome?),
        }
    }

    /// Shows what the server answers, and asks it nothing more, so that a change that was made is
    /// never reported as failed.
    pub async fn send(self, change: Change, password: Option<String>) -> Result<(), Failure> {
        let server = self.services.server;
        match change {
            Change::SetRegistration(registration) => {
                let change = RegistrationChange { registration, password };
                server.send(routes::SET_REGISTRATION, &change).await?;
                self.update(|it| it.registration = Some(registration));
            }
            Change::Invite { uses } => {
                let new = server.send(routes::INVITE, &NewInvitation { uses, password }).await?;
                self.update(|it| it.invitations.push(new));
            }
            Change::EndInvitation(code) => {
                server.call(routes::END_INVITATION.at(&code)).await?;
                self.update(|it| it.invitations.retain(|other| other.code != code));
            }
            Change::AddClass(names) => {
                let class = server.send(routes::ADD_CLASS, &Class { names, password }).await?;
                self.services.notices.toast(text::class_made(class.created.len()));
                self.passwords.try_update(|passwords| passwords.extend(class.created));
                self.skipped.try_set(class.skipped);
                if self.names.try_set(String::new()).is_none() {
                    // The answer lacks the new accounts' ids.
                    self.load();
                }
            }
            Change::ResetPassword(AccountRow { id, name, .. }) => {
                let again = PasswordAgain { password };
                let new = server.send(routes::RESET_PASSWORD.at(id), &again).await?;
                self.forget_password(&name);
                self.passwords.try_update(|passwords| passwords.push(new.clone()));
                self.just_reset.try_set(Some(new));
            }
            Change::ToggleAdmin(AccountRow { id, admin, .. }) => {
                server.send(routes::SET_ROLE.at(id), &Role { admin: !admin, password }).await?;
                self.update(|it| {
                    let changed = it.accounts.iter_mut().filter(|account| account.id == id);
                    changed.for_each(|account| account.admin = !admin);
                });
            }
            Change::Remove(AccountRow { id, name, .. }) => {
                server.send(routes::REMOVE_ACCOUNT.at(id), &PasswordAgain { password }).await?;
                self.forget_password(&name);
                self.update(|it| it.accounts.retain(|account| account.id != id));
            }
        }
        Ok(())
    }

    fn update(self, change: impl FnOnce(&mut Overview)) {
        self.overview.try_update(|overview| overview.as_mut().map(change));
    }

    fn forget_password(self, name: &str) {
        self.passwords.try_update(|passwords| passwords.retain(|it| it.name != name));
    }
}
