//! Reading a request, with a limit, and with failures that are `ApiError`s like any other.

use std::str::FromStr;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::limits::BODY_BYTES;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};

/// A sender slower than this at the limit is given up on.
const SLOWEST_BYTES_A_SECOND: usize = 32 << 10;

pub async fn read(body: Body, limit: usize) -> Result<Bytes> {
    let too_large = || {
        let size = match limit >> 20 {
            0 => format!("{} KB", limit >> 10),
            megabytes => format!("{megabytes} MB"),
        };
        Error::new(ErrorCode::TooLarge, format!("The request is larger than its limit of {size}"))
    };
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let patience = Duration::from_secs((30 + limit / SLOWEST_BYTES_A_SECOND) as u64);
    match tokio::time::timeout(patience, to_bytes(body, limit)).await {
        // The other cause of failure is a broken connection, where nobody reads the answer.
        Ok(bytes) => bytes.map_err(|_| too_large()),
        Err(_) => Err(Error::new(ErrorCode::BadRequest, "The request took too long to arrive")),
    }
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(|error| {
        Error::new(ErrorCode::BadRequest, format!("The request cannot be read: {error}"))
    })
}

/// A small JSON body.
pub struct Input<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Input<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse(&read(request.into_body(), BODY_BYTES).await?).map(Self)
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
