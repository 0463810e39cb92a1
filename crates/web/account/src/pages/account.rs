use leptos::prelude::*;
use parlour_web_shell::widgets::{CopyField, Loading, Page, focused, remount};

use super::{arrival, backup, login, member};
use crate::state::{Standing, stage, standing};

pub fn view() -> AnyView {
    let recovery_code = RwSignal::new(None::<String>);
    let key = move || Some((stage(), recovery_code.get()));
    let body = move |(_, code): (_, Option<String>)| match (code, standing()) {
        (Some(code), _) => show_once(code, recovery_code),
        (_, Standing::Unknown) => view! { <Loading /> }.into_any(),
        (_, Standing::NoServer) => backup::view(),
        (_, Standing::Guest) => (login::view(None, recovery_code), backup::view()).into_any(),
        (_, Standing::Arriving(account)) => arrival::view(account),
        (_, Standing::Member(account)) => {
            (member::view(account, recovery_code), backup::view()).into_any()
        }
        (_, Standing::Lapsed(account)) => {
            (login::view(Some(account.name), recovery_code), member::lapsed(), backup::view())
                .into_any()
        }
    };
    view! { <Page title="Your games"><div class="account stack">{remount(key, body)}</div></Page> }
        .into_any()
}

fn show_once(code: String, shown: RwSignal<Option<String>>) -> AnyView {
    view! {
        <section class="sheet">
            <h2 tabindex="-1" node_ref=focused()>"Keep this recovery code"</h2>
            <p>"Parlour has no email. If you forget your password, this code lets you in. It is shown only now."</p>
            <CopyField label="Recovery code" text=code />
            <button class="button primary" on:click=move |_| shown.set(None)>"I have kept it"</button>
        </section>
    }
    .into_any()
}
