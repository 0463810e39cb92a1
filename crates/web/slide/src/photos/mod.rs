//! Choosing a picture, and bringing in and looking after the player's own.

mod chooser;
mod crop;
mod framing;
mod gallery;
mod intake;

use leptos::prelude::*;
use parlour_game::Id;
use parlour_slide::{Bundled, Picture};
use parlour_web_shell::browser::rng;
use parlour_web_shell::route;
use parlour_web_shell::settings::Setting;

use self::intake::Intake;

/// `None` is a different bundled picture each time.
const CHOICE: Setting<Option<Picture>> = Setting::new("slide.picture", || None);

#[derive(Clone, Copy)]
pub struct Photos {
    intake: Intake,
    is_gallery_open: RwSignal<bool>,
    is_form_open: StoredValue<bool>,
    last_surprise: StoredValue<Option<Bundled>>,
}

impl Photos {
    pub fn new() -> Self {
        Self {
            intake: Intake::new(),
            is_gallery_open: RwSignal::new(false),
            is_form_open: StoredValue::new(false),
            last_surprise: StoredValue::new(None),
        }
    }

    /// The dialogs, which can open over the board or over the new-game form.
    pub fn view(self) -> AnyView {
        view! { {gallery::view(self)} {intake::view(self)} }.into_any()
    }

    pub fn chooser(self) -> AnyView {
        self.is_form_open.set_value(true);
        on_cleanup(move || _ = self.is_form_open.try_set_value(false));
        chooser::view(self)
    }

    pub fn open_gallery(self) {
        self.is_gallery_open.set(true);
    }

    /// The picture for the next game.
    pub async fn chosen(self) -> Picture {
        match CHOICE.get_untracked() {
            Some(Picture::Own(id))
                if !parlour_web_shell::transitional::services()
                    .pictures
                    .is_kept(id)
                    .await
                    .unwrap_or(false) =>
            {
                self.surprise()
            }
            Some(picture) => picture,
            None => self.surprise(),
        }
    }

    fn surprise(self) -> Picture {
        let mut others = Bundled::ALL.to_vec();
        others.retain(|&bundled| Some(bundled) != self.last_surprise.get_value());
        let next = others[rng().below(others.len())];
        self.last_surprise.set_value(Some(next));
        next.into()
    }

    /// Whether a new picture starts a game. Over a form or the gallery it only joins them.
    fn plays_at_once(self) -> bool {
        !self.is_form_open.get_value() && !self.is_gallery_open.get_untracked()
    }

    fn adopt(self, id: Id) {
        CHOICE.set(Some(Picture::Own(id)));
        if self.plays_at_once() {
            route::go(&format!("slide/picture/{id}"));
        }
    }
}
