use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{document, window};
use parlour_game::coach::Files;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

thread_local! {
    static ASSET_FOLDER: String = document()
        .document_element()
        .and_then(|root| root.get_attribute("data-assets"))
        .unwrap_or_default();
    static FETCHED: RefCell<Files> = RefCell::default();
}

/// The address of a file from any web crate's `assets` folder.
pub fn asset_url(path: &str) -> String {
    ASSET_FOLDER.with(|folder| format!("{folder}/{path}"))
}

/// A file from a crate's `data` folder, such as `words/answers-5.txt`, fetched once.
pub async fn data_file(path: &str) -> Result<Rc<str>, String> {
    if let Some(text) = FETCHED.with_borrow(|files| files.get(path).cloned()) {
        return Ok(text);
    }
    let text: Rc<str> = fetch_text(&asset_url(&format!("data/{path}"))).await?.into();
    FETCHED.with_borrow_mut(|files| files.insert(path.to_owned(), text.clone()));
    Ok(text)
}

/// The error is for the player.
pub async fn fetch_text(url: &str) -> Result<String, String> {
    let fetch = async {
        let response: Response =
            JsFuture::from(window().fetch_with_str(url)).await.ok()?.unchecked_into();
        JsFuture::from(response.ok().then(|| response.text())?.ok()?).await.ok()?.as_string()
    };
    fetch.await.ok_or_else(|| "Part of the game could not be loaded. Check the connection.".into())
}
