//! The words of a list: adding, finding, changing and removing them.

mod form;

use leptos::html::Button;
use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_protocol::sync::ListWord;
use parlour_web_shell::browser::now_ms;
use parlour_web_shell::widgets::{Dialog, Icon, announce, focused, remount, warn};
use parlour_words::Entry;

use crate::draft::{self, live_words};
use crate::editor::Editor;
use crate::paging::Paging;
use crate::wording;

#[derive(Clone, Copy)]
struct Table {
    editor: Editor,
    /// The word whose dialog is open.
    editing: RwSignal<Option<String>>,
    /// The word removed last, which can still be put back.
    removed: RwSignal<Option<Entry>>,
}

pub fn view(editor: Editor) -> AnyView {
    let table = Table { editor, editing: RwSignal::new(None), removed: RwSignal::new(None) };
    let (query, paging) = (RwSignal::new(String::new()), Paging::new());
    let found = Memo::new(move |_| search(editor, &query.read(), paging.shown()));
    let total = Signal::derive(move || found.read().1);
    let status = move || match query.read().trim() {
        "" => String::new(),
        _ => format!("{} found", wording::words(total.get())),
    };
    let key = |word: &ListWord| (word.word.clone(), word.at);
    view! {
        <section class="sheet list-add"><h2>"Add a word"</h2> {form::view(editor, None, Callback::new(|()| ()))}</section>
        {remount(move || table.removed.get().map(|entry| entry.word), move |_| table.undo_bar())}
        <section class="sheet list-sheet" hidden=move || live_words(&editor.list()).next().is_none()>
            <h2 class="unseen">"Words"</h2>
            <label class="field list-search">
                <Icon name="search" />
                <span class="unseen">"Search"</span>
                <input type="search" placeholder="Search" bind:value=query on:input=move |_| paging.reset() />
            </label>
            <p class="note" role="status">{status}</p>
            <ul class="rows list-words">
                <For each=move || found.get().0 key children=move |word| table.row(word) />
            </ul>
            {paging.button(total)}
        </section>
        {remount(move || table.editing.get(), move |word| table.dialog(&word))}
    }
    .into_any()
}

/// The first words that hold `query` in any field, and how many there are in all.
fn search(editor: Editor, query: &str, most: usize) -> (Vec<ListWord>, usize) {
    let (list, plain) = (editor.list(), query.trim().to_lowercase());
    let spelled = draft::read_word(&list, query).map_or_else(|_| plain.clone(), String::from);
    // Half a word may end in a sigma that is not final.
    let halfway = spelled.replace('ς', "σ");
    let holds =
        |text: &Option<String>| text.as_ref().is_some_and(|it| it.to_lowercase().contains(&plain));
    let mut found = live_words(&list).filter(|word| {
        [&spelled, &halfway].iter().any(|it| word.word.contains(*it))
            || holds(&word.clue)
            || holds(&word.category)
    });
    let first: Vec<ListWord> = found.by_ref().take(most).cloned().collect();
    let total = first.len() + found.count();
    (first, total)
}

impl Table {
    fn row(self, word: ListWord) -> AnyView {
        let ListWord { word: text, clue, category, .. } = word.clone();
        let (edit, remove) = (format!("Edit {text}"), format!("Remove {text}"));
        let edited = text.clone();
        view! {
            <li class="row">
                <span class="row-text">
                    <span class="list-word" dir="auto">{text}</span>" "
                    {category.map(|name| view! { <span class="list-category">{name}</span>" " })}
                    <small dir="auto">{clue}</small>
                </span>
                <button class="icon-button" aria-label=edit on:click=move |_| self.editing.set(Some(edited.clone()))>
                    <Icon name="pencil" />
                </button>
                <button class="icon-button" aria-label=remove on:click=move |_| self.remove(word.clone())>
                    <Icon name="trash-2" />
                </button>
            </li>
        }
        .into_any()
    }

    fn remove(self, word: ListWord) {
        spawn_local(async move {
            match self.editor.save_words(vec![word.tombstone(now_ms())]).await {
                Ok(()) => _ = self.removed.try_set(word.entry().ok()),
                Err(cause) => warn(cause),
            }
        });
    }

    /// It takes the focus, which the removed row can no longer hold.
    fn undo_bar(self) -> AnyView {
        let Some(entry) = self.removed.get() else { return ().into_any() };
        let (text, button) = (format!("Removed “{}”", entry.word), focused::<Button>());
        announce(text.clone());
        let undo = move |_| {
            let word = draft::stamped(&self.editor.current(), entry.clone(), now_ms());
            self.removed.set(None);
            spawn_local(
                async move { self.editor.save_words(vec![word]).await.unwrap_or_else(warn) },
            );
        };
        view! {
            <p class="list-undo">
                <span>{text}</span>
                <button class="button small" node_ref=button on:click=undo>"Undo"</button>
                <button class="icon-button" aria-label="Dismiss" on:click=move |_| self.removed.set(None)>
                    <Icon name="x" />
                </button>
            </p>
        }
        .into_any()
    }

    fn dialog(self, word: &str) -> AnyView {
        let old = draft::find(&self.editor.current(), word).cloned();
        let on_close = Callback::new(move |()| self.editing.set(None));
        view! { <Dialog title="Edit the word" on_close>{form::view(self.editor, old, on_close)}</Dialog> }
            .into_any()
    }
}
