//! Unicode normal forms. WebAssembly borrows its host's tables, which would otherwise be a large
//! part of the first page.

/// NFC: a letter and its accents as one character, wherever Unicode has one.
pub(crate) fn compose(text: &str) -> String {
    let is_settled = |c| matches!(c, '\0'..='\u{2FF}' | '\u{388}'..='\u{482}');
    if text.chars().all(is_settled) { text.to_owned() } else { tables::nfc(text) }
}

/// The first character of the NFD: a letter without its accents.
pub(crate) fn base(c: char) -> char {
    tables::nfd(c.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(c)
}

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use unicode_normalization::UnicodeNormalization;

    pub fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn nfd(text: &str) -> String {
        text.nfd().collect()
    }
}

#[cfg(target_arch = "wasm32")]
mod tables {
    use js_sys::JsString;

    pub fn nfc(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn nfd(text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }
}
