//! Finds out, before any game, whether connections to a server can be kept open.
//!
//! A reply's headers do not tell. Some servers offer to keep a connection and then close it, so
//! that the next request is lost. Others serve nobody else for as long as it is open. The trial
//! uses `GET /`, which does no harm if it is lost or repeated.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use ureq::http::Uri;

use super::address;
use super::client::Client;
use crate::failure::Failure;

/// A second connection is taken to be held up by the first if its reply takes this much longer.
const HELD_UP: Duration = Duration::from_millis(500);

/// What a server does with a connection that is left open.
pub enum KeepAlive {
    /// The server serves several open connections. This is the client that has one.
    Works(Client),
    /// The server closes its connections, or gave no proof that it keeps them.
    Closes,
    /// The server serves one connection at a time.
    BlocksOthers,
}

/// Tests whether the server answers a second connection while the first is open, and then whether
/// the first can be used again.
///
/// The `first` client has just got a reply from `base`, which took `usual_time`. The `second` has
/// no connection yet. Each request times out after `allowed`.
pub fn try_out(
    first: Client,
    second: &Client,
    base: &Uri,
    usual_time: Duration,
    allowed: Duration,
) -> Result<KeepAlive, Failure> {
    let (sender, second_reply) = mpsc::channel();
    // The scope waits for the second request, so the server never replies to a closed connection.
    thread::scope(|scope| {
        thread::Builder::new()
            .spawn_scoped(scope, move || sender.send(second.get(base, allowed)).is_ok())
            .map_err(|error| Failure::failed(format_args!("cannot start a thread: {error}")))?;
        let Ok((second_answer, _)) = second_reply.recv_timeout(usual_time + HELD_UP) else {
            // Closing the first connection frees the server to answer the second.
            drop(first);
            return Ok(KeepAlive::BlocksOthers);
        };
        if second_answer.is_err() {
            return Ok(KeepAlive::Closes);
        }

        let opened_before = first.connections_opened();
        let (answer, _) = first.get(base, allowed);
        if answer.is_ok() && first.connections_opened() == opened_before {
            Ok(KeepAlive::Works(first))
        } else {
            Ok(KeepAlive::Closes)
        }
    })
}

/// Returns the lock at which requests to a server that blocks others take turns. All URLs with its
/// host and port share it. If they waited at the server instead, the wait would count against each
/// reply, and a short backlog would drop connections.
pub fn queue_for(base: &Uri) -> Arc<Mutex<()>> {
    static QUEUES: Mutex<BTreeMap<String, Arc<Mutex<()>>>> = Mutex::new(BTreeMap::new());
    let mut queues = QUEUES.lock().unwrap_or_else(PoisonError::into_inner);
    let queue = queues.entry(address::host_and_port(base).to_owned()).or_default();
    Arc::clone(queue)
}
