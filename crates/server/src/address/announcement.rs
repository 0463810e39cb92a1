use std::net::{IpAddr, SocketAddr};

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};
use parlour_game::Id;

/// Answers on the home network, by multicast DNS, to a name such as `parlour-1f2e.local`.
///
/// A browser keeps a guest's games under the address that it opened. The name outlasts the
/// numeric address, which the router may change any day.
pub struct Announcement {
    pub name: String,
    daemon: ServiceDaemon,
}

impl Announcement {
    pub fn start(server: Id, bound: SocketAddr) -> Result<Self, mdns_sd::Error> {
        let label = format!("parlour-{:.4}", server.to_string());
        let this = Self { name: format!("{label}.local"), daemon: ServiceDaemon::new()? };
        let (host, port) = (format!("{}.", this.name), bound.port());
        let service = |addresses: &[IpAddr]| {
            ServiceInfo::new(
                "_http._tcp.local.",
                &label,
                &host,
                addresses,
                port,
                &[("path", "/")][..],
            )
        };
        this.daemon.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        if bound.is_ipv4() {
            this.daemon.disable_interface(IfKind::IPv6)?;
        }
        this.daemon.register(match bound.ip() {
            address if address.is_unspecified() => service(&[])?.enable_addr_auto(),
            address => service(&[address])?,
        })?;
        Ok(this)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // This fails only if the daemon has stopped already.
        self.daemon.shutdown().ok();
    }
}
