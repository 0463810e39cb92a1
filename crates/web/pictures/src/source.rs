//! Addresses at which a page can show stored pictures.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use parlour_client::ports::Topic;
use parlour_game::Id;
use parlour_web_shell::{Services, Task};
use web_sys::{Blob, Url};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Loading,
    /// Deleted, or still on its way from another device.
    Missing,
    Url(String),
}

impl Source {
    pub fn url(self) -> Option<String> {
        match self {
            Self::Url(url) => Some(url),
            Self::Loading | Self::Missing => None,
        }
    }
}

/// Where a picture can be loaded from, for as long as the current view lives. It follows the
/// picture's arrival and its deletion.
pub fn source(id: Id) -> Signal<Source> {
    let (source, reader) = (RwSignal::new(Source::Loading), Task::new());
    let services = Services::current();
    let held = StoredValue::new(None::<ObjectUrl>);
    Effect::new(move || {
        services.changes.track(Topic::Pictures);
        reader.run(async move {
            let url = stored(services, id)
                .await
                .and_then(|blob| held.write_value().take().or_else(|| ObjectUrl::of(&blob)));
            let found = url.as_ref().map_or(Source::Missing, |url| Source::Url(url.0.clone()));
            held.set_value(url);
            if *source.read_untracked() != found {
                source.set(found);
            }
        });
    });
    source.into()
}

/// A picture that cannot be read shows as missing.
async fn stored(services: Services, id: Id) -> Option<Blob> {
    let bytes = Uint8Array::from(&services.pictures.bytes(id).await.ok()??[..]);
    Blob::new_with_u8_array_sequence(&Array::of1(&bytes)).ok()
}

/// The browser holds a blob until its address is revoked.
pub struct ObjectUrl(String);

impl ObjectUrl {
    pub fn of(blob: &Blob) -> Option<Self> {
        Url::create_object_url_with_blob(blob).ok().map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Drop for ObjectUrl {
    fn drop(&mut self) {
        // It fails only for an address that is gone already.
        _ = Url::revoke_object_url(&self.0);
    }
}
