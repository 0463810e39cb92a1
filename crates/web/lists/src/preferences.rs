//! A list's name and rules, and the way to delete it.

use leptos::prelude::*;
use parlour_web_shell::widgets::{Confirm, Dialog, Icon, Toggle, remount};
use parlour_words::Alphabet;
use web_sys::SubmitEvent;

use crate::draft::read_name;
use crate::editor::Editor;

pub fn dialog(editor: Editor, on_close: Callback<()>) -> AnyView {
    let deleting = RwSignal::new(false);
    let step = move |is_deleting| {
        match is_deleting {
        false => form(editor, deleting, on_close),
        true => view! {
            <Confirm
                title="Delete this list?"
                action="Delete"
                on_confirm=move |()| editor.change_head(|head| head.deleted = true)
                on_close
            >
                "Its words will be gone for good. Games that were played with it stay in your history."
            </Confirm>
        }
        .into_any(),
    }
    };
    remount(move || Some(deleting.get()), step)
}

fn form(editor: Editor, deleting: RwSignal<bool>, on_close: Callback<()>) -> AnyView {
    let list = editor.current();
    let alphabet = Alphabet::detect(list.entries().iter().map(|entry| &entry.word));
    let (has_accents, usual) = (alphabet.has_accents(), alphabet.accents_usually_count());
    let accents = RwSignal::new(list.head.accents_count.unwrap_or(usual));
    let (name, hints) =
        (RwSignal::new(list.head.name.clone()), RwSignal::new(!list.head.hints_off));
    let error = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Ok(name) = read_name(&name.get()).map_err(|cause| error.set(Some(cause))) else {
            return;
        };
        editor.change_head(|head| {
            (head.name, head.hints_off) = (name, !hints.get());
            head.accents_count = has_accents.then(|| accents.get()).or(head.accents_count);
        });
        on_close.run(());
    };
    let accents_toggle = has_accents.then(|| {
        view! { <Toggle label="Accents count" note="A letter with an accent gets a key of its own" value=accents /> }
    });
    view! {
        <Dialog title="List settings" on_close>
            <form class="stack" novalidate on:submit=submit>
                <label class="field">"Name"<input autocomplete="off" bind:value=name /></label>
                <Toggle label="Hints" note="Players may ask the coach. Your own clues are always offered" value=hints />
                {accents_toggle}
                <div class="actions">
                    <p class="error" role="alert">{move || error.get()}</p>
                    <button type="button" class="button" on:click=move |_| deleting.set(true)>
                        <Icon name="trash-2" />"Delete the list"
                    </button>
                    <button class="button primary">"Save"</button>
                </div>
            </form>
        </Dialog>
    }
    .into_any()
}
