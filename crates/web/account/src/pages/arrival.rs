//! After a login: is what is on this device the player's own?

use leptos::prelude::*;
use parlour_client::accounts::{Belongings, Holder};
use parlour_client::identity::Identity;
use parlour_web_shell::Services;
use parlour_web_shell::widgets::{Loading, focused, remount};

use super::form::Errand;
use crate::{text, wording};

pub fn view() -> AnyView {
    let services = Services::current();
    let Identity::Arriving(player) = services.host.identity() else { return ().into_any() };
    let (accounts, errand) = (services.client, Errand::new());
    // The questions still to ask, and the answers that were yes.
    let (questions, kept) = (RwSignal::new(Vec::<Belongings>::new()), StoredValue::new(Vec::new()));
    let begin = move || {
        errand.run(async move {
            match accounts.accounts.belongings().await? {
                found if found.is_empty() => accounts.accounts.arrive(&[]).await?,
                found => _ = questions.try_set(found),
            }
            Ok(())
        });
    };
    begin();
    let answer = move |holder: Holder, keep: bool| {
        kept.update_value(|kept| {
            kept.retain(|it| *it != holder);
            kept.extend(keep.then_some(holder));
        });
        if questions.read_untracked().len() > 1 {
            questions.write().remove(0);
        } else {
            let kept = kept.get_value();
            errand.run(async move { Ok(accounts.accounts.arrive(&kept).await?) });
        }
    };
    let ask = move |holder: Option<Holder>| {
        let Some(holder) = holder else { return view! { <Loading /> }.into_any() };
        let things = wording::tally(questions.read_untracked()[0].tally);
        let explanation = match holder {
            Holder::Guest => text::arrival_guest(things),
            Holder::EarlierAccount(_) => text::arrival_earlier_account(things),
        };
        view! {
            <h2 tabindex="-1" node_ref=focused()>{text::arrival_title(&player.name)}</h2>
            <p>{explanation}</p>
            <div class="actions">
                <button class="button" on:click=move |_| answer(holder, false)>{text::arrival_not_mine()}</button>
                <button class="button primary" on:click=move |_| answer(holder, true)>
                    {errand.spinner()}{text::arrival_keep()}
                </button>
            </div>
        }
        .into_any()
    };
    let cancel = move |_| errand.run(async move { Ok(accounts.accounts.cancel_arrival().await?) });
    view! {
        <section class="sheet">
            {remount(move || Some(questions.read().first().map(|it| it.holder)), ask)}
            {errand.message()}
        </section>
        <button class="button small" on:click=cancel>{text::arrival_cancel()}</button>
    }
    .into_any()
}
