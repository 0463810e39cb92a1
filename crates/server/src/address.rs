//! The addresses by which people reach the server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use ipnet::IpNet;

/// The names of interfaces that lead to containers, virtual machines and tunnels.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "vEthernet", "tun", "utun", "wg"];

/// Where the server is reached from outside, such as `https://games.example.org`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    path: String,
}

impl PublicUrl {
    /// As a browser writes it in the `Origin` header.
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    /// With no slash at the end.
    pub(crate) fn base(&self) -> String {
        format!("{}{}", self.origin, self.path)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WANTED: &str = "expected an address such as https://games.example.org";
        let uri: Uri = text.parse().map_err(|_| WANTED)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(WANTED),
        };
        let host = uri.authority().filter(|_| !text.contains(['@', '?', '#'])).ok_or(WANTED)?;
        let host = host.as_str().to_ascii_lowercase();
        let origin = format!("{scheme}://{}", host.strip_suffix(usual_port).unwrap_or(&host));
        Ok(Self { origin, path: uri.path().trim_end_matches('/').to_owned() })
    }
}

/// An address or a range, such as `10.0.0.0/24`, whose forwarded headers are believed.
#[derive(Clone, Debug)]
pub struct TrustedProxy(IpNet);

impl TrustedProxy {
    pub(crate) fn covers(&self, address: IpAddr) -> bool {
        self.0.contains(&address)
    }
}

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        range.map(Self).map_err(|_| "expected an address such as 127.0.0.1, or a range")
    }
}

/// Where other devices on the home network reach a server that listens at `bound`.
pub fn home_url(bound: SocketAddr) -> Option<String> {
    let address = if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        likeliest(interfaces.iter().map(|interface| (&*interface.name, interface.ip())))?.into()
    } else {
        Some(bound.ip()).filter(|address| !address.is_loopback())?
    };
    Some(format!("http://{}", SocketAddr::new(address, bound.port())))
}

fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let candidates = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local() => Some((name, v4)),
        _ => None,
    });
    let doubts = |(name, address): &(&str, Ipv4Addr)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        (is_virtual, !address.is_private(), address.octets()[0] != 192)
    };
    candidates.min_by_key(doubts).map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_address_is_that_of_a_real_interface() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("eth1", "169.254.3.4"),
            ("virbr0", "192.168.122.1"),
            ("wlan0", "fe80::1"),
            ("wlan0", "10.0.0.7"),
        ]
        .map(|(name, address)| (name, address.parse().unwrap()));
        assert_eq!(likeliest(interfaces.into_iter()), Some(Ipv4Addr::new(10, 0, 0, 7)));
        assert_eq!(likeliest(interfaces.into_iter().take(2)), None);
        assert_eq!(home_url("127.0.0.1:80".parse().unwrap()), None);
        assert_eq!(home_url("10.0.0.7:81".parse().unwrap()).unwrap(), "http://10.0.0.7:81");
    }

    #[test]
    fn a_public_url_is_written_as_a_browser_would() {
        let url: PublicUrl = "HTTPS://Games.Example.org:443/Parlour/".parse().unwrap();
        assert_eq!(url.origin(), "https://games.example.org");
        assert_eq!(url.base(), "https://games.example.org/Parlour");
        for bad in ["games.example.org", "ftp://example.org", "https://a@b.org", "https://b.org/#/"]
        {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
