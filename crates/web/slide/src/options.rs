//! The new-game form, and the deal that it describes.

use leptos::prelude::*;
use parlour_game::Origin;
use parlour_slide::{Deal, GapHome, Picture, Shuffle, Size, Slide};
use parlour_web_shell::browser::rng;
use parlour_web_shell::old_table::Dealt;
use parlour_web_shell::settings::Setting;
use parlour_web_shell::widgets::{Choice, Toggle};

use crate::coach::par;
use crate::photos::Photos;

pub const SIZE: Setting<Size> = Setting::new("slide.size", || Size::FOUR);
pub const NUMBERS: Setting<bool> = Setting::new("slide.numbers", || false);
const SHUFFLE: Setting<Shuffle> = Setting::new("slide.shuffle", || Shuffle::Full);
const CORNER: Setting<bool> = Setting::new("slide.corner", || false);
/// As a multiple of par, so that a limit can always be met.
const LIMIT: Setting<Option<u8>> = Setting::new("slide.limit", || None);

pub fn form(photos: Photos) -> AnyView {
    let shuffles = Shuffle::ALL.into_iter().zip(["Easy", "Medium", "Full"]);
    let limits = [(None, "None"), (Some(4), "4 × par"), (Some(2), "2 × par"), (Some(1), "Par")];
    view! {
        {size_choice()}
        {photos.chooser()}
        <Choice label="Shuffle" value=SHUFFLE options=shuffles />
        <Choice label="Move limit" value=LIMIT options=limits />
        <Toggle label="Gap always in the corner" note="Otherwise any tile may be missing" value=CORNER />
    }
    .into_any()
}

pub fn size_choice() -> AnyView {
    view! {
        <div class="slide-sizes">
            <Choice label="Size" value=SIZE options=Size::ALL.map(|size| (size, size)) />
        </div>
    }
    .into_any()
}

pub async fn deal(picture: Picture) -> Result<Dealt<Slide>, String> {
    let gap_home = if CORNER.get_untracked() { GapHome::Corner } else { GapHome::Random };
    let shuffle = SHUFFLE.get_untracked();
    let board = shuffle.board(SIZE.get_untracked(), gap_home, &mut rng());
    let mut deal = Deal::new(board, picture, shuffle);
    if let Some(times) = LIMIT.get_untracked() {
        let par = par::for_limit(board).await?;
        (deal.par, deal.limit) = (Some(par), Some(par.moves * u32::from(times.max(1))));
    }
    Ok(Dealt { deal, origin: Origin::Fresh })
}
