//! One Battlesnake server, and the requests that it takes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Map, Value};
use snake_core::Direction;
use snake_core::formats::printable;
use ureq::http::header::AUTHORIZATION;
use ureq::http::{Request, Response, StatusCode, Uri};
use ureq::middleware::MiddlewareNext;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::transport::{Connector, DefaultConnector};
use ureq::{Agent, Body, Error, Proxy, SendBody};

use super::address::{self, LastLookup};
use super::caller::Answer;
use super::connection::{Stale, Thrifty};
use super::mishap::{LONGEST_REPLY, Mishap};
use crate::cli::OutsideArgs;
use crate::clock;
use crate::failure::Failure;

pub const USUAL_TIMEOUT_MS: u32 = 500;
/// A hosted server may have to wake up first.
const TIME_TO_GREET: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub enum Call {
    Start,
    Move,
    End,
}

/// What a server says of its snake's picture, which the others are told.
#[derive(Clone, Debug)]
pub struct Looks {
    pub color: String,
    pub head: String,
    pub tail: String,
}

impl Default for Looks {
    fn default() -> Self {
        Self { color: "#888888".into(), head: "default".into(), tail: "default".into() }
    }
}

/// Shared by all jobs, as are its open connections.
#[derive(Debug)]
pub struct Server {
    pub(super) public_name: String,
    pub(super) looks: Looks,
    agent: Agent,
    base: Uri,
    /// In the order of [`Call`].
    uris: [Uri; 3],
    timeout: Duration,
}

impl Server {
    /// Greets the server with `GET /`.
    pub fn connect(url: &str, args: &OutsideArgs) -> Result<Self, Failure> {
        let timeout = Duration::from_millis(match args.bot_timeout.unwrap_or(USUAL_TIMEOUT_MS) {
            0 => u32::MAX.into(),
            ms => ms.into(),
        });
        let shown = address::without_login(url);
        let refused = |why| Failure::refused(format_args!("--bot-url {shown}: {why}"));
        let base = address::parse(url).map_err(refused)?;
        let join = |segment| address::join(&base, segment).map_err(refused);
        let uris = [join("start")?, join("move")?, join("end")?];
        let (agent, public_name) = (agent(&base, timeout), address::host_and_port(&base).into());

        let looks = greet(&agent, &base, timeout).map_err(|mishap| {
            Failure::failed(format_args!("the server {shown}, asked with GET, {mishap}"))
        })?;
        Ok(Self { public_name, looks, agent, base, uris, timeout })
    }

    /// Asks `GET /` again, as patiently as the first time, to learn whether the server still runs.
    #[allow(dead_code)]
    pub fn check(&self) -> Result<(), Mishap> {
        greet(&self.agent, &self.base, self.timeout)?;
        Ok(())
    }

    /// Also tells how long the server took.
    pub(super) fn post(&self, call: Call, body: &str) -> (Answer, Duration) {
        let timed = || {
            let began = Instant::now();
            (self.post_in_time(call, body), began.elapsed())
        };
        match timed() {
            // We were suspended, and the server is not to blame.
            (Err(Mishap::Late(_)), taken) if clock::has_lapsed(self.timeout, taken) => timed(),
            first => first,
        }
    }

    fn post_in_time(&self, call: Call, body: &str) -> Answer {
        let request =
            || self.agent.post(&self.uris[call as usize]).content_type("application/json");
        let began = Instant::now();
        let response = match request().send(body) {
            Err(Error::Other(error)) if error.is::<Stale>() => {
                let left = Some(self.timeout.saturating_sub(began.elapsed()));
                request()
                    .config()
                    .timeout_global(left)
                    .max_idle_age(Duration::ZERO)
                    .build()
                    .send(body)
            }
            response => response,
        };
        read_body(response, self.timeout)
    }
}

fn greet(agent: &Agent, base: &Uri, timeout: Duration) -> Result<Looks, Mishap> {
    let allowed = timeout.max(TIME_TO_GREET);
    let response = agent.get(base).config().timeout_global(Some(allowed)).build().call();
    let body = read_body(response, allowed)?;
    read_looks(&body)
}

#[allow(deprecated, reason = "ring lacks post-quantum keys, but is far quicker to build")]
fn agent(base: &Uri, timeout: Duration) -> Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let login = address::authorization(base);
    let log_in = move |mut request: Request<SendBody>, next: MiddlewareNext| {
        request.headers_mut().extend(login.clone().map(|value| (AUTHORIZATION, value)));
        next.handle(request)
    };
    let config = Agent::config_builder()
        .middleware(log_in)
        .tls_config(tls.build())
        .proxy(Proxy::try_from_env().filter(|_| !address::is_this_machine(base)))
        .user_agent(concat!("snake-headless/", env!("CARGO_PKG_VERSION")))
        .timeout_global(Some(timeout))
        .http_status_as_error(false)
        .max_redirects(0)
        // There are never more than the seats of all jobs.
        .max_idle_connections(usize::MAX)
        .max_idle_connections_per_host(usize::MAX)
        // Each new connection clears its buffers, and some servers want one for every request.
        .input_buffer_size(32 << 10)
        .output_buffer_size(16 << 10)
        .max_response_header_size(16 << 10);
    Agent::with_parts(config.build(), DefaultConnector::new().chain(Thrifty), LastLookup::default())
}

/// The body is read whatever the status, so that the connection can be used again.
fn read_body(response: Result<Response<Body>, Error>, allowed: Duration) -> Answer {
    let mut response = response.map_err(|error| Mishap::of(error, allowed))?;
    let body = response.body_mut().with_config().limit(LONGEST_REPLY + 1).read_to_vec();
    match response.status() {
        StatusCode::OK => body.map_err(|error| Mishap::of(error, allowed)),
        status => Err(Mishap::Status(status)),
    }
}

fn read_object(body: &[u8]) -> Option<Map<String, Value>> {
    serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body)).ok()
}

fn read_looks(body: &[u8]) -> Result<Looks, Mishap> {
    let fields = read_object(body).ok_or_else(|| Mishap::nonsense(body, "a JSON object"))?;
    let mut looks = Looks::default();
    let Looks { color, head, tail } = &mut looks;
    for (key, look) in [("color", color), ("head", head), ("tail", tail)] {
        if let Some(Value::String(given)) = fields.get(key) {
            // Every request to every server repeats it.
            *look = printable(given).chars().take(64).collect();
        }
    }
    Ok(looks)
}

pub fn read_move(body: &[u8]) -> Result<Direction, Mishap> {
    let fields = read_object(body).unwrap_or_default();
    let word = fields.get("move").and_then(Value::as_str);
    let direction = Direction::ALL.into_iter().find(|way| word == Some(way.name()));
    direction.ok_or_else(|| Mishap::nonsense(body, r#"{"move": "up"}, or down, left or right"#))
}
