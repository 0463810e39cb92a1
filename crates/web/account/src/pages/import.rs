//! Importing an export file: it says what it would add, and asks whose it is, before it writes.

use std::sync::Arc;

use leptos::prelude::*;
use parlour_client::Client;
use parlour_client::archive::{Outcome, Preview};
use parlour_protocol::export::Export;
use parlour_protocol::import::Whose;
use parlour_protocol::limits::IMPORT_BYTES;
use parlour_web_shell::Services;
use parlour_web_shell::browser::read_file;
use parlour_web_shell::services::Handle;
use parlour_web_shell::widgets::{Choice, Dialog, remount};
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::File;

use super::form::Errand;
use crate::problem::Problem;
use crate::{text, wording};

/// The tables of encodings are large, so they are downloaded with the reader of word files.
#[wasm_split(word_reader, fallible)]
fn decode(bytes: &[u8]) -> Result<String, SplitLoaderError> {
    Ok(parlour_decode::decode_text(bytes))
}

#[derive(Clone, Copy)]
pub struct Importer {
    pub errand: Errand,
    client: Handle<Client>,
    offer: RwSignal<Option<(Arc<Export>, Preview)>>,
    report: RwSignal<Vec<String>>,
}

impl Importer {
    pub fn new() -> Self {
        let client = Services::current().client;
        Self {
            errand: Errand::new(),
            client,
            offer: RwSignal::default(),
            report: RwSignal::default(),
        }
    }

    pub fn open_file(self, file: File) {
        self.open(async move {
            if file.size() > IMPORT_BYTES as f64 {
                return Err(Problem::FileTooLarge);
            }
            let bytes = read_file(&file).await.map_err(|_| Problem::FileUnreadable)?;
            decode(&bytes).await.map_err(|_| Problem::NotLoaded)
        });
    }

    pub fn open_text(self, text: String) {
        self.open(async { Ok(text) });
    }

    pub fn view(self) -> AnyView {
        let report =
            move || self.report.get().into_iter().map(|it| view! { <p>{it}</p> }).collect_view();
        view! {
            <div role="status" class="report">{report}</div>
            {self.errand.message()}
            {remount(move || self.offer.read().is_some().then_some(()), move |()| self.dialog())}
        }
        .into_any()
    }

    fn open(self, read: impl Future<Output = Result<String, Problem>> + 'static) {
        self.report.set(Vec::new());
        self.errand.run(async move {
            let file = Export::from_json(&read.await?).map_err(Problem::File)?;
            // A deletion that this device has yet to hear of would undo what the file restores.
            self.client.accounts.catch_up().await;
            let preview = self.client.archive.preview(&file).await?;
            let is_all_here =
                preview.guess == Whose::Mine && wording::additions(preview.mine.added).is_none();
            if is_all_here {
                self.import(&file, Whose::Mine).await?;
            } else {
                self.offer.try_set(Some((Arc::new(file), preview)));
            }
            Ok(())
        });
    }

    async fn import(self, file: &Export, whose: Whose) -> Result<(), Problem> {
        let outcome = self.client.archive.import(file, whose).await?;
        let added = wording::additions(outcome.added);
        let headline = match (added, outcome.skipped) {
            (Some(things), _) => Some(text::import_done(things)),
            (None, 0) => Some(text::import_all_here()),
            (None, _) => None,
        };
        self.report.try_set(headline.into_iter().chain(skipped(outcome)).collect());
        Ok(())
    }

    fn dialog(self) -> AnyView {
        let Some((file, preview)) = self.offer.get_untracked() else { return ().into_any() };
        let whose = RwSignal::new(preview.guess);
        let explanation = move || {
            let (outcome, consequence) = match whose.get() {
                Whose::Mine => (preview.mine, text::import_mine_means()),
                Whose::SomeoneElse => (preview.someone_elses, text::import_other_means()),
            };
            let adds = wording::additions(outcome.added)
                .map_or_else(text::import_adds_nothing, text::import_adds);
            view! { <p>{adds}</p> <p class="note">{consequence}</p> {skipped(outcome).map(|it| view! { <p class="note">{it}</p> })} }
        };
        let confirm = move |_| {
            let (file, whose) = (file.clone(), whose.get_untracked());
            self.offer.set(None);
            self.errand.run(async move { self.import(&file, whose).await });
        };
        let options =
            [(Whose::Mine, text::import_mine()), (Whose::SomeoneElse, text::import_other())];
        view! {
            <Dialog title=text::import_title() on_close=move |()| self.offer.set(None)>
                <Choice label=text::import_whose() value=whose options />
                <div class="stack" aria-live="polite">{explanation}</div>
                <div class="actions">
                    <button class="button" on:click=move |_| self.offer.set(None)>{text::import_cancel()}</button>
                    <button class="button primary" autofocus on:click=confirm>{text::import_confirm()}</button>
                </div>
            </Dialog>
        }
        .into_any()
    }
}

fn skipped(outcome: Outcome) -> Option<String> {
    (outcome.skipped > 0).then(|| text::import_skipped(outcome.skipped))
}
