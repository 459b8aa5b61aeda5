//! Chooses the proxy for a server from the environment.

use std::{env, error, fmt};

use ureq::http::Uri;
use ureq::{Proxy, ProxyProtocol};

use super::address;

/// A proxy, and what messages call it.
#[derive(Clone, Debug)]
pub struct NamedProxy {
    pub proxy: Proxy,
    /// The name is like `http://proxy:3128 (HTTP_PROXY)`, and never holds the login.
    pub name: String,
}

/// An error that came before the proxy had opened a tunnel, so the server was not asked.
#[derive(Debug)]
pub struct TunnelError(pub ureq::Error);

impl fmt::Display for TunnelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the proxy opened no tunnel")
    }
}

impl error::Error for TunnelError {}

/// Returns the proxy for `server`, if any. One that cannot be used is an error, and not bypassed.
pub fn from_environment(server: &Uri) -> Result<Option<NamedProxy>, String> {
    choose(server, |name| Some(env::var_os(name)?.to_string_lossy().into_owned()))
}

fn choose(
    server: &Uri,
    read_variable: impl Fn(&str) -> Option<String>,
) -> Result<Option<NamedProxy>, String> {
    let first_set = |names: &[&'static str]| {
        names.iter().find_map(|&name| {
            let value = read_variable(name).filter(|value| !value.trim().is_empty())?;
            Some((name, value))
        })
    };
    if address::is_this_machine(server) {
        return Ok(None);
    }
    if let Some((_, hosts)) = first_set(&["no_proxy", "NO_PROXY"])
        && is_listed(server, &hosts)
    {
        return Ok(None);
    }
    let variables = match server.scheme_str() {
        Some("https") => ["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"],
        _ => ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"],
    };
    match first_set(&variables) {
        Some((variable, value)) => parse(variable, value.trim()).map(Some),
        None => Ok(None),
    }
}

/// Tells whether a list such as `a.example, .b.example` has the server's host.
fn is_listed(server: &Uri, hosts: &str) -> bool {
    // ureq offers its matching only as a part of a proxy. This one is never connected to.
    let mut matcher = Proxy::builder(ProxyProtocol::Http);
    for host in hosts.split(',') {
        matcher = matcher.no_proxy(host.trim());
    }
    matcher.build().is_ok_and(|matcher| matcher.is_no_proxy(server))
}

/// No error quotes the value, since a password may be the reason why it cannot be read.
fn parse(variable: &str, value: &str) -> Result<NamedProxy, String> {
    const ADVICE: &str =
        "set it to one such as http://proxy.example:3128, or list the server's host in NO_PROXY";
    let invalid = || format!("{variable} is not the URL of an HTTP proxy; {ADVICE}");

    let (scheme, rest) = value.split_once("://").unwrap_or(("http", value));
    let scheme = scheme.to_ascii_lowercase();
    if scheme.starts_with("socks") {
        return Err(format!("{variable} names a SOCKS proxy, which is not supported; {ADVICE}"));
    }
    // These end the host early, which would leave a part of the login in its place.
    let authority = rest.trim_end_matches('/');
    if authority.contains(['/', '?', '#']) {
        return Err(invalid());
    }
    let url = format!("{scheme}://{authority}");
    let uri = address::parse(&url).map_err(|_| invalid())?;
    let proxy = Proxy::new(&url).map_err(|_| invalid())?;
    let name = format!("{scheme}://{} ({variable})", address::host_and_port(&uri));
    Ok(NamedProxy { proxy, name })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(url: &str, variables: &[(&str, &str)]) -> Result<Option<String>, String> {
        let read_variable = |wanted: &str| {
            let (_, value) = variables.iter().find(|(name, _)| *name == wanted)?;
            Some(value.to_string())
        };
        let proxy = choose(&address::parse(url).unwrap(), read_variable)?;
        Ok(proxy.map(|proxy| proxy.name))
    }

    #[test]
    fn the_scheme_chooses_the_variable() {
        let all = [("HTTP_PROXY", "me:pw@a:1"), ("https_proxy", "HTTPS://b/"), ("ALL_PROXY", "c")];
        for (url, variables, name) in [
            ("http://snake.invalid", &all[..], Some("http://a:1 (HTTP_PROXY)")),
            ("https://snake.invalid", &all[..], Some("https://b (https_proxy)")),
            ("http://snake.invalid", &all[1..], Some("http://c (ALL_PROXY)")),
            ("http://snake.invalid", &all[1..2], None),
            ("https://snake.invalid", &all[..1], None),
            ("http://snake.invalid", &[("HTTP_PROXY", " ")], None),
        ] {
            assert_eq!(chosen(url, variables).unwrap().as_deref(), name, "{url} {variables:?}");
        }
    }

    #[test]
    fn a_proxy_that_cannot_be_used_is_refused_without_its_login() {
        for value in [
            "socks5://me:secret@a",
            "SOCKS4://a",
            "ftp://me:secret@a",
            "http://me:secret@a:99999",
            "http://secret:12/34@a",
            "http://secret#@a",
            "me:secret word@a",
        ] {
            let error = chosen("http://snake.invalid", &[("ALL_PROXY", value)]).unwrap_err();
            assert!(error.starts_with("ALL_PROXY") && !error.contains("secret"), "{error}");
        }
    }

    #[test]
    fn this_machine_and_listed_hosts_need_no_usable_proxy() {
        let variables = [("ALL_PROXY", "socks5://a"), ("NO_PROXY", "one.invalid, .two.invalid")];
        for url in ["http://localhost", "http://one.invalid:8", "https://a.two.invalid"] {
            assert_eq!(chosen(url, &variables), Ok(None), "{url}");
        }
        assert!(chosen("http://three.invalid", &variables).is_err());
    }
}
