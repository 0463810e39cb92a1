//! Reading a request's headers, and writing those of a download.

use axum::http::{HeaderMap, HeaderValue, header};

/// A header that is not ASCII counts as present and empty.
pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or(""))
}

/// The comma-separated items of every header of that name.
pub fn items<'a>(headers: &'a HeaderMap, name: &str) -> impl DoubleEndedIterator<Item = &'a str> {
    let values = headers.get_all(name).into_iter().map(|value| value.to_str().unwrap_or(""));
    values.flat_map(|value| value.split(',')).map(str::trim)
}

pub fn is_cached(request: &HeaderMap, etag: &str) -> bool {
    items(request, "if-none-match").any(|tag| tag.trim_start_matches("W/") == etag)
}

pub fn accepts(request: &HeaderMap, coding: &str) -> bool {
    items(request, "accept-encoding").any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(coding) && weight != Some(0.0)
    })
}

pub fn json_download(gzip: bool) -> HeaderMap {
    let always = [(header::CONTENT_TYPE, "application/json"), (header::VARY, "accept-encoding")];
    let headers = always.into_iter().chain(gzip.then_some((header::CONTENT_ENCODING, "gzip")));
    headers.map(|(name, value)| (name, HeaderValue::from_static(value))).collect()
}
