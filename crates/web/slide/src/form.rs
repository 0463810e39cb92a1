//! The fields of the new-game form.

use leptos::prelude::*;
use parlour_slide::{Shuffle, Size};
use parlour_web_shell::widgets::{Choice, Toggle};

use crate::preferences::{CORNER, LIMIT, SHUFFLE, SIDE};
use crate::text;

pub fn view(picture_choice: AnyView) -> AnyView {
    let shuffles = [
        (Shuffle::Easy, text::shuffle_easy()),
        (Shuffle::Medium, text::shuffle_medium()),
        (Shuffle::Full, text::shuffle_full()),
    ];
    let limits = [
        (None, text::limit_none()),
        (Some(4), text::limit_times_par(4)),
        (Some(2), text::limit_times_par(2)),
        (Some(1), text::limit_par()),
    ];
    view! {
        {size_choice()}
        {picture_choice}
        <Choice label=text::form_shuffle() value=SHUFFLE options=shuffles />
        <Choice label=text::form_limit() value=LIMIT options=limits />
        <Toggle label=text::form_corner() note=text::form_corner_note() value=CORNER />
    }
    .into_any()
}

pub fn size_choice() -> AnyView {
    view! {
        <div class="slide-sizes">
            <Choice label=text::form_size() value=SIDE options=Size::SQUARES.map(|size| (size.width(), size)) />
        </div>
    }
    .into_any()
}
