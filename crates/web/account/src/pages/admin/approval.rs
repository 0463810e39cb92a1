//! Asks for the admin's password before a change, since a session may have been left open.

use leptos::prelude::*;
use parlour_web_shell::widgets::{Dialog, remount};

use super::state::{Admin, Change};
use crate::pages::form::{Errand, Form, OwnPassword};
use crate::text;

pub fn view(admin: Admin) -> AnyView {
    let open = move |()| admin.pending.get().map(|change| dialog(admin, change)).into_any();
    remount(move || admin.pending.read().is_some().then_some(()), open)
}

/// What the change is called, on its button and over its dialog.
pub fn title(change: &Change) -> String {
    match change {
        Change::ResetPassword(account) => text::admin_reset_title(&account.name),
        Change::ToggleAdmin(account) if account.admin => text::admin_demote_title(&account.name),
        Change::ToggleAdmin(account) => text::admin_promote_title(&account.name),
        Change::Remove(account) => text::admin_remove_title(&account.name),
        _ => text::admin_confirm_title(),
    }
}

fn dialog(admin: Admin, change: Change) -> AnyView {
    let (action, consequence) = match change {
        Change::ResetPassword(_) => (text::admin_reset(), text::admin_reset_means()),
        Change::ToggleAdmin(_) => (text::admin_change_role(), text::admin_role_means()),
        Change::Remove(_) => (text::admin_remove(), text::admin_remove_means()),
        _ => (text::admin_confirm(), text::admin_confirm_means()),
    };
    let (title, dangerous) = (title(&change), matches!(change, Change::Remove(_)));
    let (errand, password) = (Errand::new(), RwSignal::new(String::new()));
    let submit = move |()| {
        let sending = admin.send(change.clone(), Some(password.get_untracked()));
        errand.run(async move {
            sending.await?;
            admin.pending.try_set(None);
            Ok(())
        });
    };
    view! {
        <Dialog title on_close=move |()| admin.pending.set(None)>
            <Form errand action submit dangerous>
                <p>{consequence}</p>
                <OwnPassword value=password />
            </Form>
        </Dialog>
    }
    .into_any()
}
