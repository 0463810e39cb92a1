use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

use crate::browser::supports;

/// The browser's promise not to clear our storage when it is short of room or the site lies unused.
#[derive(Clone, Copy)]
pub struct LastingStorage {
    /// `None` until the browser has answered.
    is_granted: RwSignal<Option<bool>>,
    was_requested: StoredValue<bool>,
}

impl LastingStorage {
    pub(super) fn new() -> Self {
        let lasting =
            Self { is_granted: RwSignal::new(None), was_requested: StoredValue::new(false) };
        lasting.ask(StorageManager::persisted);
        lasting
    }

    /// Whether the browser has said no, or cannot be asked, as over plain http. A view follows it.
    pub fn is_refused(self) -> bool {
        self.is_granted.get() == Some(false)
    }

    /// Asks once in a visit.
    pub fn request(self) {
        let is_first = !std::mem::replace(&mut *self.was_requested.write_value(), true);
        if is_first && self.is_granted.get_untracked() != Some(true) {
            self.ask(StorageManager::persist);
        }
    }

    fn ask(self, question: fn(&StorageManager) -> Result<js_sys::Promise, JsValue>) {
        spawn_local(async move {
            let navigator = window().navigator();
            let answer = async {
                let storage = supports(&navigator, "storage").then(|| navigator.storage())?;
                JsFuture::from(question(&storage).ok()?).await.ok()?.as_bool()
            };
            // A browser that cannot answer has promised nothing.
            self.is_granted.set(Some(answer.await.unwrap_or(false)));
        });
    }
}
