//! The settings that may change in the middle of a game.

use leptos::prelude::*;
use parlour_web_shell::settings::Setting;
use parlour_web_shell::widgets::Toggle;

pub const ONE_TAP: Setting<bool> = Setting::new("klondike.one_tap", || true);
pub const AUTO_PLAY: Setting<bool> = Setting::new("klondike.auto_play", || false);
pub const LIGHT: Setting<bool> = Setting::new("klondike.light", || false);
pub const LEFT_HANDED: Setting<bool> = Setting::new("klondike.left_handed", || false);
pub const FOUR_COLOURS: Setting<bool> = Setting::new("klondike.four_colours", || false);

pub fn view() -> AnyView {
    view! {
        <Toggle label="One-tap moves" note="When off, tap a card and then where it goes" value=ONE_TAP />
        <Toggle label="Auto-play" note="Cards that no column can need go up by themselves" value=AUTO_PLAY />
        <Toggle label="Coach’s light" note="Shows whether you can still win. Counts as help" value=LIGHT />
        <Toggle label="Left-handed layout" note="The stock and the foundations change sides" value=LEFT_HANDED />
        <Toggle label="Four-colour deck" note="Orange diamonds and blue clubs" value=FOUR_COLOURS />
    }
    .into_any()
}
