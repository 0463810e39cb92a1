//! The player's own pictures, to rename or delete.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_game::Id;
use parlour_web_pictures::{self as pictures, Picture, PictureError, Purpose};
use parlour_web_shell::widgets::{Confirm, Dialog, Empty, Icon, remount};
use web_sys::{Event, HtmlInputElement};

use super::chooser::thumbnail;
use super::{Photos, intake};

#[derive(Clone, Copy)]
struct Gallery {
    kept: Signal<Vec<Picture>>,
    /// The picture whose deletion waits to be confirmed.
    doomed: RwSignal<Option<Id>>,
    error: RwSignal<Option<String>>,
}

pub fn view(photos: Photos) -> AnyView {
    remount(move || photos.is_gallery_open.get().then_some(()), move |()| dialog(photos))
}

fn dialog(photos: Photos) -> AnyView {
    let kept = pictures::list(Purpose::Puzzle);
    let gallery = Gallery { kept, doomed: RwSignal::default(), error: RwSignal::default() };
    let ids = Memo::new(move |shown: Option<&Vec<Id>>| steady_order(&kept.read(), shown));
    let empty = || {
        view! {
            <Empty icon="image" title="No pictures yet">
                <p>"Any photo can be a puzzle. Add one, or drop or paste it here."</p>
            </Empty>
        }
    };
    view! {
        <Dialog title="Your pictures" on_close=move |()| photos.is_gallery_open.set(false)>
            {move || ids.read().is_empty().then(empty)}
            <ul class="rows slide-gallery">
                <For each=move || ids.get() key=|id| *id children=move |id| gallery.row(id) />
            </ul>
            <p class="error" role="alert">{move || gallery.error.get()}</p>
            <p class="actions">{intake::pickers(photos.intake)}</p>
            <p class="note">{intake::terms()}</p>
        </Dialog>
        {remount(move || gallery.doomed.get(), move |id| gallery.confirm(id))}
    }
    .into_any()
}

/// New pictures come first, and a renamed one keeps its place.
fn steady_order(kept: &[Picture], shown: Option<&Vec<Id>>) -> Vec<Id> {
    let shown = shown.map_or(&[][..], Vec::as_slice);
    let new = kept.iter().map(|picture| picture.id).filter(|id| !shown.contains(id));
    let old = shown.iter().copied().filter(|id| kept.iter().any(|picture| picture.id == *id));
    new.chain(old).collect()
}

impl Gallery {
    fn name(self, id: Id) -> String {
        let kept = self.kept.read();
        kept.iter().find(|picture| picture.id == id).map(|it| it.name.clone()).unwrap_or_default()
    }

    fn row(self, id: Id) -> AnyView {
        let name = Memo::new(move |_| self.name(id));
        let rename = move |event: Event| {
            let name = event_target::<HtmlInputElement>(&event).value();
            self.attempt(async move {
                pictures::rename(parlour_web_shell::transitional::services(), id, &name).await
            });
        };
        view! {
            <li class="row">
                {thumbnail(id)}
                <label class="field">
                    <span class="unseen">"Name"</span>
                    <input type="text" prop:value=move || name.get() on:change=rename />
                </label>
                <button
                    class="icon-button"
                    aria-label=move || format!("Delete {}", name.get())
                    on:click=move |_| self.doomed.set(Some(id))
                >
                    <Icon name="trash-2" />
                </button>
            </li>
        }
        .into_any()
    }

    fn confirm(self, id: Id) -> AnyView {
        let on_confirm = move |()| {
            self.attempt(pictures::delete(parlour_web_shell::transitional::services(), id))
        };
        let name = self.name(id);
        view! {
            <Confirm title="Delete this picture?" action="Delete" on_confirm on_close=move |()| self.doomed.set(None)>
                "Games that use “"{name}"” will go on with a bundled picture."
            </Confirm>
        }
        .into_any()
    }

    /// Not a `Task`: a name is saved by leaving its field, which may be by closing the dialog.
    fn attempt(self, change: impl Future<Output = Result<(), PictureError>> + 'static) {
        spawn_local(async move {
            self.error.try_set(change.await.err().map(|error| error.to_string()));
        });
    }
}
