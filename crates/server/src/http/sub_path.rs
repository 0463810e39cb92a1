//! Serving under a sub-path, however the proxy passes it on.

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::body::bad_path;
use crate::app::Shared;
use crate::error::Result;

/// A proxy may strip all of `/games/`, all but its last slash, or none of it.
pub async fn strip(
    State(app): State<Shared>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let sub_path = app.addresses.public_url.as_ref().map_or("", |url| &url.path);
    let path = request.uri().path();
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    let inner = match path.strip_prefix(sub_path) {
        // The page's links are relative, so they need the slash.
        Some("") => return Ok(Redirect::temporary(&format!("{path}/{query}")).into_response()),
        Some(rest) if rest.starts_with('/') => rest,
        _ => path,
    };
    let inner = format!("/{}", inner.trim_start_matches('/'));
    if inner != path {
        *request.uri_mut() = (inner + &query).parse().map_err(bad_path)?;
    }
    Ok(next.run(request).await)
}
