//! A file on its way in, by picker, camera, drop or paste.

use std::rc::Rc;

use leptos::prelude::*;
use parlour_web_pictures::{ACCEPT, Draft, MAX_MEGABYTES, MAX_MEGAPIXELS, Purpose, Region};
use parlour_web_shell::Task;
use parlour_web_shell::browser::{listen, take_files};
use parlour_web_shell::widgets::{Dialog, Icon, remount};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};

use super::{Photos, crop};

#[derive(Clone, Copy)]
pub struct Intake {
    stage: RwSignal<Option<Stage>>,
    draft: StoredValue<Option<Rc<Draft>>, LocalStorage>,
    work: Task,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Stage {
    Working(&'static str),
    Cropping,
    Refused(String),
}

impl Intake {
    pub fn new() -> Self {
        Self { stage: RwSignal::new(None), draft: StoredValue::new_local(None), work: Task::new() }
    }

    fn open(self, file: File) {
        self.stage.set(Some(Stage::Working("Opening the picture")));
        self.work.run(async move {
            let name = file.name();
            self.stage.set(Some(match Draft::open(file, Purpose::Puzzle).await {
                Ok(draft) => {
                    self.draft.set_value(Some(Rc::new(draft)));
                    Stage::Cropping
                }
                Err(error) => Stage::Refused(format!("{name}: {error}")),
            }));
        });
    }

    fn close(self) {
        self.work.cancel();
        self.stage.set(None);
        self.draft.set_value(None);
    }
}

pub fn view(photos: Photos) -> AnyView {
    let intake = photos.intake;
    let is_dragging = take_drops_and_pastes(intake);
    let is_open = Memo::new(move |_| intake.stage.read().is_some());
    let dialog = move |()| {
        view! {
            <Dialog title="Your picture" on_close=move |()| intake.close()>
                {remount(move || intake.stage.get(), move |stage| body(photos, stage))}
            </Dialog>
        }
        .into_any()
    };
    view! {
        <p class="slide-drop" hidden=move || !is_dragging.get()><Icon name="image" />"Drop it to make a puzzle"</p>
        {remount(move || is_open.get().then_some(()), dialog)}
    }
    .into_any()
}

fn body(photos: Photos, stage: Stage) -> AnyView {
    let intake = photos.intake;
    match (stage, intake.draft.get_value()) {
        (Stage::Working(label), _) => {
            view! { <p class="loading slide-working" role="status"><span class="spinner"></span>{label}</p> }.into_any()
        }
        (Stage::Cropping, Some(draft)) => {
            let action = if photos.plays_at_once() { "Play" } else { "Use this picture" };
            crop::view(&draft, action, Callback::new(move |region| keep(photos, region)))
        }
        (Stage::Cropping, None) => ().into_any(),
        (Stage::Refused(cause), _) => view! {
            <p class="error slide-refusal" role="alert">{cause}</p>
            <p class="actions">{pickers(intake)}</p>
            <p class="note">{terms()}</p>
        }
        .into_any(),
    }
}

fn keep(photos: Photos, region: Region) {
    let intake = photos.intake;
    let Some(draft) = intake.draft.get_value() else { return };
    intake.stage.set(Some(Stage::Working("Cutting the tiles")));
    intake.work.run(async move {
        match draft.keep(parlour_web_shell::transitional::services(), region).await {
            Ok(id) => {
                intake.close();
                photos.adopt(id);
            }
            Err(error) => intake.stage.set(Some(Stage::Refused(error.to_string()))),
        }
    });
}

/// The style sheet hides the camera where there is no touch screen.
pub fn pickers(intake: Intake) -> AnyView {
    let pick =
        move |event: Event| take_files(&event).into_iter().for_each(|file| intake.open(file));
    view! {
        <label class="button small slide-picker">
            <Icon name="upload" />"Add a picture"
            <input type="file" accept=ACCEPT on:change=pick />
        </label>
        <label class="button small slide-picker camera">
            <Icon name="camera" />"Take a photo"
            <input type="file" accept="image/*" capture="environment" on:change=pick />
        </label>
    }
    .into_any()
}

pub fn terms() -> String {
    format!(
        "Up to {MAX_MEGABYTES} MB and {MAX_MEGAPIXELS} megapixels. \
         Pictures stay on this device unless you log in."
    )
}

/// Returns whether a file is being held over the page.
fn take_drops_and_pastes(intake: Intake) -> RwSignal<bool> {
    let is_dragging = RwSignal::new(false);
    let take = move |event: &Event, transfer: Option<DataTransfer>| {
        if let Some(file) = transfer.and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            intake.open(file);
        }
    };
    listen(&window(), "dragover", move |event| {
        let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
        if transfer.is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            is_dragging.set(true);
        }
    });
    listen(&window(), "dragleave", move |_| is_dragging.set(false));
    listen(&window(), "drop", move |event| {
        is_dragging.set(false);
        take(&event, event.unchecked_ref::<DragEvent>().data_transfer());
    });
    listen(&window(), "paste", move |event| {
        take(&event, event.unchecked_ref::<ClipboardEvent>().clipboard_data());
    });
    is_dragging
}
