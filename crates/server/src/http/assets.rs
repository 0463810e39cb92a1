//! The embedded client.

use std::borrow::Cow;
use std::collections::HashMap;

use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_game::Id;

use super::headers::{accepts, is_cached};

/// Each file's path and bytes. Compressed copies are further entries ending in `.br` and `.gz`.
pub type Files = &'static [(&'static str, &'static [u8])];

const PAGE: &str = "index.html";

/// Content codings with their file endings, best first.
const CODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

pub struct Assets(HashMap<&'static str, Asset>);

struct Asset {
    plain: &'static [u8],
    compressed: Vec<(&'static str, &'static [u8])>,
    /// Absent where the path holds a hash of the content, so that the file never changes.
    etag: Option<String>,
}

impl Assets {
    pub fn new(files: Files) -> Self {
        let by_path: HashMap<&str, &[u8]> = files.iter().copied().collect();
        let asset = |path: &str, plain| Asset {
            plain,
            compressed: CODINGS
                .iter()
                .filter_map(|(coding, end)| {
                    Some((*coding, *by_path.get(&*format!("{path}{end}"))?))
                })
                .collect(),
            etag: (!path.starts_with("app-") && !path.starts_with("pack-"))
                .then(|| format!("\"{}\"", Id::of_content(plain))),
        };
        Self(files.iter().map(|&(path, bytes)| (path, asset(path, bytes))).collect())
    }

    /// The client's hashed folder, as its page names it.
    pub fn client(&self) -> Option<String> {
        self.page().split_once("data-assets=\"")?.1.split('"').next().map(String::from)
    }

    pub fn page(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.0.get(PAGE).map_or(b"", |page| page.plain))
    }

    pub fn respond(&self, method: &Method, path: &str, request: &HeaderMap) -> Option<Response> {
        let path = path.strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(PAGE);
        let asset = self.0.get(path).filter(|_| matches!(*method, Method::GET | Method::HEAD))?;

        let mut headers = asset.cache_headers();
        if asset.etag.as_ref().is_some_and(|etag| is_cached(request, etag)) {
            return Some((StatusCode::NOT_MODIFIED, headers).into_response());
        }
        headers.insert(header::CONTENT_TYPE, media_type(path));
        let mut body = asset.plain;
        if let Some(&(coding, bytes)) = asset.compressed.iter().find(|(c, _)| accepts(request, c)) {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static(coding));
            body = bytes;
        }
        Some((headers, body).into_response())
    }
}

impl Asset {
    fn cache_headers(&self) -> HeaderMap {
        let mut headers = HeaderMap::new();
        let mut caching = "public, max-age=31536000, immutable";
        if let Some(etag) = &self.etag {
            // Weak, because it stands for every coding of the file.
            headers.insert(header::ETAG, format!("W/{etag}").parse().expect("hex digits"));
            caching = "no-cache";
        }
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
        headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        headers
    }
}

/// All the client's text is UTF-8.
fn media_type(path: &str) -> HeaderValue {
    let media_type = mime_guess::from_path(path).first_or_octet_stream();
    let charset = if media_type.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    HeaderValue::try_from(format!("{media_type}{charset}")).expect("a media type is ASCII")
}
