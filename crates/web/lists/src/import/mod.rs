//! Words from a file or pasted text, into a new list or an old one.

mod preview;

use std::sync::Arc;

use leptos::prelude::*;
use parlour_protocol::sync::List;
use parlour_web_shell::browser::{now_ms, random_id, read_file, sleep, take_files};
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::{Dialog, Icon, toast};
use parlour_web_shell::{Task, route};
use parlour_wordfile::{
    FileError as ListError, MAX_BYTES as MAX_LIST_BYTES, Options, Reading as ReadList,
};
use parlour_words::{Entry, MAX_LIST_WORDS};
use web_sys::{Event, File, SubmitEvent};

use crate::editor::Editor;
use crate::{draft, wording};

/// How long typing must pause before the text is read.
const PAUSE_MS: u32 = 250;
/// Lets the spinner be drawn before long work begins.
const PAINT_MS: u32 = 30;

#[derive(Clone, Copy)]
struct Import {
    /// `None` for a new list.
    editor: Option<Editor>,
    name: RwSignal<String>,
    pasted: RwSignal<String>,
    /// A file takes the place of the pasted text.
    file: RwSignal<Option<File>, LocalStorage>,
    read: RwSignal<Option<Arc<ReadList>>>,
    error: RwSignal<Option<String>>,
    busy: RwSignal<bool>,
    task: Task,
}

pub fn dialog(editor: Option<Editor>, on_close: Callback<()>) -> AnyView {
    let import = Import {
        editor,
        name: RwSignal::default(),
        pasted: RwSignal::default(),
        file: RwSignal::new_local(None),
        read: RwSignal::default(),
        error: RwSignal::default(),
        busy: RwSignal::default(),
        task: Task::new(),
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        import.attempt(PAINT_MS, async move { import.save().await.map(|()| on_close.run(())) });
    };
    let name = editor.is_none().then(|| {
        view! { <label class="field">"Name"<input autocomplete="off" autofocus bind:value=import.name /></label> }
    });
    let (title, action) =
        if editor.is_some() { ("Import words", "Add the words") } else { ("New list", "Create") };
    view! {
        <Dialog title on_close>
            <form class="stack" novalidate on:submit=submit>
                {name}
                {import.sources()}
                {move || import.read.get().map(|read| preview::view(read, editor.map(Editor::current)))}
                <div class="actions">
                    <p class="error" role="alert">{move || import.error.get()}</p>
                    <button class="button primary"><span class="spinner" hidden=move || !import.busy.get()></span>{action}</button>
                </div>
            </form>
        </Dialog>
    }
    .into_any()
}

impl Import {
    fn sources(self) -> AnyView {
        let paste = move |event: Event| {
            self.pasted.set(event_target_value(&event));
            self.file.set(None);
            self.preview(PAUSE_MS);
        };
        let pick = move |event: Event| {
            let Some(file) = take_files(&event).pop() else { return };
            if self.name.read().trim().is_empty() {
                let name = file.name();
                self.name.set(name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned());
            }
            self.file.set(Some(file));
            self.preview(PAINT_MS);
        };
        let limits = format!(
            "Text or CSV, up to {} MB and {}",
            MAX_LIST_BYTES >> 20,
            wording::words(MAX_LIST_WORDS)
        );
        let about_file =
            move || self.file.read().as_ref().map_or_else(|| limits.clone(), File::name);
        view! {
            <label class="field">
                <span>"Words "<small>"One a line. A clue and a category may follow, after commas."</small></span>
                <textarea rows="3" dir="auto" autocapitalize="none" placeholder="owl, Hoots at night, Birds" on:input=paste></textarea>
            </label>
            <div class="list-file">
                <label class="button">
                    <Icon name="upload" />"Choose a file"
                    <input class="unseen" type="file" accept=".csv,.tsv,.txt,text/*" on:change=pick />
                </label>
                <small>{about_file}</small>
            </div>
        }
        .into_any()
    }

    fn attempt(self, delay_ms: u32, work: impl Future<Output = Result<(), String>> + 'static) {
        self.busy.set(true);
        self.task.run(async move {
            sleep(delay_ms).await;
            let error = work.await.err();
            self.error.try_set(error);
            self.busy.try_set(false);
        });
    }

    fn preview(self, delay_ms: u32) {
        self.read.set(None);
        self.attempt(delay_ms, async move { self.words().await.map(drop) });
    }

    /// Reads the file or the text, unless that is done already.
    async fn words(self) -> Result<Arc<ReadList>, String> {
        if let Some(read) = self.read.get_untracked() {
            return Ok(read);
        }
        let refusal = |why: ListError| format!("This cannot be imported: {why}.");
        let bytes = match self.file.get_untracked() {
            Some(file) if file.size() > MAX_LIST_BYTES as f64 => Err(refusal(ListError::TooLarge))?,
            Some(file) => read_file(&file).await.map_err(parlour_web_shell::wording::read_error)?,
            None => self.pasted.get_untracked().into_bytes(),
        };
        let read = Arc::new(parlour_wordfile::read(&bytes, &Options::default()).map_err(refusal)?);
        self.read.set(Some(read.clone()));
        Ok(read)
    }

    async fn save(self) -> Result<(), String> {
        let entries: Vec<Entry> = self.words().await?.entries().cloned().collect();
        let Some(editor) = self.editor else { return self.create(entries).await };
        if entries.is_empty() {
            return Err("There are no words to add. Paste some, or choose a file.".into());
        }
        let changes = draft::additions(&editor.current(), &entries, now_ms())?;
        let done = format!("{} added or changed", wording::words(changes.len()));
        editor.save_words(changes).await.map(|()| toast(done))
    }

    async fn create(self, entries: Vec<Entry>) -> Result<(), String> {
        let name = draft::read_name(&self.name.get_untracked())?;
        let saved = services().lists.save(List::new(random_id(), &name, entries, now_ms())).await;
        route::go(&format!("lists/{}", saved.map_err(|error| error.to_string())?.id));
        Ok(())
    }
}
