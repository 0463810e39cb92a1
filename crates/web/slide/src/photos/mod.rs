//! Choosing a picture, and bringing in and looking after the player's own.

mod chooser;
mod crop;
mod framing;
mod gallery;
mod intake;
mod thumbnail;

use leptos::prelude::*;
use parlour_game::{Game, Id};
use parlour_slide::{Picture, Slide};
use parlour_web_shell::table::Seat;
use parlour_web_shell::{Services, route};

use self::intake::Intake;
use crate::preferences::PICTURE;
use crate::text;

#[derive(Clone, Copy)]
pub struct Photos {
    services: Services,
    intake: Intake,
    is_gallery_open: RwSignal<bool>,
    is_form_open: StoredValue<bool>,
}

impl Photos {
    pub fn new(services: Services) -> Self {
        Self {
            services,
            intake: Intake::new(services),
            is_gallery_open: RwSignal::new(false),
            is_form_open: StoredValue::new(false),
        }
    }

    /// The dialogs, which can open over the board or over the new-game form.
    pub fn view(self, seat: Seat<Slide>) -> AnyView {
        let is_in_play =
            move || seat.session.with_untracked(|play| play.is_started() && !play.is_over());
        let plays_at_once = move || self.is_over_board() && !is_in_play();
        let action =
            Signal::derive(
                move || if plays_at_once() { text::intake_play() } else { text::intake_use() },
            );
        let adopt = Callback::new(move |id: Id| {
            self.services.settings.set(PICTURE, Some(Picture::Own(id)));
            if plays_at_once() {
                route::go(&format!("{}/picture/{id}", Slide::KIND));
            } else if self.is_over_board() {
                // The form says what starting would cost.
                seat.sheets.open_new_game();
            }
        });
        (gallery::view(self.is_gallery_open, self.intake), self.intake.view(action, adopt))
            .into_any()
    }

    pub fn chooser(self) -> AnyView {
        self.is_form_open.set_value(true);
        // The page may be going too, and the value with it.
        on_cleanup(move || _ = self.is_form_open.try_set_value(false));
        chooser::view(self.intake, self.is_gallery_open)
    }

    pub fn open_gallery(self) {
        self.is_gallery_open.set(true);
    }

    fn is_over_board(self) -> bool {
        !self.is_form_open.get_value() && !self.is_gallery_open.get_untracked()
    }
}
