//! Where a request comes from: which address, which page, and whether by HTTPS.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{Uri, Version};

use super::headers::{items, text};
use crate::address::{Host, Reach};
use crate::app::{App, Shared};
use crate::cookies::Tokens;
use crate::error::{Error, Result};

const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

#[derive(Clone)]
pub struct Visitor {
    /// The other end of the connection, which may be a proxy.
    pub peer: IpAddr,
    pub address: IpAddr,
    pub is_https: bool,
    /// The host and port that the request was sent to.
    pub target: Option<Authority>,
    /// The page's address means nothing on another device.
    pub is_on_loopback_page: bool,
    /// The request shows that the server can be reached from beyond the home network.
    pub is_from_outside: bool,
    pub tokens: Tokens,
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(parts, app).await;
        Ok(Self::new(app, peer.map_err(Error::internal)?.ip().to_canonical(), parts))
    }
}

impl Visitor {
    /// A header that cannot be parsed counts as absent.
    fn new(app: &App, peer: IpAddr, Parts { headers, version, .. }: &Parts) -> Self {
        let forwarded = |name| items(headers, name).next().filter(|_| app.addresses.trusts(peer));

        // Each proxy appends whom it heard from. Left of the first stranger, anyone wrote it.
        let mut address = peer;
        for hop in items(headers, "x-forwarded-for").rev().map_while(parse_hop) {
            if app.addresses.trusts(address) {
                address = hop;
            }
        }
        let target = forwarded("x-forwarded-host").or(text(headers, "host"));
        let target = target.and_then(|target| target.parse::<Authority>().ok());
        let page = text(headers, "origin").or(text(headers, "referer"));
        let page_uri = page.and_then(|page| page.parse::<Uri>().ok());
        let page_authority = page_uri.as_ref().and_then(Uri::authority).or(target.as_ref());
        let page_reach = page_authority.map(|authority| Host::of(authority).reach());

        // An nginx that is told nothing adds no header, but rewrites `Host` and speaks HTTP/1.0.
        let is_proxied = PROXY_HEADERS.iter().any(|name| headers.contains_key(*name))
            || page_authority != target.as_ref()
            || *version == Version::HTTP_10;
        // The page's own address comes first: a `Secure` cookie would not work on plain http.
        let site = page.or(app.addresses.public_url.as_ref().map(|url| url.origin.as_str()));
        Self {
            peer,
            address,
            is_https: forwarded("x-forwarded-proto") == Some("https")
                || site.is_some_and(|site| site.starts_with("https://")),
            is_on_loopback_page: page_reach == Some(Reach::ThisComputer),
            is_from_outside: is_proxied
                || page_reach == Some(Reach::Internet)
                || Reach::of(peer) == Reach::Internet,
            target,
            tokens: app.cookies.read(headers),
        }
    }
}

/// Some proxies add the port.
fn parse_hop(text: &str) -> Option<IpAddr> {
    let address = text.parse().or_else(|_| text.parse::<SocketAddr>().map(|socket| socket.ip()));
    address.ok().as_ref().map(IpAddr::to_canonical)
}
