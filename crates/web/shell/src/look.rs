//! The settings that every page follows.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::browser::{local_storage, matches_media};
use crate::format;
use crate::services::{SOUND, Setting, VIBRATION};
use crate::widgets::{Choice, Toggle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Theme {
    System,
    Light,
    Dark,
}

const THEME: Setting<Theme> = Setting::new("theme", || Theme::System);
const HIGH_CONTRAST: Setting<bool> =
    Setting::new("high_contrast", || matches_media("(prefers-contrast: more)"));
pub const COMPACT: Setting<bool> = Setting::new("compact", || false);
pub const REDUCED_MOTION: Setting<bool> =
    Setting::new("reduced_motion", || matches_media("(prefers-reduced-motion: reduce)"));

/// Keeps the classes of `<html>` in step with the settings. `look.js` restores them from the copy
/// in `localStorage` before the first paint.
pub fn apply() {
    Effect::new(|| {
        let classes = format::classes(&[
            ("light", THEME.get() == Theme::Light),
            ("dark", THEME.get() == Theme::Dark),
            ("high-contrast", HIGH_CONTRAST.get()),
            ("compact", COMPACT.get()),
            ("reduced-motion", REDUCED_MOTION.get()),
        ]);
        if let Some(root) = document().document_element() {
            root.set_class_name(&classes);
        }
        local_storage().map(|storage| storage.set_item("parlour.look", &classes));
        colour_browser_frame(THEME.get());
    });
}

/// `index.html` has a colour for each scheme, and a chosen theme overrules the system's.
fn colour_browser_frame(theme: Theme) {
    for (scheme, own) in [("light", Theme::Light), ("dark", Theme::Dark)] {
        let media = match theme {
            Theme::System => format!("(prefers-color-scheme: {scheme})"),
            _ => if theme == own { "all" } else { "not all" }.to_owned(),
        };
        if let Some(colour) = document().get_element_by_id(&format!("{scheme}-frame")) {
            _ = colour.set_attribute("media", &media);
        }
    }
}

#[component]
pub fn LookSettings() -> impl IntoView {
    let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    view! {
        <Choice label="Theme" value=THEME options=themes />
        <Toggle label="High contrast" note="Stronger lines, and colours that are easier to tell apart" value=HIGH_CONTRAST />
        <Toggle label="Compact board" note="A smaller board, with room around it" value=COMPACT />
        <Toggle label="Reduced motion" note="Things fade instead of travelling" value=REDUCED_MOTION />
        <Toggle label="Sounds" value=SOUND />
        <Toggle label="Vibration" value=VIBRATION />
    }
}
