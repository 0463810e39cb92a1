//! Reading a request, with a limit, and with failures that are `ApiError`s like any other.

use std::future::poll_fn;
use std::pin::Pin;
use std::str::FromStr;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::limits::BODY_BYTES;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};

use crate::error::{Error, Result};

/// A sender has this long to begin, and must then keep up the pace.
const PATIENCE: Duration = Duration::from_secs(30);
const SLOWEST_BYTES_A_SECOND: usize = 4 << 10;

pub async fn read(mut body: Body, limit: usize) -> Result<Vec<u8>> {
    let (began, mut bytes) = (Instant::now(), Vec::new());
    // The hint is what `Content-Length` says is still to come.
    while body.size_hint().lower().saturating_add(bytes.len() as u64) <= limit as u64 {
        let earned = Duration::from_secs((bytes.len() / SLOWEST_BYTES_A_SECOND) as u64);
        let next = poll_fn(|context| Pin::new(&mut body).poll_frame(context));
        match timeout_at(began + PATIENCE + earned, next).await {
            Ok(None) => return Ok(bytes),
            Ok(Some(Ok(frame))) => bytes.extend_from_slice(&frame.into_data().unwrap_or_default()),
            Ok(Some(Err(_))) | Err(_) => {
                return Err(Error::new(ErrorCode::BadRequest, "The request did not arrive whole"));
            }
        }
    }
    let size = match limit >> 20 {
        0 => format!("{} KB", limit >> 10),
        megabytes => format!("{megabytes} MB"),
    };
    Err(Error::new(ErrorCode::TooLarge, format!("The request is larger than its limit of {size}")))
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(|error| {
        Error::new(ErrorCode::BadRequest, format!("The request cannot be read: {error}"))
    })
}

/// A small JSON body. None at all reads as `{}`.
pub struct Input<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Input<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let json = read(request.into_body(), BODY_BYTES).await?;
        parse(if json.is_empty() { b"{}" } else { &json }).map(Self)
    }
}

/// The one parameter in a route's path.
pub struct Param<T>(pub T);

impl<T: FromStr<Err: ToString>, S: Send + Sync> FromRequestParts<S> for Param<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Path(text) =
            Path::<String>::from_request_parts(parts, state).await.map_err(bad_path)?;
        text.parse().map(Self).map_err(bad_path)
    }
}

pub fn bad_path(cause: impl ToString) -> Error {
    Error::new(ErrorCode::BadRequest, format!("The address is wrong: {}", cause.to_string()))
}
