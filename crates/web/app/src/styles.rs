//! A part's own style sheet, which travels beside its code.

use js_sys::Promise;
use leptos::prelude::document;
use parlour_web_shell::browser::asset_url;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// Adds the sheet of the crate `crates/web/<name>` to the page, unless it has loaded before.
pub async fn load(name: &str) -> Result<(), JsValue> {
    let id = format!("{name}-styles");
    if document().get_element_by_id(&id).is_some() {
        return Ok(());
    }
    let link = document().create_element("link")?;
    link.set_attribute("rel", "stylesheet")?;
    link.set_attribute("href", &asset_url(&format!("{name}.css")))?;
    let link: web_sys::HtmlElement = JsValue::from(link).into();
    let arrival = Promise::new(&mut |loaded, failed| {
        link.set_onload(Some(&loaded));
        link.set_onerror(Some(&failed));
    });
    document().head().ok_or(JsValue::NULL)?.append_child(&link)?;
    JsFuture::from(arrival).await?;
    link.set_id(&id);
    Ok(())
}
