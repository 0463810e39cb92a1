//! Who may make an account for themselves, and the codes that invite them.

use leptos::prelude::*;
use parlour_protocol::api::{Invitation, Registration};
use parlour_web_shell::widgets::{Choice, Icon};

use super::address;
use super::state::{Admin, Change};
use crate::pages::form::{Errand, server_setting};
use crate::text;

/// Enough for a class.
const GROUP_USES: u32 = 40;

pub fn view(admin: Admin) -> AnyView {
    let saved = Memo::new(move |_| admin.read(|overview| overview.registration));
    let save = move |wanted: Option<Registration>| async move {
        match wanted {
            Some(mode) => admin.request(Change::SetRegistration(mode)).await,
            None => Ok(()),
        }
    };
    let (value, outcome) = server_setting(saved.into(), save);
    let options = [
        (Some(Registration::Open), text::registration_open()),
        (Some(Registration::Invitation), text::registration_invitation()),
        (Some(Registration::Closed), text::registration_closed()),
    ];
    let meaning = move || match saved.get() {
        None => text::registration_unchosen_means(),
        Some(Registration::Open) => text::registration_open_means(),
        Some(Registration::Invitation) => text::registration_invitation_means(),
        Some(Registration::Closed) => text::registration_closed_means(),
    };
    let takes_codes = move || matches!(saved.get(), None | Some(Registration::Invitation));
    view! {
        <section class="sheet">
            <div class="explained-choice">
                <Choice label=text::registration_question() value options />
                <p class="note">{meaning}</p>
            </div>
            {outcome}
            <Show when=takes_codes>{invitations(admin)}</Show>
        </section>
    }
    .into_any()
}

fn invitations(admin: Admin) -> AnyView {
    let errand = Errand::new();
    let codes = Memo::new(move |_| admin.read(|overview| overview.invitations.clone()));
    let row = move |Invitation { code, uses_left }| {
        let (label, end) = (text::invitation_end(&code), Change::EndInvitation(code.clone()));
        view! {
            <li class="row">
                <span class="row-text"><code translate="no">{code}</code><small>{text::invitation_uses_left(uses_left)}</small></span>
                <button class="icon-button" title=label.clone() aria-label=label.clone() on:click=move |_| errand.run(admin.request(end.clone()))>
                    <Icon name="trash-2" />
                </button>
            </li>
        }
    };
    let invite = move |uses| {
        let make = move |_| errand.run(admin.request(Change::Invite { uses }));
        view! { <button class="button small" on:click=make>{text::invitation_new(uses)}</button> }
    };
    view! {
        <div class="actions">{invite(1)}{invite(GROUP_USES)}</div>
        {errand.message()}
        <Show when=move || !codes.read().is_empty()>
            <ul class="rows"><For each=move || codes.get() key=|it| (it.code.clone(), it.uses_left) children=row /></ul>
            {address::view(admin.services, text::invitation_address)}
        </Show>
    }
    .into_any()
}
