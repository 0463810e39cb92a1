//! Finding this computer's address on the home network.

use std::net::{IpAddr, Ipv4Addr};

/// The names of interfaces that lead to containers, virtual machines and tunnels.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "vEthernet", "tun", "utun", "wg"];

/// Where other devices reach a server that listens at `bound`.
pub fn home_address(bound: IpAddr) -> Option<IpAddr> {
    if !bound.is_unspecified() {
        return Some(bound).filter(|address| !address.is_loopback());
    }
    // A system that cannot list its interfaces has no address to offer.
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().map(|interface| (&*interface.name, interface.ip()))).map(IpAddr::V4)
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
    }
}
