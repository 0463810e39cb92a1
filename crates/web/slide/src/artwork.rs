//! The picture on the tiles.

use leptos::prelude::*;
use parlour_slide::{Bundled, Picture};
use parlour_web_pictures::{Source, source};
use parlour_web_shell::browser::asset_url;
use web_sys::Url;

/// Takes the place of a photo in a link, and of one that is not on this device.
const STAND_IN: Bundled = Bundled::Bee;

#[derive(Clone, Copy)]
pub struct Artwork {
    picture: Picture,
    source: Signal<Source>,
}

impl Artwork {
    pub fn new(picture: Picture) -> Self {
        let source = match picture {
            Picture::Bundled(bundled) => Signal::stored(Source::Url(address(bundled))),
            Picture::Own(id) => source(id),
        };
        Self { picture, source }
    }

    /// `None` while a photo is being read. Tracked.
    pub fn url(self) -> Option<String> {
        if self.is_stand_in() { Some(address(STAND_IN)) } else { self.source.get().url() }
    }

    /// Tracked.
    pub fn css(self) -> Option<String> {
        self.url().map(|url| format!("url(\"{url}\")"))
    }

    /// Tracked.
    pub fn is_stand_in(self) -> bool {
        *self.source.read() == Source::Missing
    }

    /// Tracked.
    pub fn description(self) -> &'static str {
        match self.picture {
            Picture::Own(_) if !self.is_stand_in() => "Your own picture",
            picture => description(bundled_for(picture)),
        }
    }
}

pub fn bundled_for(picture: Picture) -> Bundled {
    match picture {
        Picture::Bundled(bundled) => bundled,
        Picture::Own(_) => STAND_IN,
    }
}

/// Absolute, because browsers disagree on what a relative one means in a custom property.
pub fn address(bundled: Bundled) -> String {
    let path = asset_url(&format!("slide/{}.webp", bundled.name()));
    let page = window().location().href().unwrap_or_default();
    Url::new_with_base(&path, &page).map_or(path, |url| url.href())
}

pub fn description(bundled: Bundled) -> &'static str {
    match bundled {
        Bundled::Citrus => "Slices of citrus fruit",
        Bundled::Bee => "A bee on a flower",
        Bundled::Bridge => "A bridge at night",
        Bundled::Coffee => "A cup of coffee",
        Bundled::Cat => "A tabby cat",
        Bundled::Astronaut => "An astronaut",
    }
}
