//! Calls to the server. Paths are relative, as in `api/session`.

use js_sys::Uint8Array;
use leptos::prelude::window;
use parlour_protocol::api::{ApiError, ErrorCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Request, RequestInit, Response};

const TIMEOUT_MS: u32 = 120_000;

/// Its text is for the player.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("The server cannot be reached. Check the connection.")]
    Unreachable,
    #[error(transparent)]
    Refused(ApiError),
}

impl Failure {
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Unreachable => None,
            Self::Refused(error) => Some(error.code),
        }
    }
}

impl From<Failure> for String {
    fn from(failure: Failure) -> Self {
        failure.to_string()
    }
}

/// A request with no body. An answer with none reads as `()`.
pub async fn call<T: DeserializeOwned>(method: &str, path: &str) -> Result<T, Failure> {
    parse(&exchange(method, path, None).await?)
}

pub async fn send<T: DeserializeOwned>(
    method: &str,
    path: &str,
    body: &impl Serialize,
) -> Result<T, Failure> {
    let json = serde_json::to_string(body).expect("API bodies are plain data");
    parse(&exchange(method, path, Some(("application/json", json.into()))).await?)
}

pub async fn get_bytes(path: &str) -> Result<Vec<u8>, Failure> {
    exchange("GET", path, None).await
}

pub async fn put_bytes(path: &str, bytes: JsValue) -> Result<(), Failure> {
    exchange("PUT", path, Some(("application/octet-stream", bytes))).await.map(drop)
}

// What is not our JSON comes from something in between, such as a hotel's login page.
fn parse<T: DeserializeOwned>(answer: &[u8]) -> Result<T, Failure> {
    let text = str::from_utf8(answer).map_err(|_| Failure::Unreachable)?;
    serde_json::from_str(if text.is_empty() { "null" } else { text })
        .map_err(|_| Failure::Unreachable)
}

async fn exchange(
    method: &str,
    path: &str,
    body: Option<(&str, JsValue)>,
) -> Result<Vec<u8>, Failure> {
    let (succeeded, answer) = fetch(method, path, body).await.map_err(|_| Failure::Unreachable)?;
    if succeeded { Ok(answer) } else { Err(Failure::Refused(parse(&answer)?)) }
}

async fn fetch(
    method: &str,
    path: &str,
    body: Option<(&str, JsValue)>,
) -> Result<(bool, Vec<u8>), JsValue> {
    let options = RequestInit::new();
    options.set_method(method);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MS)));
    if let Some((_, bytes)) = &body {
        options.set_body(bytes);
    }
    let request = Request::new_with_str_and_init(path, &options)?;
    if let Some((content_type, _)) = body {
        request.headers().set("Content-Type", content_type)?;
    }
    let response: Response =
        JsFuture::from(window().fetch_with_request(&request)).await?.unchecked_into();
    let answer = JsFuture::from(response.array_buffer()?).await?;
    Ok((response.ok(), Uint8Array::new(&answer).to_vec()))
}
