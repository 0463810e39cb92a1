use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::home::home_address;
use super::host::{Host, Reach};
use super::options::{PublicUrl, TrustedProxy};

/// Where a server listens, and what it is called from elsewhere.
pub struct Addresses {
    pub(crate) bound: SocketAddr,
    pub(crate) public_url: Option<PublicUrl>,
    pub(crate) trusted_proxies: Vec<TrustedProxy>,
    /// The name that it announces on the home network.
    pub(crate) home_name: Option<String>,
}

impl Addresses {
    /// The address to open on this computer. It is the same whether or not the home network is
    /// served too, because a browser keeps its games apart for each address.
    pub fn local_url(&self) -> String {
        let address = match self.bound.ip() {
            // On Windows an IPv6 socket takes no IPv4.
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) if cfg!(windows) => Ipv6Addr::LOCALHOST.into(),
            address if address.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            address => address,
        };
        self.url_at(address)
    }

    /// The addresses at which other devices reach the server, the best first.
    pub fn shared_urls(&self) -> Vec<String> {
        match &self.public_url {
            Some(url) if url.host.reach() == Reach::ThisComputer => Vec::new(),
            Some(url) => vec![url.to_string()],
            None => {
                let Some(address) = home_address(self.bound.ip()) else { return Vec::new() };
                let named = self
                    .home_name
                    .iter()
                    .map(|name| format!("http://{name}:{}", self.bound.port()));
                named.chain([self.url_at(address)]).collect()
            }
        }
    }

    pub fn listens_on_loopback(&self) -> bool {
        self.bound.ip().is_loopback()
    }

    /// The host has said that people reach the server from outside.
    pub(crate) fn is_public(&self) -> bool {
        self.public_url.is_some() || !self.trusted_proxies.is_empty()
    }

    pub(crate) fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxy| proxy.covers(address))
    }

    /// Whoever owns a name can point it at this computer, and so let their web page use the
    /// server (DNS rebinding). Only names that no stranger can own are answered to.
    pub(crate) fn answers_to(&self, host: &Host, peer: IpAddr) -> bool {
        let is_safe = match (host, host.reach()) {
            (Host::Address(_), _) | (_, Reach::ThisComputer) => true,
            (_, Reach::HomeNetwork) => !self.listens_on_loopback(),
            (_, Reach::Internet) => false,
        };
        // A proxy on this computer cannot be told from a browser on it.
        let is_vouched_for = self.trusts(peer) && !peer.is_loopback();
        is_safe || is_vouched_for || self.public_url.as_ref().is_some_and(|url| url.host == *host)
    }

    fn url_at(&self, address: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(address, self.bound.port()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bound_to(socket: &str) -> Addresses {
        let (bound, home_name) = (socket.parse().unwrap(), Some("parlour-1f2e.local".into()));
        Addresses { bound, public_url: None, trusted_proxies: Vec::new(), home_name }
    }

    #[test]
    fn serving_the_home_network_keeps_the_address_on_this_computer() {
        assert_eq!(bound_to("0.0.0.0:8080").local_url(), bound_to("127.0.0.1:8080").local_url());
    }

    #[test]
    fn other_devices_are_offered_the_lasting_name_first_and_never_a_loopback_address() {
        let urls = bound_to("10.0.0.7:81").shared_urls();
        assert_eq!(urls, ["http://parlour-1f2e.local:81", "http://10.0.0.7:81"]);
        assert!(bound_to("127.0.0.1:81").shared_urls().is_empty());
        let public_url = "http://localhost:81".parse().ok();
        assert!(Addresses { public_url, ..bound_to("10.0.0.7:81") }.shared_urls().is_empty());
    }

    #[test]
    fn a_home_network_server_answers_to_home_names_and_to_those_that_its_proxy_passes_on() {
        let trusted_proxies = vec!["10.0.0.2".parse().unwrap()];
        let server = Addresses { trusted_proxies, ..bound_to("0.0.0.0:80") };
        let answers = |name: &str, peer: &str| {
            server.answers_to(&Host::Name(name.into()), peer.parse().unwrap())
        };
        assert!(answers("attic.local", "10.0.0.9") && answers("games.test", "10.0.0.2"));
        assert!(!answers("games.test", "10.0.0.9"));
    }
}
