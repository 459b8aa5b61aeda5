//! Deals with the operating system: signals, clocks, stderr and this machine's addresses.

pub mod clock;
pub mod signals;

use std::fmt::Display;
use std::io::{self, Write};
use std::net::IpAddr;

use snake_core::formats::frontend::printable;

/// Writes a line to stderr, without control codes, and without a panic if stderr is closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Tells whether the host of a URL is this machine. Servers that listen everywhere print 0.0.0.0 as
/// their address, so that counts too.
pub fn is_this_machine(host: &str) -> bool {
    let host = host.trim_matches(['[', ']', '.']);
    if let Ok(address) = host.parse::<IpAddr>() {
        let address = address.to_canonical();
        return address.is_loopback() || address.is_unspecified();
    }
    let top_domain = host.rsplit('.').next().unwrap_or(host);
    top_domain.eq_ignore_ascii_case("localhost")
}

#[cfg(test)]
mod tests {
    use super::is_this_machine;

    #[test]
    fn loopback_addresses_and_localhost_are_this_machine() {
        for host in
            ["127.9.0.1", "[::1]", "[::ffff:127.0.0.1]", "0.0.0.0", "LocalHost.", "a.localhost"]
        {
            assert!(is_this_machine(host), "{host}");
        }
        for host in ["192.0.2.1", "localhost.example", "notlocalhost"] {
            assert!(!is_this_machine(host), "{host}");
        }
    }
}
