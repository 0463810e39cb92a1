//! What the worker asks of the browser.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use parlour_game::coach::Files;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, Performance, Response};

thread_local! {
    static TIMER: Performance = scope().performance().expect("workers have a timer");
    static FETCHED: RefCell<Files> = RefCell::default();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn now_ms() -> f64 {
    TIMER.with(Performance::now)
}

pub fn post(message: &str) {
    _ = scope().post_message(&message.into());
}

/// Waits for one turn of the event loop. A timer would wait 4 ms at the least.
pub async fn let_messages_in() {
    let Ok(channel) = MessageChannel::new() else { return };
    let echo = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        _ = JsFuture::from(echo).await;
    }
    channel.port1().close();
}

/// Each file is fetched once.
pub async fn data_files(paths: Vec<String>) -> Result<Files, String> {
    let mut files = Files::new();
    for path in paths {
        let text = match FETCHED.with_borrow(|fetched| fetched.get(&path).cloned()) {
            Some(text) => text,
            None => fetch(&path).await.ok_or("The coach needs a file that could not be loaded.")?,
        };
        FETCHED.with_borrow_mut(|fetched| fetched.insert(path.clone(), text.clone()));
        files.insert(path, text);
    }
    Ok(files)
}

async fn fetch(path: &str) -> Option<Rc<str>> {
    let response = JsFuture::from(scope().fetch_with_str(&format!("data/{path}"))).await.ok()?;
    let response: Response = response.unchecked_into();
    let text = JsFuture::from(response.ok().then(|| response.text())?.ok()?).await.ok()?;
    Some(text.as_string()?.into())
}
