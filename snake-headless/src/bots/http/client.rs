//! An HTTP client for one server. It sends each request once, whatever becomes of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use ureq::http::header::{AUTHORIZATION, CONNECTION};
use ureq::http::{HeaderMap, HeaderValue, Response, StatusCode, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Error, RequestBuilder};

use super::connection::TimedConnector;
use super::error::{HttpError, LONGEST_REPLY};
use super::proxy::NamedProxy;
use super::resolver::CachingResolver;
use super::{address, deadline};

/// Servers close idle connections, commonly after two seconds or more. We give ours up sooner, so
/// that a request does not cross with the closing.
const LONGEST_IDLE: Duration = Duration::from_secs(1);

const KIB: usize = 1024;
const LONGEST_HEAD: usize = 16 * KIB;
// Each new connection clears its buffers, so they are smaller than ureq's own.
const INPUT_BUFFER: usize = 32 * KIB;
const OUTPUT_BUFFER: usize = 16 * KIB;

/// The body of a reply with status 200, or why there is none.
pub type Answer = Result<Vec<u8>, HttpError>;

/// Dropping a client closes the connections that it has kept.
#[derive(Debug)]
pub struct Client {
    agent: Agent,
    /// Every request has these.
    headers: HeaderMap,
    proxy_name: Option<String>,
    opened: Arc<AtomicUsize>,
}

impl Client {
    /// Makes a client that keeps its connections open between requests.
    pub fn keeping(base: &Uri, proxy: Option<&NamedProxy>) -> Self {
        let config = Agent::config_builder()
            .tls_config(tls_config())
            .proxy(proxy.map(|named| named.proxy.clone()))
            .user_agent(concat!("snake-headless/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .max_redirects(0)
            .max_idle_age(LONGEST_IDLE)
            // There are never more connections than the seats of all jobs.
            .max_idle_connections(usize::MAX)
            .max_idle_connections_per_host(usize::MAX)
            .input_buffer_size(INPUT_BUFFER)
            .output_buffer_size(OUTPUT_BUFFER)
            .max_response_header_size(LONGEST_HEAD)
            .build();
        let opened = Arc::default();
        let connector = TimedConnector::new(Arc::clone(&opened));
        let agent = Agent::with_parts(config, connector, CachingResolver::default());

        let mut headers = HeaderMap::new();
        if let Some(login) = address::authorization(base) {
            headers.insert(AUTHORIZATION, login);
        }
        let proxy_name = proxy.map(|named| named.name.clone());
        Self { agent, headers, proxy_name, opened }
    }

    /// Makes a client that opens a connection for each request.
    pub fn closing(base: &Uri, proxy: Option<&NamedProxy>) -> Self {
        let mut client = Self::keeping(base, proxy);
        client.headers.insert(CONNECTION, HeaderValue::from_static("close"));
        client
    }

    pub fn connections_opened(&self) -> usize {
        self.opened.load(Ordering::Relaxed)
    }

    /// Returns the answer and the time that it took.
    pub fn get(&self, uri: &Uri, allowed: Duration) -> (Answer, Duration) {
        let request = self.with_headers(self.agent.get(uri));
        deadline::within(allowed, || self.read_body(request.call(), allowed))
    }

    /// Returns the answer and the time that it took.
    pub fn post(&self, uri: &Uri, json: &[u8], allowed: Duration) -> (Answer, Duration) {
        let request = self.with_headers(self.agent.post(uri)).content_type("application/json");
        deadline::within(allowed, || self.read_body(request.send(json), allowed))
    }

    fn with_headers<B>(&self, mut request: RequestBuilder<B>) -> RequestBuilder<B> {
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        request
    }

    /// Reads the body whatever the status, so that the connection can be used again.
    fn read_body(&self, response: Result<Response<Body>, Error>, allowed: Duration) -> Answer {
        let explain = |error| HttpError::of(error, allowed, self.proxy_name.as_deref());
        let mut response = response.map_err(explain)?;
        let body = response.body_mut().with_config().limit(LONGEST_REPLY + 1).read_to_vec();
        match response.status() {
            StatusCode::OK => body.map_err(explain),
            status => Err(HttpError::Status(status)),
        }
    }
}

#[allow(deprecated, reason = "ring lacks post-quantum keys, but is far quicker to build")]
fn tls_config() -> TlsConfig {
    TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .build()
}
