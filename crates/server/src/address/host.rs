use std::net::IpAddr;

use axum::http::uri::Authority;

/// Endings that the public DNS never answers for, or that home routers keep for themselves.
const HOME_ENDINGS: [&str; 7] =
    [".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".fritz.box"];

/// The host of a web address, without its port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Host {
    Address(IpAddr),
    /// In lower case.
    Name(String),
}

/// From where an address leads to the same computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    HomeNetwork,
    Internet,
}

impl Host {
    pub fn of(authority: &Authority) -> Self {
        let host = authority.host().trim_matches(['[', ']', '.']).to_ascii_lowercase();
        host.parse().map_or(Self::Name(host), Self::Address)
    }

    pub fn reach(&self) -> Reach {
        match self {
            Self::Address(address) => Reach::of(*address),
            Self::Name(name) if name == "localhost" || name.ends_with(".localhost") => {
                Reach::ThisComputer
            }
            Self::Name(name)
                if !name.contains('.') || HOME_ENDINGS.iter().any(|end| name.ends_with(end)) =>
            {
                Reach::HomeNetwork
            }
            Self::Name(_) => Reach::Internet,
        }
    }
}

impl Reach {
    pub fn of(address: IpAddr) -> Self {
        match address.to_canonical() {
            address if address.is_loopback() || address.is_unspecified() => Self::ThisComputer,
            IpAddr::V4(v4) if v4.is_private() || v4.is_link_local() => Self::HomeNetwork,
            IpAddr::V6(v6) if v6.is_unique_local() || v6.is_unicast_link_local() => {
                Self::HomeNetwork
            }
            _ => Self::Internet,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_judged_by_all_of_its_name() {
        for (reach, hosts) in [
            (Reach::ThisComputer, ["LocalHost:80", "games.localhost.", "127.0.0.2", "[::1]:8080"]),
            (Reach::HomeNetwork, ["attic", "parlour-1f2e.local:8080", "192.168.1.4", "[fd00::1]"]),
            (Reach::Internet, ["localhost.test", "127.0.0.1.test", "local.test", "203.0.113.9"]),
        ] {
            for host in hosts {
                assert_eq!(Host::of(&host.parse().unwrap()).reach(), reach, "{host}");
            }
        }
    }
}
