//! One Battlesnake server, and the requests that it takes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ureq::http::Uri;

use super::client::{Answer, Client};
use super::error::HttpError;
use super::keep_alive::{self, KeepAlive};
use super::reply::{self, Looks, Move};
use super::{address, deadline, proxy};
use crate::bots::Call;
use crate::failure::Failure;
use crate::options::OutsideOptions;

/// A server has this long for a move, as under Battlesnake's own engine.
pub const USUAL_TIMEOUT: Duration = Duration::from_millis(500);
/// This stands for no limit. It is about fifty days, which any clock can still add up.
const NO_TIMEOUT: Duration = Duration::from_millis(u32::MAX as u64);
/// A hosted server may have to wake up first.
const TIME_TO_GREET: Duration = Duration::from_secs(5);
/// A message quotes this many characters of a reply that makes no sense.
const LONGEST_QUOTE: usize = 60;

/// A server that has answered its greeting. All jobs share it, and its open connections.
#[derive(Debug)]
pub struct Server {
    public_name: String,
    pub(super) looks: Looks,
    client: Client,
    /// Requests take turns at this lock if the server serves one connection at a time.
    queue: Option<Arc<Mutex<()>>>,
    base: Uri,
    /// These are in the order of [`Call`].
    uris: [Uri; 3],
    timeout: Duration,
}

impl Server {
    /// Greets the server with `GET /`, and finds out whether its connections can be kept open.
    pub fn connect(url: &str, options: &OutsideOptions) -> Result<Self, Failure> {
        let timeout = options.time_limit(USUAL_TIMEOUT).unwrap_or(NO_TIMEOUT);
        let shown = crate::secrets::mask_url(url);
        let refused = |why| Failure::refused(format_args!("--bot-url {shown}: {why}"));
        let base = address::parse(url).map_err(refused)?;
        let join = |segment| address::join(&base, segment).map_err(refused);
        let uris = [join("start")?, join("move")?, join("end")?];
        let proxy = proxy::from_environment(&base).map_err(refused)?;
        let public_name = address::host_and_port(&base).into();

        deadline::start_clock()?;
        let keeping = Client::keeping(&base, proxy.as_ref());
        let allowed = timeout.max(TIME_TO_GREET);
        let (answer, taken) = keeping.get(&base, allowed);
        let looks = read_greeting(&base, answer).map_err(|error| {
            Failure::failed(format_args!("the server {shown}, asked with GET, {error}"))
        })?;

        let closing = Client::closing(&base, proxy.as_ref());
        let (client, queue) = match keep_alive::try_out(keeping, &closing, &base, taken, allowed)? {
            KeepAlive::Works(keeping) => (keeping, None),
            KeepAlive::Closes => (closing, None),
            KeepAlive::BlocksOthers => (closing, Some(keep_alive::queue_for(&base))),
        };
        Ok(Self { public_name, looks, client, queue, base, uris, timeout })
    }

    /// Gives its host and port, which name its snake unless it has a `--name`.
    pub fn public_name(&self) -> &str {
        &self.public_name
    }

    /// Asks `GET /` again, as patiently as the first time, to learn whether the server still runs.
    pub fn check(&self) -> Result<(), HttpError> {
        let _turn = self.wait_for_turn();
        let (answer, _) = self.client.get(&self.base, self.timeout.max(TIME_TO_GREET));
        read_greeting(&self.base, answer)?;
        Ok(())
    }

    /// Sends the request once. Returns the answer and the time that the server took.
    pub(super) fn post(&self, call: Call, body: &[u8]) -> (Answer, Duration) {
        let _turn = self.wait_for_turn();
        self.client.post(&self.uris[call as usize], body, self.timeout)
    }

    /// Reads this server's reply to [`Call::Move`].
    pub(super) fn read_move(&self, body: &[u8]) -> Result<Move, HttpError> {
        reply::read_move(body).map_err(|expected| nonsense(&self.base, body, expected))
    }

    fn wait_for_turn(&self) -> Option<MutexGuard<'_, ()>> {
        let queue = self.queue.as_ref()?;
        Some(queue.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn read_greeting(base: &Uri, answer: Answer) -> Result<Looks, HttpError> {
    let body = answer?;
    reply::read_looks(&body).map_err(|expected| nonsense(base, &body, expected))
}

/// A reply may repeat the request in any encoding, so it is not quoted if the URL may hold a secret.
fn nonsense(base: &Uri, body: &[u8], expected: &'static str) -> HttpError {
    if address::may_hold_secret(base) {
        return HttpError::Nonsense { start: None, expected };
    }
    let start = String::from_utf8_lossy(body).trim().chars().take(LONGEST_QUOTE).collect();
    HttpError::Nonsense { start: Some(start), expected }
}
