//! Where a server is.

use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use ureq::config::Config;
use ureq::http::{HeaderValue, Uri};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::NextTimeout;

const LOOKUP_LASTS: Duration = Duration::from_secs(60);

pub fn parse(url: &str) -> Result<Uri, String> {
    const EXAMPLE: &str = "give one such as http://127.0.0.1:8000";
    let uri: Uri =
        url.trim().parse().map_err(|error| format!("this is no URL ({error}); {EXAMPLE}"))?;
    let (Some("http" | "https"), Some(authority)) = (uri.scheme_str(), uri.authority()) else {
        return Err(format!("a URL begins with http:// or https://; {EXAMPLE}"));
    };
    // A port that is no number would otherwise count as none, and so as 80.
    if authority.host().is_empty()
        || (authority.port().is_none() && !authority.as_str().ends_with(authority.host()))
    {
        return Err(format!("its host or port is not valid; {EXAMPLE}"));
    }
    Ok(uri)
}

/// Adds a segment to the path, and keeps the query.
pub fn join(base: &Uri, segment: &str) -> Result<Uri, String> {
    let query = base.query().map_or(String::new(), |query| format!("?{query}"));
    let path = format!("{}/{segment}{query}", base.path().trim_end_matches('/'));
    ureq::http::uri::Builder::from(base.clone())
        .path_and_query(path)
        .build()
        .map_err(|error| error.to_string())
}

/// Without the password, path and query, which may be secret.
pub fn host_and_port(uri: &Uri) -> &str {
    uri.authority().and_then(|authority| authority.as_str().rsplit('@').next()).unwrap_or_default()
}

/// The `Authorization` header for a URL's user and password. The client's own would keep their
/// escapes, such as `%2F`.
pub fn authorization(uri: &Uri) -> Option<HeaderValue> {
    let (login, _) = uri.authority()?.as_str().rsplit_once('@')?;
    let colon = (!login.contains(':')).then_some(b':');
    let encoded = BASE64_STANDARD.encode(Vec::from_iter(percent_decode_str(login).chain(colon)));
    format!("Basic {encoded}").try_into().ok()
}

/// A URL with `***` for its user and password, either of which may be a key.
pub fn without_login(url: &str) -> String {
    let start = url.find("://").map_or(0, |scheme| scheme + "://".len());
    let length = match parse(url) {
        Ok(uri) => uri.authority().and_then(|authority| authority.as_str().rfind('@')),
        // The password may be why it is no URL.
        Err(_) => url[start..].rfind('@'),
    };
    length.map_or(url.into(), |length| format!("{}***{}", &url[..start], &url[start + length..]))
}

/// Servers that listen everywhere print 0.0.0.0 as their address, so that counts too.
pub fn is_this_machine(uri: &Uri) -> bool {
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']', '.']).to_ascii_lowercase();
    match host.parse().map(|address: IpAddr| address.to_canonical()) {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => host.rsplit('.').next() == Some("localhost"),
    }
}

/// Remembers where one server, or its proxy, is. The client would otherwise look that up for every
/// request, on a new thread.
#[derive(Debug, Default)]
pub struct LastLookup(Mutex<Option<(Instant, ResolvedSocketAddrs)>>);

impl Resolver for LastLookup {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let last = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, found)) = last().as_ref().filter(|(at, _)| at.elapsed() < LOOKUP_LASTS) {
            return Ok(found.clone());
        }
        let found = DefaultResolver::default().resolve(uri, config, timeout)?;
        *last() = Some((Instant::now(), found.clone()));
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machine_is_spared_the_proxy() {
        let is_here = |host| is_this_machine(&parse(&format!("http://{host}:1")).unwrap());
        let here =
            ["127.9.0.1", "[::1]", "[::ffff:127.0.0.1]", "0.0.0.0", "LocalHost.", "a.localhost"];
        assert_eq!(here.map(is_here), [true; 6]);
        assert_eq!(["192.0.2.1", "localhost.example", "notlocalhost"].map(is_here), [false; 3]);
    }

    #[test]
    fn a_login_is_hidden_even_in_what_is_no_url() {
        for (url, shown) in [
            ("http://me:p@ss@a:1/@b?c=@", "http://***@a:1/@b?c=@"),
            (" https://key@a", " https://***@a"),
            ("http://a/@b", "http://a/@b"),
            ("http://me:p/s s@a", "http://***@a"),
            ("me:pass@a:1", "***@a:1"),
        ] {
            assert_eq!(without_login(url), shown);
        }
    }

    #[test]
    fn a_url_needs_a_scheme_a_host_and_a_real_port() {
        for url in ["localhost:8000", "ftp://a", "http://", "http://:80", "http://a:99999", "a b"] {
            assert!(parse(url).is_err(), "{url}");
        }
    }
}
