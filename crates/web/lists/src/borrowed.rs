//! Someone else's list. Its words stay out of sight, since they are there to be guessed.

use std::sync::Arc;

use leptos::prelude::*;
use parlour_protocol::sync::List;
use parlour_web_shell::browser::{now_ms, random_id};
use parlour_web_shell::store::StoreError;
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::{Icon, Page, warn};
use parlour_web_shell::{Task, host, route};
use parlour_web_words::lists::{Source, WordList};

use crate::play;

pub fn view(opened: Arc<WordList>) -> AnyView {
    let (id, title, hints_off) = (opened.list.id, opened.list.name.clone(), opened.list.hints_off);
    let words: Vec<&str> = opened.entries.iter().map(|entry| entry.word.as_str()).collect();
    let (ways_to_play, notice) = (play::view(id, &words), notice(&opened.source));

    let task = Task::new();
    let leave = |route: Result<String, StoreError>| match route {
        Ok(route) => route::go(&route),
        Err(error) => warn(error.to_string()),
    };
    let copy = move |_| {
        let copy = copy_of(&opened);
        task.run(async move {
            leave(services().lists.save(copy).await.map(|it| format!("lists/{}", it.id)))
        });
    };
    let forget = move |_| {
        task.run(async move { leave(services().lists.forget(id).await.map(|()| "lists".into())) })
    };
    view! {
        <Page title back="lists">
            <section class="sheet" aria-label="Play">
                {notice}
                {ways_to_play}
                {hints_off.then(|| view! { <p class="note">"Hints are off for this list."</p> })}
            </section>
            <p class="note">"The list is now kept on this device, so it plays offline too."</p>
            <div class="actions">
                // A copy would show the words that the owner wants guessed unaided.
                <button class="button" hidden=hints_off on:click=copy><Icon name="copy" />"Edit a copy"</button>
                <button class="button" on:click=forget><Icon name="trash-2" />"Remove from this device"</button>
            </div>
        </Page>
    }
    .into_any()
}

fn copy_of(opened: &WordList) -> List {
    let mut copy = List::new(random_id(), &opened.list.name, opened.entries.clone(), now_ms());
    copy.head.accents_count = Some(opened.list.accents_count);
    copy
}

fn notice(source: &Source) -> Option<AnyView> {
    let Source::Server { owner: Some(owner) } = source.clone() else { return None };
    let text = move || match host::server().and_then(|server| server.player) {
        Some(_) => {
            format!("{owner} shared this list, and will see your name and the words that you miss.")
        }
        None => format!("{owner} shared this list, and sees the results of players who log in."),
    };
    Some(view! { <p class="caution"><Icon name="eye" />{text}</p> }.into_any())
}
