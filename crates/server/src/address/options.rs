//! What the host tells the server about its surroundings.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use axum::http::Uri;
use ipnet::IpNet;

use super::host::Host;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum AddressError {
    #[error("expected an address such as https://games.example.org")]
    PublicUrl,
    #[error("expected an address such as 127.0.0.1, or a range")]
    TrustedProxy,
}

/// Where the server is reached from outside, such as `https://games.example.org`. It is written
/// with no slash at the end.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser writes it in the `Origin` header.
    pub(crate) origin: String,
    pub(crate) host: Host,
    /// Empty at the root.
    pub(crate) path: String,
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

impl FromStr for PublicUrl {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let uri: Uri = text.parse().map_err(|_| AddressError::PublicUrl)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(AddressError::PublicUrl),
        };
        let authority = uri.authority().filter(|_| !text.contains(['@', '?', '#']));
        let authority = authority.ok_or(AddressError::PublicUrl)?;
        let written = authority.as_str().to_ascii_lowercase();
        Ok(Self {
            origin: format!("{scheme}://{}", written.strip_suffix(usual_port).unwrap_or(&written)),
            host: Host::of(authority),
            path: uri.path().trim_end_matches('/').to_owned(),
        })
    }
}

/// An address or a range, such as `10.0.0.0/24`, whose forwarded headers are believed.
#[derive(Clone, Debug)]
pub struct TrustedProxy(IpNet);

impl TrustedProxy {
    pub(super) fn covers(&self, address: IpAddr) -> bool {
        self.0.contains(&address)
    }
}

impl FromStr for TrustedProxy {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let range = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        range.map(Self).map_err(|_| AddressError::TrustedProxy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_written_as_a_browser_would() {
        let url: PublicUrl = "HTTPS://Games.Example.org:443/Parlour/".parse().unwrap();
        assert_eq!(url.origin, "https://games.example.org");
        assert_eq!(url.to_string(), "https://games.example.org/Parlour");
        for bad in ["games.example.org", "ftp://example.org", "https://a@b.org", "https://b.org/#/"]
        {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
