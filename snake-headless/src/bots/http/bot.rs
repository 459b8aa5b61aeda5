//! Makes one seat's requests to a server. They run on a thread of their own, so that all servers
//! are asked together and no wait outlasts Ctrl-C.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::error::HttpError;
use super::server::Server;
use crate::bots::reply::{BotError, Call, Status};
use crate::failure::Failure;

/// One worker thread's instance of a server.
#[derive(Debug)]
pub struct ServerBot {
    server: Arc<Server>,
    /// This is the bot's name in messages.
    name: String,
    thread: Option<RequestThread>,
}

/// Once these channels are dropped, the thread ends with the request that it is making.
#[derive(Debug)]
struct RequestThread {
    requests: Sender<(Call, Vec<u8>)>,
    statuses: Receiver<Result<Status, Failure>>,
}

impl ServerBot {
    /// The thread starts only with the first request.
    pub(in crate::bots) fn new(server: &Arc<Server>, name: &str) -> Self {
        Self { server: Arc::clone(server), name: name.into(), thread: None }
    }

    pub(in crate::bots) fn send(&mut self, call: Call, body: Vec<u8>) -> Result<Status, Failure> {
        let thread = match &self.thread {
            Some(thread) => thread,
            None => self.thread.insert(self.spawn()?),
        };
        // If the thread is gone, `poll` says so.
        let _ = thread.requests.send((call, body));
        Ok(Status::Busy)
    }

    /// Waits for the reply to the last request, for no longer than `patience`.
    pub(in crate::bots) fn poll(&mut self, patience: Duration) -> Result<Status, Failure> {
        let Some(thread) = &self.thread else { return Ok(Status::Idle) };
        match thread.statuses.recv_timeout(patience) {
            Ok(status) => status,
            Err(RecvTimeoutError::Timeout) => Ok(Status::Busy),
            Err(RecvTimeoutError::Disconnected) => {
                Err(Failure::failed("the HTTP client has crashed"))
            }
        }
    }

    fn spawn(&self) -> Result<RequestThread, Failure> {
        let (requests, inbox) = mpsc::channel::<(Call, Vec<u8>)>();
        let (outbox, statuses) = mpsc::channel();
        let mut conversation = Conversation {
            server: Arc::clone(&self.server),
            name: self.name.clone(),
            has_failed_last_move: false,
        };
        let work = move || {
            for (call, body) in inbox {
                if outbox.send(conversation.request(call, &body)).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(work).map_err(|error| {
            Failure::failed(format_args!("cannot start a thread: {error}; lower --jobs"))
        })?;
        Ok(RequestThread { requests, statuses })
    }
}

/// What the request thread knows of its server.
struct Conversation {
    server: Arc<Server>,
    name: String,
    has_failed_last_move: bool,
}

impl Conversation {
    /// Makes one request. The replies to the start and the end of a game are awaited and ignored.
    fn request(&mut self, call: Call, body: &[u8]) -> Result<Status, Failure> {
        let (answer, latency) = self.server.post(call, body);
        if let Err(error) = &answer {
            fail_on_dead_proxy(error)?;
        }
        match call {
            Call::Start => self.has_failed_last_move = false,
            Call::Move => {
                let reply = answer.and_then(|body| self.server.read_move(&body));
                self.has_failed_last_move = reply.is_err();
                return Ok(match reply {
                    Ok(direction) => {
                        Status::Moved { path: vec![direction], latency: Some(latency) }
                    }
                    Err(error) => Status::Failed(bot_error(&error, latency)),
                });
            }
            Call::End if self.has_failed_last_move => self.fail_if_dead()?,
            Call::End => {}
        }
        Ok(Status::Idle)
    }

    /// Ends the run if the server has died, since it would lose every later game.
    fn fail_if_dead(&self) -> Result<(), Failure> {
        let Err(error) = self.server.check() else { return Ok(()) };
        fail_on_dead_proxy(&error)?;
        Err(Failure::DeadBot(format!(
            "the bot `{}` has stopped answering: asked with GET, it {error}",
            self.name
        )))
    }
}

/// Ends the run if a proxy has failed, so that no server is blamed for that.
fn fail_on_dead_proxy(error: &HttpError) -> Result<(), Failure> {
    if matches!(error, HttpError::ProxyFailed { .. }) {
        return Err(Failure::failed(format_args!("a server {error}")));
    }
    Ok(())
}

fn bot_error(error: &HttpError, latency: Duration) -> BotError {
    BotError {
        detail: error.to_string(),
        consequence: Some("It repeats its last move"),
        missed_timeout: error.missed_timeout(),
        latency: Some(latency),
    }
}
