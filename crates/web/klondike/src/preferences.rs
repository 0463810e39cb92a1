//! The settings that may change in the middle of a game.

use leptos::prelude::*;
use parlour_web_shell::services::Setting;
use parlour_web_shell::widgets::Toggle;

use crate::text;

pub const ONE_TAP: Setting<bool> = Setting::new("klondike.one_tap", || true);
pub const AUTO_PLAY: Setting<bool> = Setting::new("klondike.auto_play", || false);
pub const LIGHT: Setting<bool> = Setting::new("klondike.light", || false);
pub const LEFT_HANDED: Setting<bool> = Setting::new("klondike.left_handed", || false);
pub const FOUR_COLOURS: Setting<bool> = Setting::new("klondike.four_colours", || false);

pub fn view() -> AnyView {
    view! {
        <Toggle label=text::one_tap() note=text::one_tap_note() value=ONE_TAP />
        <Toggle label=text::auto_play() note=text::auto_play_note() value=AUTO_PLAY />
        <Toggle label=text::light() note=text::light_note() value=LIGHT />
        <Toggle label=text::left_handed() note=text::left_handed_note() value=LEFT_HANDED />
        <Toggle label=text::four_colours() note=text::four_colours_note() value=FOUR_COLOURS />
    }
    .into_any()
}
