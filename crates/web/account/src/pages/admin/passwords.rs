//! Passwords that the server made, and cannot show again.

use leptos::html::Textarea;
use leptos::prelude::*;
use parlour_protocol::api::NewPassword;
use parlour_web_shell::Task;
use parlour_web_shell::browser::{copy, download};
use parlour_web_shell::widgets::{Dialog, Icon, remount};

use super::address;
use super::state::Admin;
use crate::text;

pub fn all(admin: Admin) -> AnyView {
    view! {
        <Show when=move || !admin.passwords.read().is_empty()>
            <section class="sheet">
                <h2>{text::passwords_title()}</h2>
                <p role="alert">{text::passwords_shown_once()}</p>
                {list(admin, admin.passwords.into())}
                {address::view(admin.services, text::passwords_address)}
            </section>
        </Show>
    }
    .into_any()
}

pub fn after_reset(admin: Admin) -> AnyView {
    let dialog = move |_| {
        let new = Signal::stored(Vec::from_iter(admin.just_reset.get()));
        view! {
            <Dialog title=text::passwords_reset_title() on_close=move |()| admin.just_reset.set(None)>
                {list(admin, new)}
                <p class="note">{text::passwords_reset_kept()}</p>
            </Dialog>
        }
        .into_any()
    };
    // One dialog at a time: the one that asked for the admin's password goes first.
    let is_due = move || admin.just_reset.read().is_some() && admin.pending.read().is_none();
    remount(move || is_due().then_some(()), dialog)
}

fn list(admin: Admin, passwords: Signal<Vec<NewPassword>>) -> AnyView {
    let (notices, field, task) = (admin.services.notices, NodeRef::<Textarea>::new(), Task::new());
    let lines = move || {
        let line = |it: &NewPassword| format!("{}: {}\n", it.name, it.password);
        passwords.read().iter().map(line).collect::<String>()
    };
    let copy_lines = move |_| {
        let Some(field) = field.get_untracked() else { return };
        task.run(async move {
            match copy(&field).await {
                true => notices.toast(text::passwords_copied()),
                false => notices.warn(text::passwords_not_copied()),
            }
        });
    };
    let save = move |_| download("parlour-passwords.txt", untrack(lines).as_bytes());
    let row = |NewPassword { name, password }| {
        view! { <div><dt><bdi>{name}</bdi></dt><dd><code dir="ltr">{password}</code></dd></div> }
    };
    view! {
        <dl class="passwords" translate="no">{move || passwords.get().into_iter().map(row).collect_view()}</dl>
        <textarea class="unseen" readonly tabindex="-1" aria-hidden="true" node_ref=field prop:value=lines></textarea>
        <div class="actions">
            <button class="button" on:click=copy_lines><Icon name="copy" />{text::passwords_copy()}</button>
            <button class="button" on:click=save><Icon name="download" />{text::passwords_save()}</button>
        </div>
    }
    .into_any()
}
