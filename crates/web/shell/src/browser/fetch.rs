use gloo_net::http::Request;
use leptos::prelude::document;

/// Part of the app could not be fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a file could not be loaded")]
pub struct LoadError;

/// The address of a file from any web crate's `assets` folder.
pub fn asset_url(path: &str) -> String {
    format!("{}/{path}", assets_folder().unwrap_or_default())
}

/// Its name is a hash of the client, so it also names this build.
pub fn assets_folder() -> Option<String> {
    document().document_element()?.get_attribute("data-assets")
}

pub async fn fetch_text(url: &str) -> Result<String, LoadError> {
    match Request::get(url).send().await {
        Ok(response) if response.ok() => response.text().await.map_err(|_| LoadError),
        _ => Err(LoadError),
    }
}
