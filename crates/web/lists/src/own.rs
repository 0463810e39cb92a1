//! The page of one of the player's own lists.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_client::ports::Topic;
use parlour_protocol::sync::{List, ListHead, ListWord, next_stamp};
use parlour_web_shell::browser::{download, now_ms};
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::{Icon, Page, remount, warn};
use parlour_web_shell::{Task, route};
use parlour_wordfile::to_csv;

use crate::draft::live_words;
use crate::{import, play, preferences, sharing, wording, words};

/// A handle to the list as it is stored.
#[derive(Clone, Copy)]
pub struct Editor(RwSignal<Arc<List>>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sheet {
    Import,
    Share,
    Settings,
}

impl Editor {
    /// Follows every change, from this page, another tab or a sync.
    fn new(list: Arc<List>) -> Self {
        let (id, list, reader) = (list.id, RwSignal::new(list), Task::new());
        Effect::new(move || {
            services().changes.track(Topic::Lists);
            reader.run(async move {
                match services().lists.own(id).await {
                    Ok(Some(stored)) if Arc::ptr_eq(&stored, &list.read_untracked()) => {}
                    Ok(Some(stored)) => list.set(stored),
                    Ok(None) => route::go("lists"),
                    Err(error) => warn(error.to_string()),
                }
            });
        });
        Self(list)
    }

    /// Tracked.
    pub fn list(self) -> Arc<List> {
        self.0.get()
    }

    pub fn current(self) -> Arc<List> {
        self.0.get_untracked()
    }

    pub async fn save_words(self, words: Vec<ListWord>) -> Result<(), String> {
        self.save(self.current().head.clone(), words).await
    }

    /// Goes on if the dialog that asked for it closes.
    pub fn change_head(self, change: impl FnOnce(&mut ListHead)) {
        let mut head = self.current().head.clone();
        head.at = next_stamp(now_ms(), Some(head.at));
        change(&mut head);
        let saved = self.save(head, Vec::new());
        spawn_local(async move { saved.await.unwrap_or_else(warn) });
    }

    fn save(
        self,
        head: ListHead,
        words: Vec<ListWord>,
    ) -> impl Future<Output = Result<(), String>> {
        let change = List { id: self.current().id, head, words };
        async move {
            let saved = services()
                .lists
                .save(change)
                .await
                .map_err(|it| format!("That was not saved. {it}"))?;
            self.0.try_set(saved);
            Ok(())
        }
    }
}

pub fn view(list: Arc<List>) -> AnyView {
    let (editor, sheet) = (Editor::new(list), RwSignal::new(None));
    let on_close = Callback::new(move |()| sheet.set(None));
    let view_sheet = move |sheet| match sheet {
        Sheet::Import => import::dialog(Some(editor), on_close),
        Sheet::Share => sharing::dialog(editor, on_close),
        Sheet::Settings => preferences::dialog(editor, on_close),
    };
    view! {
        {remount(move || Some(editor.list().head.name.clone()), move |title| page(editor, title, sheet))}
        {remount(move || sheet.get(), view_sheet)}
    }
    .into_any()
}

fn page(editor: Editor, title: String, sheet: RwSignal<Option<Sheet>>) -> AnyView {
    let ways_to_play = move || {
        let list = editor.list();
        play::view(list.id, &live_words(&list).map(|it| it.word.as_str()).collect::<Vec<_>>())
    };
    let open = move |wanted| move |_| sheet.set(Some(wanted));
    let export = move |_| {
        let list = editor.current();
        download(&wording::file_name(&list.head.name), to_csv(&list.entries()).as_bytes());
    };
    view! {
        <Page title back="lists">
            <section class="sheet" aria-label="Play">{ways_to_play}</section>
            <div class="list-tools">
                <button class="button" on:click=open(Sheet::Import)><Icon name="upload" />"Import"</button>
                <button class="button" on:click=export><Icon name="download" />"Export"</button>
                <button class="button" on:click=open(Sheet::Share)><Icon name="share-2" />"Share"</button>
                <button class="button" on:click=open(Sheet::Settings)><Icon name="settings" />"Settings"</button>
            </div>
            {words::view(editor)}
        </Page>
    }
    .into_any()
}
