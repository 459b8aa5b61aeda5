//! Makes one seat's requests to a server. They run on a thread of their own, so that all servers
//! are asked together and no wait outlasts Ctrl-C.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use super::conversation::{Conversation, Task};
use super::managed::ManagedServer;
use super::reply::Looks;
use super::server::Server;
use crate::bots::process::Program;
use crate::bots::reply::{Call, Status};
use crate::failure::Failure;
use crate::options::OutsideOptions;

/// Says where the instances of a bot get their server.
#[derive(Debug)]
pub enum ServerSource {
    /// The server was running before us, and all instances share it.
    Running(Arc<Server>),
    /// Each instance starts a server of its own with this program.
    Managed(Arc<Program>, OutsideOptions),
}

impl ServerSource {
    /// Greets the server at this URL.
    pub fn running(url: &str, options: &OutsideOptions) -> Result<Self, Failure> {
        Ok(Self::Running(Arc::new(Server::connect(url, options)?)))
    }

    /// Reads the command of a server, and does not start it yet.
    pub fn managed(command: &str, options: &OutsideOptions) -> Result<Self, Failure> {
        let program = Program::new("--bot-server", command, options)?;
        Ok(Self::Managed(Arc::new(program), options.clone()))
    }
}

/// One worker thread's instance of a server.
#[derive(Debug)]
pub struct ServerBot {
    managed: Option<Arc<ManagedServer>>,
    looks: Arc<OnceLock<Looks>>,
    /// This moves to the thread when that starts, with the first task.
    conversation: Option<Conversation>,
    thread: Option<RequestThread>,
}

/// Once these channels are dropped, the thread ends with the request that it is making.
#[derive(Debug)]
struct RequestThread {
    tasks: Sender<Task>,
    statuses: Receiver<Result<Status, Failure>>,
}

impl ServerBot {
    /// `name` is the bot's name in messages.
    pub(in crate::bots) fn new(source: &ServerSource, name: &str) -> Self {
        let conversation = match source {
            ServerSource::Running(server) => Conversation::with_running(server, name),
            ServerSource::Managed(program, options) => {
                Conversation::with_managed(ManagedServer::new(program, options), name)
            }
        };
        Self {
            managed: conversation.managed.clone(),
            looks: Arc::clone(&conversation.looks),
            conversation: Some(conversation),
            thread: None,
        }
    }

    /// Starts a server of our own if it is not running.
    pub(in crate::bots) fn prepare(&mut self) -> Result<Status, Failure> {
        if self.managed.is_none() {
            return Ok(Status::Idle);
        }
        self.begin(Task::Prepare)
    }

    pub(in crate::bots) fn send(&mut self, call: Call, body: Vec<u8>) -> Result<Status, Failure> {
        self.begin(Task::Request(call, body))
    }

    fn begin(&mut self, task: Task) -> Result<Status, Failure> {
        if let Some(conversation) = self.conversation.take() {
            self.thread = Some(RequestThread::spawn(conversation)?);
        }
        if let Some(thread) = &self.thread {
            // If the thread is gone, `poll` says so.
            let _ = thread.tasks.send(task);
        }
        Ok(Status::Busy)
    }

    /// Waits for the last task, for no longer than `patience`.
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

    pub(in crate::bots) fn looks(&self) -> Option<Looks> {
        self.looks.get().cloned()
    }

    pub(in crate::bots) fn take_log(&self) -> Option<Vec<u8>> {
        self.managed.as_ref()?.take_log()
    }
}

impl Drop for ServerBot {
    fn drop(&mut self) {
        if let Some(managed) = &self.managed {
            managed.close();
        }
    }
}

impl RequestThread {
    fn spawn(mut conversation: Conversation) -> Result<Self, Failure> {
        let (tasks, inbox) = mpsc::channel();
        let (outbox, statuses) = mpsc::channel();
        let work = move || {
            for task in inbox {
                if outbox.send(conversation.perform(task)).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(work).map_err(|error| {
            Failure::failed(format_args!("cannot start a thread: {error}; lower --jobs"))
        })?;
        Ok(Self { tasks, statuses })
    }
}
