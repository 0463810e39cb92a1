//! Where a request comes from: which address, which site, and whether by HTTPS.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts, Request, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;
use parlour_protocol::api::ErrorCode;

use super::headers::{items, text};
use crate::accounts::sessions::Token;
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::http::auth;

pub struct Visitor {
    pub address: IpAddr,
    pub is_https: bool,
    /// The host and port in the browser's address bar.
    host: String,
    pub token: Option<Token>,
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(parts, app).await;
        Ok(Self::new(app, peer.map_err(Error::internal)?.ip().to_canonical(), &parts.headers))
    }
}

impl Visitor {
    fn new(app: &App, peer: IpAddr, headers: &HeaderMap) -> Self {
        let is_trusted = |address| app.trusted_proxies.iter().any(|proxy| proxy.covers(address));
        let forwarded = |name| items(headers, name).next().filter(|_| is_trusted(peer));

        // Each proxy appends whom it heard from. Left of the first stranger, anyone wrote it.
        let mut address = peer;
        for hop in items(headers, "x-forwarded-for").rev().map_while(parse_hop) {
            if is_trusted(address) {
                address = hop;
            }
        }
        // The page's own origin comes first: a `Secure` cookie would not work on plain http.
        let page = text(headers, "origin").or(app.public_url.as_ref().map(|url| url.origin()));
        Self {
            address,
            is_https: forwarded("x-forwarded-proto") == Some("https")
                || page.is_some_and(|origin| origin.starts_with("https://")),
            host: forwarded("x-forwarded-host").or(text(headers, "host")).unwrap_or("").to_owned(),
            token: auth::token(headers),
        }
    }

    /// The page's address means nothing on another device.
    pub fn is_on_localhost(&self) -> bool {
        ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|name| self.host.starts_with(name))
    }
}

/// Some proxies add the port.
fn parse_hop(text: &str) -> Option<IpAddr> {
    let address = text.parse().or_else(|_| text.parse::<SocketAddr>().map(|socket| socket.ip()));
    address.ok().as_ref().map(IpAddr::to_canonical)
}

/// A request with neither header is not from a browser, so it has no cookie but its own.
pub async fn refuse_cross_site_writes(
    State(app): State<Shared>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Result<Response> {
    let headers = request.headers();
    let is_ours = match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some(site), _) => site == "same-origin" || site == "none",
        // Browsers send `Sec-Fetch-Site` only to HTTPS and localhost.
        (None, Some(origin)) => {
            origin
                .split_once("://")
                .is_some_and(|(_, host)| host.eq_ignore_ascii_case(&visitor.host))
                || app.public_url.as_ref().is_some_and(|url| url.origin() == origin)
        }
        (None, None) => true,
    };
    if is_ours || request.method().is_safe() {
        Ok(next.run(request).await)
    } else {
        Err(Error::new(ErrorCode::Forbidden, "Requests from other sites are refused"))
    }
}
