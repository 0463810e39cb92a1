//! The fields of one word, new or changed.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_protocol::sync::{List, ListWord};
use parlour_web_shell::browser::now_ms;
use parlour_web_shell::widgets::toast;
use parlour_words::Entry;
use web_sys::SubmitEvent;

use crate::draft;
use crate::editor::Editor;

pub fn view(editor: Editor, old: Option<ListWord>, on_saved: Callback<()>) -> AnyView {
    let texts = old.clone().map(|old| [Some(old.word), old.clue, old.category]).unwrap_or_default();
    let [word, clue, category] = texts.map(|text| RwSignal::new(text.unwrap_or_default()));
    let (error, first_field, is_new) =
        (RwSignal::new(None), NodeRef::<Input>::new(), old.is_none());

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = [word, clue, category].map(|field| field.get());
        let changes = changes(&editor.current(), old.as_ref(), &typed);
        error.set(changes.as_ref().err().cloned());
        _ = first_field.get().map(|field| field.focus());
        let Ok(changes) = changes else { return };
        // Cleared at once, so that a quick typist loses nothing. The category suits the next too.
        [word, clue].iter().filter(|_| is_new).for_each(|field| field.set(String::new()));
        spawn_local(async move {
            match editor.save_words(changes).await {
                Ok(()) if is_new => toast(format!("Added “{}”", typed[0].trim())),
                Ok(()) => _ = on_saved.try_run(()),
                Err(cause) => {
                    error.try_set(Some(cause));
                    [word, clue]
                        .iter()
                        .zip(typed)
                        .for_each(|(field, text)| _ = field.try_set(text));
                }
            }
        });
    };
    view! {
        <form class="stack" novalidate on:submit=submit>
            <label class="field">
                "Word or phrase"
                <input dir="auto" autocomplete="off" autocapitalize="none" autofocus=!is_new node_ref=first_field bind:value=word />
            </label>
            <label class="field">"Clue"<input dir="auto" autocomplete="off" placeholder="Optional" bind:value=clue /></label>
            <label class="field">"Category"<input dir="auto" autocomplete="off" placeholder="Optional" bind:value=category /></label>
            <div class="actions">
                <p class="error" role="alert">{move || error.get()}</p>
                <button class="button primary">{if is_new { "Add" } else { "Save" }}</button>
            </div>
        </form>
    }
    .into_any()
}

/// A respelled word is a new one, and leaves a tombstone.
fn changes(
    list: &List,
    old: Option<&ListWord>,
    [word, clue, category]: &[String; 3],
) -> Result<Vec<ListWord>, String> {
    let refusal = |why: String| format!("That will not do: {why}.");
    let word = draft::read_word(list, word).map_err(refusal)?;
    let entry = Entry::new(word, clue, category).map_err(|why| refusal(why.to_string()))?;
    if old.is_some_and(|old| old.word == entry.word.as_str()) {
        return Ok(vec![draft::stamped(list, entry, now_ms())]);
    }
    if draft::find(list, entry.word.as_str()).is_some() {
        return Err(format!("“{}” is in the list already.", entry.word));
    }
    let mut changes = draft::additions(list, &[entry], now_ms())?;
    changes.extend(old.map(|old| old.tombstone(now_ms())));
    Ok(changes)
}
