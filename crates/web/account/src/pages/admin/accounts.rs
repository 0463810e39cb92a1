//! Every account, with what an admin can do to it.

use leptos::prelude::*;
use parlour_protocol::api::AccountRow;
use parlour_web_shell::widgets::Icon;

use super::approval;
use super::state::{Admin, Change};
use crate::text;

pub fn view(admin: Admin) -> AnyView {
    let accounts = Memo::new(move |_| admin.read(|overview| overview.accounts.clone()));
    view! {
        <section class="sheet">
            <h2>{move || text::admin_accounts(accounts.read().len())}</h2>
            <ul class="rows">
                <For each=move || accounts.get() key=|it| (it.id, it.admin, it.games) children=move |it| row(admin, it) />
            </ul>
        </section>
    }
    .into_any()
}

fn row(admin: Admin, account: AccountRow) -> AnyView {
    let is_own = admin.services.client.presence.account().is_some_and(|own| own.id == account.id);
    let button = |icon, change: fn(AccountRow) -> Change| {
        let change = change(account.clone());
        let label = approval::title(&change);
        let ask = move |_| admin.pending.set(Some(change.clone()));
        view! { <button class="icon-button" title=label.clone() aria-label=label.clone() on:click=ask><Icon name=icon /></button> }
    };
    // The server lets no admin do these to their own account.
    let buttons = (!is_own).then(|| {
        [
            button("key-round", Change::ResetPassword),
            button("shield", Change::ToggleAdmin),
            button("trash-2", Change::Remove),
        ]
    });
    let AccountRow { name, games, .. } = account;
    let facts =
        if account.admin { text::admin_games_of_admin(games) } else { text::admin_games(games) };
    view! {
        <li class="row admin-row">
            <span class="row-text">
                <bdi translate="no">{if is_own { text::name_with_you(name) } else { name }}</bdi>
                <small>{facts}</small>
            </span>
            {buttons}
        </li>
    }
    .into_any()
}
