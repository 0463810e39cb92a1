use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};

use crate::error::Error;

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        if self.cause.is_some() {
            tracing::error!("{self}");
        }
        let status = StatusCode::from_u16(self.public.code.status()).expect("a listed status");
        let retry = self.public.retry_after.map(|seconds| (header::RETRY_AFTER, seconds));
        (status, AppendHeaders(retry), Json(self.public)).into_response()
    }
}
