//! The picture on the tiles.

use leptos::prelude::*;
use parlour_slide::{Bundled, Picture};
use parlour_web_pictures::{Source, source};
use parlour_web_shell::browser::asset_url;
use web_sys::Url;

use crate::text;

/// Takes the place of a photo in a link, and of one that is not on this device.
const STAND_IN: Bundled = Bundled::Bee;

/// The running effect or view follows what it reads here.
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

    /// `None` while a photo is being read.
    pub fn url(self) -> Option<String> {
        if self.is_stand_in() { Some(address(STAND_IN)) } else { self.source.get().url() }
    }

    pub fn css(self) -> Option<String> {
        self.url().map(|url| format!("url(\"{url}\")"))
    }

    pub fn is_stand_in(self) -> bool {
        *self.source.read() == Source::Missing
    }

    pub fn description(self) -> String {
        match self.picture {
            Picture::Own(_) if !self.is_stand_in() => text::picture_own(),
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
    let path = asset_url(&format!("slide/{}.webp", bundled.key()));
    let page = window().location().href().unwrap_or_default();
    Url::new_with_base(&path, &page).map_or(path, |url| url.href())
}

pub fn description(bundled: Bundled) -> String {
    match bundled {
        Bundled::Citrus => text::picture_citrus(),
        Bundled::Bee => text::picture_bee(),
        Bundled::Bridge => text::picture_bridge(),
        Bundled::Coffee => text::picture_coffee(),
        Bundled::Cat => text::picture_cat(),
        Bundled::Astronaut => text::picture_astronaut(),
    }
}
