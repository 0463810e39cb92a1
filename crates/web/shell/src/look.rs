//! The settings that every page follows.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::browser::local_storage;
use crate::settings::Setting;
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
    Setting::new("high_contrast", || system_prefers("(prefers-contrast: more)"));
pub const COMPACT: Setting<bool> = Setting::new("compact", || false);
pub const REDUCED_MOTION: Setting<bool> =
    Setting::new("reduced_motion", || system_prefers("(prefers-reduced-motion: reduce)"));
pub(crate) const SOUND: Setting<bool> = Setting::new("sound", || false);
pub(crate) const VIBRATION: Setting<bool> = Setting::new("vibration", || false);

fn system_prefers(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// Keeps the classes of `<html>` in step with the settings. `look.js` restores them from the copy
/// in `localStorage` before the first paint.
pub fn apply() {
    Effect::new(|| {
        let classes = [
            ("light", THEME.get() == Theme::Light),
            ("dark", THEME.get() == Theme::Dark),
            ("high-contrast", HIGH_CONTRAST.get()),
            ("compact", COMPACT.get()),
            ("reduced-motion", REDUCED_MOTION.get()),
        ];
        let on: Vec<&str> = classes.iter().filter(|(_, on)| *on).map(|(class, _)| *class).collect();
        if let Some(root) = document().document_element() {
            root.set_class_name(&on.join(" "));
        }
        local_storage().map(|storage| storage.set_item("parlour.look", &on.join(" ")));
    });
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
