//! Optional packs: the folders in a web crate's `packs` folder. The service worker keeps a pack
//! from its first use, through later releases.

use leptos::prelude::document;

/// The address of a file in a pack, if this release has that pack.
pub fn pack_url(pack: &str, path: &str) -> Option<String> {
    let folders = document().document_element()?.get_attribute("data-packs")?;
    let name = format!("pack-{pack}");
    let is_wanted = |folder: &&str| folder.rsplit_once('-').is_some_and(|(start, _)| start == name);
    folders.split(' ').find(is_wanted).map(|folder| format!("{folder}/{path}"))
}
