//! Reads a server's URL and takes it apart.

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use ureq::http::{HeaderValue, Uri};

use crate::system;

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

/// Leaves out the login, path and query, which may be secret.
pub fn host_and_port(uri: &Uri) -> &str {
    uri.authority().and_then(|authority| authority.as_str().rsplit('@').next()).unwrap_or_default()
}

/// Makes the `Authorization` header for a URL's user and password. ureq's own would keep their
/// escapes, such as `%2F`.
pub fn authorization(uri: &Uri) -> Option<HeaderValue> {
    let (login, _) = uri.authority()?.as_str().rsplit_once('@')?;
    let mut decoded: Vec<u8> = percent_decode_str(login).collect();
    if !login.contains(':') {
        decoded.push(b':');
    }
    let encoded = BASE64_STANDARD.encode(decoded);
    format!("Basic {encoded}").try_into().ok()
}

pub fn is_this_machine(uri: &Uri) -> bool {
    system::is_this_machine(uri.host().unwrap_or_default())
}

/// Tells whether the host is the top-level `domain`, or lies under it.
pub fn is_in_domain(uri: &Uri, domain: &str) -> bool {
    let host = uri.host().unwrap_or_default().trim_end_matches('.');
    host.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case(domain))
}

/// Tells whether the URL has a login, a query, or a path on another machine.
pub fn may_hold_secret(uri: &Uri) -> bool {
    let has_login = uri.authority().is_some_and(|authority| authority.as_str().contains('@'));
    let has_remote_path = uri.path() != "/" && !is_this_machine(uri);
    has_login || has_remote_path || uri.query().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_needs_a_scheme_a_host_and_a_real_port() {
        for url in ["localhost:8000", "ftp://a", "http://", "http://:80", "http://a:99999", "a b"] {
            assert!(parse(url).is_err(), "{url}");
        }
    }
}
