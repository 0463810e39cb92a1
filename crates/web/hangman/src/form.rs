//! The fields of the new-game form.

use std::collections::BTreeSet;

use leptos::prelude::*;
use parlour_hangman::Hangman;
use parlour_hangman::categories::Grade;
use parlour_web_shell::Task;
use parlour_web_shell::old_table::deal_link;
use parlour_web_shell::widgets::{Choice, CopyField, Icon, remount};
use parlour_web_words::Select;
use parlour_web_words::lists::ListPicker;
use parlour_words::{MAX_CLUE_CHARS, built_in};

use crate::options::{CATEGORY, GRADE, LENGTH, LIST, Mode, Options};
use crate::vocabulary;

/// A drop-down of more would be of no use, and slow.
const MOST_CATEGORIES: usize = 300;

pub fn view(options: Options) -> AnyView {
    let modes = [
        (Mode::Classic, "Classic"),
        (Mode::TwoPlayers, "Two players"),
        (Mode::Adversary, "Adversary"),
        (Mode::InMind, "Computer guesses"),
    ];
    let note = move || match options.mode.get() {
        Mode::Classic => "Find the word before the sixth miss.",
        Mode::TwoPlayers => "Type a word, then hand over this device or send a link.",
        Mode::Adversary => "The computer keeps changing its word to dodge you, but never lies.",
        Mode::InMind => "Think of a word, and see whether the computer can find it.",
    };
    let fields = move |mode| match mode {
        Mode::Classic => classic(),
        Mode::TwoPlayers => two_players(options),
        Mode::Adversary => adversary(),
        Mode::InMind => in_mind(options),
    };
    view! {
        <div class="modes">
            <Choice label="Way to play" value=options.mode options=modes />
            <p class="note">{note}</p>
        </div>
        {remount(move || Some(options.mode.get()), fields)}
    }
    .into_any()
}

fn classic() -> AnyView {
    let (names, loader) = (RwSignal::new(BTreeSet::new()), Task::new());
    let list = Memo::new(|_| LIST.get());
    Effect::new(move || {
        list.track();
        loader.run(async move { names.set(category_names().await) });
    });
    let categories = Signal::derive(move || {
        let named = names.get().into_iter().take(MOST_CATEGORIES).map(|name| (name.clone(), name));
        [(String::new(), "Any".to_owned())].into_iter().chain(named).collect()
    });
    let grades = [
        (None, "Any"),
        (Some(Grade::Easy), "Easy"),
        (Some(Grade::Medium), "Medium"),
        (Some(Grade::Hard), "Hard"),
    ];
    view! {
        <ListPicker choice=LIST />
        <Show when=move || !names.read().is_empty()>
            <Select
                label="Category"
                options=categories
                value=Signal::derive(|| CATEGORY.get())
                choose=|name| CATEGORY.set(name)
            />
        </Show>
        <Choice label="Difficulty" value=GRADE options=grades />
    }
    .into_any()
}

async fn category_names() -> BTreeSet<String> {
    match LIST.load().await {
        Some(custom) => custom.entries.iter().filter_map(|entry| entry.category.clone()).collect(),
        None => vocabulary::categories().await.into_iter().flatten().map(|it| it.name).collect(),
    }
}

fn adversary() -> AnyView {
    view! {
        <ListPicker choice=LIST />
        <Show when=|| LIST.get().is_none()>
            <Choice label="Letters" value=LENGTH options=built_in::LENGTHS.map(|n| (n, n)) />
        </Show>
    }
    .into_any()
}

fn in_mind(options: Options) -> AnyView {
    view! {
        <label class="field">
            <span>"Letters in your word "<small>"For a phrase, those of each word: 3 5"</small></span>
            <input autocomplete="off" bind:value=options.lengths />
        </label>
        <ListPicker choice=LIST />
    }
    .into_any()
}

fn two_players(options: Options) -> AnyView {
    let shown = RwSignal::new(false);
    let link = move || options.chosen().ok().map(|deal| deal_link::<Hangman>(deal, true));
    view! {
        <div class="hidden-word">
            <label class="field">
                "Hidden word or phrase"
                <input
                    class:masked=move || !shown.get()
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    bind:value=options.word
                />
            </label>
            <button
                type="button"
                class="icon-button"
                aria-label="Show the word"
                aria-pressed=move || shown.get().to_string()
                on:click=move |_| shown.set(!shown.get())
            >
                {move || view! { <Icon name=if shown.get() { "eye-off" } else { "eye" } /> }}
            </button>
        </div>
        <label class="field">
            "Clue (optional)"
            <input autocomplete="off" maxlength=MAX_CLUE_CHARS bind:value=options.clue />
        </label>
        {remount(link, |text| view! { <CopyField label="A link that keeps the word hidden" text /> }.into_any())}
    }
    .into_any()
}
