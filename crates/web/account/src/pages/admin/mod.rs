//! Who may use this server.

mod accounts;
mod address;
mod approval;
mod class;
mod passwords;
mod registration;
mod state;

use leptos::prelude::*;
use parlour_web_shell::format;
use parlour_web_shell::widgets::{Empty, Loading, Page, remount};

use self::state::Admin;
use super::members_only;
use crate::text;

pub fn view() -> AnyView {
    let page = |is_admin| match is_admin {
        true => sheets(Admin::new()),
        false => view! {
            <Empty icon="shield" title=text::admin_only()>
                <p>{format::rich(text::admin_how_to_become())}</p>
            </Empty>
        }
        .into_any(),
    };
    view! {
        <Page title=text::admin_title() back="account">
            <div class="stack">{members_only::view(page)}</div>
        </Page>
    }
    .into_any()
}

fn sheets(admin: Admin) -> AnyView {
    admin.load();
    let body = move |is_loaded| match is_loaded {
        true => (registration::view(admin), class::view(admin), accounts::view(admin)).into_any(),
        false => ().into_any(),
    };
    let waiting = move || {
        match admin.loading.has_failed() {
        true => view! { <button class="button" on:click=move |_| admin.load()>{text::form_try_again()}</button> }.into_any(),
        false => admin.overview.read().is_none().then(|| view! { <Loading /> }).into_any(),
    }
    };
    view! {
        {admin.loading.message()}
        {waiting}
        {remount(move || Some(admin.overview.read().is_some()), body)}
        {approval::view(admin)}
        {passwords::after_reset(admin)}
    }
    .into_any()
}
