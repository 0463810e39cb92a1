//! After a login: are the games that are on this device the player's own?

use leptos::prelude::*;
use parlour_protocol::api::Account;
use parlour_web_shell::format;
use parlour_web_shell::store::games::with_summaries;
use parlour_web_shell::store::{Shelf, StoreError, database};
use parlour_web_shell::widgets::{Loading, focused};

use super::form::Errand;
use crate::device;

pub fn view(account: Account) -> AnyView {
    let (errand, found, account) = (Errand::new(), RwSignal::new(None), StoredValue::new(account));
    let arrive = move |keep| {
        let account = account.get_value();
        errand.run(async move { Ok(device::arrive(&account, keep).await?) });
    };
    let player = account.get_value();
    errand.run(async move {
        match belongings().await? {
            things if things.is_empty() => device::arrive(&player, false).await?,
            things => _ = found.try_set(Some(things.join(", "))),
        }
        Ok(())
    });
    let question = move |things: String| {
        view! {
            <h2 tabindex="-1" node_ref=focused()>"Are these yours, "{account.get_value().name}"?"</h2>
            <p>"On this device: "{things}". If they are yours, they move into your account. If not, they stay here for whoever played them."</p>
            <div class="actions">
                <button class="button" on:click=move |_| arrive(false)>"Not mine"</button>
                <button class="button primary" on:click=move |_| arrive(true)>{errand.spinner()}"Keep them"</button>
            </div>
        }
    };
    view! {
        <section class="sheet">
            {move || found.get().map_or_else(|| view! { <Loading /> }.into_any(), |it| question(it).into_any())}
            {errand.message()}
        </section>
    }
    .into_any()
}

async fn belongings() -> Result<Vec<String>, StoreError> {
    let games = untrack(|| with_summaries(|all| all.values().filter(|game| game.started).count()));
    let transaction = database()?.read()?;
    let counts = [
        (games, ["game", "games"]),
        (transaction.count(Shelf::Blobs).await?, ["picture", "pictures"]),
        (transaction.count(Shelf::Lists).await?, ["word list", "word lists"]),
    ];
    let held = counts.into_iter().filter(|&(count, _)| count > 0);
    Ok(held.map(|(count, nouns)| format::count(count, nouns)).collect())
}
