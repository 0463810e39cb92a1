//! Keeping other sites' pages away from the server.

use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::middleware::Next;
use axum::response::Response;
use parlour_protocol::api::Reason;

use super::headers::text;
use super::visitor::Visitor;
use crate::address::{Addresses, Host};
use crate::app::Shared;
use crate::error::Result;

pub async fn refuse_other_sites(
    State(app): State<Shared>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Result<Response> {
    let headers = request.headers();
    // `Host` itself, since a page may set any forwarded header. Every browser sends one.
    let is_own_host = text(headers, "host").is_none_or(|host| {
        host.parse().is_ok_and(|host| app.addresses.answers_to(&Host::of(&host), visitor.peer))
    });
    if !is_own_host {
        return Err(Reason::UnknownHost.into());
    }
    if !request.method().is_safe() && !is_from_own_page(headers, &visitor, &app.addresses) {
        return Err(Reason::OtherSite.into());
    }
    Ok(next.run(request).await)
}

fn is_from_own_page(headers: &HeaderMap, visitor: &Visitor, addresses: &Addresses) -> bool {
    match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some(site), _) => site == "same-origin" || site == "none",
        // Browsers send `Sec-Fetch-Site` only to HTTPS and localhost.
        (None, Some(origin)) => {
            let page = origin.split_once("://").map(|(_, authority)| authority);
            visitor.target.as_ref().zip(page).is_some_and(|(target, page)| target == page)
                || addresses.public_url.as_ref().is_some_and(|url| url.origin == origin)
        }
        // This is no browser, so it holds no cookie but its own.
        (None, None) => true,
    }
}
