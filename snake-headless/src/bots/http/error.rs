//! Says why a request to a server failed. No text here holds the login, path or query of a URL.

use std::time::Duration;
use std::{fmt, io};

use ureq::Error;
use ureq::http::StatusCode;

use super::proxy::TunnelError;

const MIB: u64 = 1 << 20;
/// No more than this many bytes of a reply's body are read.
pub const LONGEST_REPLY: u64 = MIB;

/// Why a request got no usable reply. Its text follows a subject such as "the server".
#[derive(Debug)]
pub enum HttpError {
    /// The reply was not whole in the time allowed.
    Late { allowed: Duration, proxy: Option<String> },
    /// The server refused the connection.
    Refused,
    /// The connection failed in another way, or what came back was not HTTP.
    Unreachable { reason: String, proxy: Option<String> },
    /// The status was not 200.
    Status(StatusCode),
    /// The body was longer than [`LONGEST_REPLY`].
    Huge,
    /// The body was not what the API asks for. Its start is left out where it may hold a secret.
    Nonsense { start: Option<String>, expected: &'static str },
    /// The proxy opened no tunnel in time. It may be dead, or still waiting for the server.
    ProxyLate { allowed: Duration, proxy: String },
    /// The proxy is dead or turned us away, which is no fault of the server.
    ProxyFailed { reason: String, proxy: String },
}

impl HttpError {
    /// Gives the time that was allowed, if the reply came too late.
    pub fn missed_timeout(&self) -> Option<Duration> {
        match self {
            Self::Late { allowed, .. } | Self::ProxyLate { allowed, .. } => Some(*allowed),
            _ => None,
        }
    }

    /// Explains an error of a request that had the `allowed` time, and went through `proxy`.
    pub fn of(error: Error, allowed: Duration, proxy: Option<&str>) -> Self {
        if let Error::Other(other) = &error
            && let Some(TunnelError(cause)) = other.downcast_ref()
            && let Some(proxy) = proxy
        {
            return Self::of_tunnel(cause, allowed, proxy.to_owned());
        }
        let proxy = proxy.map(str::to_owned);
        match error {
            Error::Timeout(_) => Self::Late { allowed, proxy },
            Error::BodyExceedsLimit(_) => Self::Huge,
            Error::Io(error) if error.kind() == io::ErrorKind::ConnectionRefused => Self::Refused,
            other => Self::Unreachable { reason: describe(&other), proxy },
        }
    }

    fn of_tunnel(error: &Error, allowed: Duration, proxy: String) -> Self {
        let reason = describe(error);
        match error {
            Error::Timeout(_) => Self::ProxyLate { allowed, proxy },
            Error::ConnectProxyFailed(text) if says_server_is_down(text) => {
                Self::Unreachable { reason, proxy: Some(proxy) }
            }
            _ => Self::ProxyFailed { reason, proxy },
        }
    }
}

/// A proxy that cannot reach a server replies with a status from 500 up. ureq has it only as text.
fn says_server_is_down(text: &str) -> bool {
    text.starts_with("proxy server responded 5")
}

/// Some of ureq's errors quote the URL or a header, so only those known not to are passed on.
fn describe(error: &Error) -> String {
    match error {
        Error::Io(error) => error.to_string(),
        Error::ConnectProxyFailed(text) => text.clone(),
        Error::HostNotFound
        | Error::ConnectionFailed
        | Error::LargeResponseHeader(..)
        | Error::Tls(_)
        | Error::Rustls(_) => error.to_string(),
        Error::Protocol(_) | Error::BodyStalled => "what came back is not valid HTTP".into(),
        _ => "the request could not be made".into(),
    }
}

impl fmt::Display for HttpError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Late { allowed, proxy } => {
                write!(f, "gave no reply within {} ms{}", allowed.as_millis(), through(proxy))
            }
            Self::Refused => {
                write!(f, "refused the connection; check that it is running, and on this port")
            }
            Self::Unreachable { reason, proxy } => {
                write!(f, "gave no reply{}: {reason}", through(proxy))
            }
            Self::Status(status) if status.is_redirection() => {
                write!(f, "replied {status}, and no redirect is followed; give the final URL")
            }
            Self::Status(status) => write!(f, "replied {status}, and not 200"),
            Self::Huge => write!(f, "replied with more than {} MiB", LONGEST_REPLY / MIB),
            Self::Nonsense { start: Some(start), expected } => {
                write!(f, "replied {start:?}; expected {expected}")
            }
            Self::Nonsense { start: None, expected } => {
                write!(f, "gave a reply that cannot be used; expected {expected}")
            }
            Self::ProxyLate { allowed, proxy } => write!(
                f,
                "was not reached, because the proxy {proxy} opened no tunnel within {} ms",
                allowed.as_millis()
            ),
            Self::ProxyFailed { reason, proxy } => {
                write!(f, "was not reached, because the proxy {proxy} failed: {reason}")
            }
        }
    }
}

fn through(proxy: &Option<String>) -> String {
    match proxy {
        Some(proxy) => format!(" through the proxy {proxy}"),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_that_quotes_the_url_is_not_repeated() {
        let url = "http://me:secret@snake.invalid/secret?key=secret";
        for error in [
            Error::BadUri(url.into()),
            Error::RequireHttpsOnly(url.into()),
            Error::Other(url.into()),
            Error::Other(Box::new(TunnelError(Error::BadUri(url.into())))),
        ] {
            let text =
                HttpError::of(error, Duration::ZERO, Some("http://proxy.invalid")).to_string();
            assert!(text.contains("proxy.invalid") && !text.contains("secret"), "{text}");
        }
    }
}
