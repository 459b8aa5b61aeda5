//! Makes the requests of one seat, one after the other, and decides what a failure means.
//!
//! A server that was running before us ends the run when it dies. A server that we started is
//! started again, and its crash counts as an error.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::client::Answer;
use super::error::HttpError;
use super::managed::ManagedServer;
use super::reply::{Looks, Move};
use super::server::Server;
use crate::bots::reply::{BotError, Call, Status};
use crate::failure::Failure;

/// One piece of work for the request thread.
#[derive(Debug)]
pub(super) enum Task {
    /// Start a server of our own if it is not running.
    Prepare,
    Request(Call, Vec<u8>),
}

/// What the request thread knows of its server.
#[derive(Debug)]
pub(super) struct Conversation {
    /// This is there if we start the server ourselves.
    pub managed: Option<Arc<ManagedServer>>,
    /// This is filled in when the server first answers.
    pub looks: Arc<OnceLock<Looks>>,
    /// This is `None` while a server of our own is not running.
    server: Option<Arc<Server>>,
    name: String,
    /// A server that is started again in the middle of a game is sent this `/start` first.
    start_of_game: Option<Vec<u8>>,
    /// This crash cost no move, and is counted when the game ends.
    uncounted_crash: Option<String>,
    has_failed_last_move: bool,
}

impl Conversation {
    pub fn with_running(server: &Arc<Server>, name: &str) -> Self {
        let looks = Arc::new(OnceLock::from(server.looks.clone()));
        Self { looks, server: Some(Arc::clone(server)), ..Self::new(name) }
    }

    pub fn with_managed(managed: ManagedServer, name: &str) -> Self {
        Self { managed: Some(Arc::new(managed)), ..Self::new(name) }
    }

    fn new(name: &str) -> Self {
        Self {
            managed: None,
            looks: Arc::default(),
            server: None,
            name: name.into(),
            start_of_game: None,
            uncounted_crash: None,
            has_failed_last_move: false,
        }
    }

    pub fn perform(&mut self, task: Task) -> Result<Status, Failure> {
        match task {
            Task::Prepare => self.running_server().map(|_| Status::Idle),
            Task::Request(Call::Start, body) => self.start_game(body),
            Task::Request(Call::Move, body) => self.ask_for_move(&body),
            Task::Request(Call::End, body) => self.end_game(&body),
        }
    }

    /// Gives the server, after starting it if it is our own and is not running.
    fn running_server(&mut self) -> Result<Arc<Server>, Failure> {
        self.note_crash(false);
        if let Some(server) = &self.server {
            return Ok(Arc::clone(server));
        }
        let managed = self.managed.as_ref().expect("only a server of our own can be missing");
        let has_run_before = self.looks.get().is_some();
        let server = match managed.start() {
            Ok(server) => Arc::new(server),
            Err(failure) if has_run_before => return Err(Failure::DeadBot(failure.to_string())),
            Err(failure) => return Err(failure),
        };
        self.looks.get_or_init(|| server.looks.clone());
        if let Some(body) = &self.start_of_game {
            let _ = server.post(Call::Start, body);
        }
        self.server = Some(Arc::clone(&server));
        Ok(server)
    }

    /// Looks whether a server of our own has crashed, and if so notes that.
    fn note_crash(&mut self, is_suspect: bool) {
        if let Some(crash) = self.take_crash(is_suspect) {
            self.uncounted_crash = Some(crash);
        }
    }

    fn take_crash(&mut self, is_suspect: bool) -> Option<String> {
        let crash = self.managed.as_ref()?.take_crash(is_suspect)?;
        self.server = None;
        Some(crash)
    }

    /// Sends the start or the end of a game. The reply is awaited and ignored.
    fn announce(&mut self, call: Call, body: &[u8]) -> Result<(), Failure> {
        let (answer, _) = self.running_server()?.post(call, body);
        fail_on_dead_proxy(&answer)?;
        self.note_crash(suggests_a_crash(&answer));
        Ok(())
    }

    fn start_game(&mut self, body: Vec<u8>) -> Result<Status, Failure> {
        self.has_failed_last_move = false;
        self.announce(Call::Start, &body)?;
        // A server that crashes on this request is not sent it again.
        if self.server.is_some() {
            self.start_of_game = Some(body);
        }
        Ok(Status::Idle)
    }

    fn ask_for_move(&mut self, body: &[u8]) -> Result<Status, Failure> {
        let server = self.running_server()?;
        let (answer, latency) = server.post(Call::Move, body);
        fail_on_dead_proxy(&answer)?;
        let is_suspect = suggests_a_crash(&answer);
        let reply = answer.and_then(|body| server.read_move(&body));
        self.has_failed_last_move = reply.is_err();
        Ok(match reply {
            Ok(Move { direction, shout }) => {
                Status::Moved { path: vec![direction], latency: Some(latency), shout }
            }
            Err(error) => match self.take_crash(is_suspect) {
                Some(crash) => Status::Failed(crash_error(crash)),
                None => Status::Failed(bad_reply_error(&error, latency)),
            },
        })
    }

    fn end_game(&mut self, body: &[u8]) -> Result<Status, Failure> {
        self.start_of_game = None;
        // A server that has crashed since the last move knows nothing of this game.
        self.note_crash(false);
        if self.server.is_some() {
            self.announce(Call::End, body)?;
        }
        if self.has_failed_last_move {
            self.deal_with_a_dead_server()?;
        }
        Ok(match self.uncounted_crash.take() {
            Some(crash) => Status::Failed(crash_error(crash)),
            None => Status::Idle,
        })
    }

    /// Greets the server again. If it does not answer, it would lose every later game. So one of
    /// our own is killed, to be started anew, and any other ends the run.
    fn deal_with_a_dead_server(&mut self) -> Result<(), Failure> {
        let Some(server) = &self.server else { return Ok(()) };
        let checked = server.check();
        fail_on_dead_proxy(&checked)?;
        let Err(error) = checked else { return Ok(()) };
        let Some(managed) = &self.managed else {
            return Err(Failure::DeadBot(format!(
                "the bot `{}` has stopped answering: asked with GET, it {error}",
                self.name
            )));
        };
        managed.kill();
        self.server = None;
        Ok(())
    }
}

/// Tells whether the connection broke, as it does when the server's process ends.
fn suggests_a_crash(answer: &Answer) -> bool {
    matches!(answer, Err(HttpError::Refused | HttpError::Unreachable { .. }))
}

/// Ends the run if a proxy has failed, so that no server is blamed for that.
fn fail_on_dead_proxy<T>(answer: &Result<T, HttpError>) -> Result<(), Failure> {
    match answer {
        Err(error @ HttpError::ProxyFailed { .. }) => {
            Err(Failure::failed(format_args!("a server {error}")))
        }
        _ => Ok(()),
    }
}

fn bad_reply_error(error: &HttpError, latency: Duration) -> BotError {
    BotError {
        detail: error.to_string(),
        consequence: Some("It repeats its last move"),
        missed_timeout: error.missed_timeout(),
        latency: Some(latency),
    }
}

fn crash_error(crash: String) -> BotError {
    BotError {
        detail: crash,
        consequence: Some("It is started again; --logs keeps what it printed"),
        missed_timeout: None,
        latency: None,
    }
}
