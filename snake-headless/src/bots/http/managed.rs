//! Starts, watches and ends one instance of a `--bot-server`.
//!
//! The worker thread owns the instance and ends it. The request thread starts it, since a start can
//! take long and the worker must be able to give up on it.

use std::collections::BTreeSet;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::server::Server;
use crate::bots::process::{Log, Process, Program};
use crate::failure::Failure;
use crate::options::OutsideOptions;
use crate::system::tell;

/// A server gets this long to answer `GET /`, which is enough for `go run` to compile it.
const STARTUP_TIME: Duration = Duration::from_secs(60);
/// After this long, the user is told what we are waiting for.
const SILENT_STARTUP_TIME: Duration = Duration::from_secs(10);
const STARTUP_POLL_INTERVAL: Duration = Duration::from_millis(10);
const GREETING_INTERVAL: Duration = Duration::from_millis(200);

/// When a server cannot start, this many of its last lines are shown. Many languages print the cause
/// above a long stack trace.
const LINES_SHOWN: usize = 200;

/// One worker thread's instance of a server that we start.
#[derive(Debug)]
pub(super) struct ManagedServer {
    program: Arc<Program>,
    options: OutsideOptions,
    log: Log,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    process: Option<Process>,
    /// The run is over, so no process may start any more.
    is_closed: bool,
}

impl ManagedServer {
    pub fn new(program: &Arc<Program>, options: &OutsideOptions) -> Self {
        Self {
            program: Arc::clone(program),
            options: options.clone(),
            log: Log::default(),
            state: Mutex::default(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts a new process on a free port, and waits until it answers `GET /`.
    pub fn start(&self) -> Result<Server, Failure> {
        let port = free_port().map_err(|error| self.program.cannot_start(error))?;
        {
            let mut state = self.state();
            if state.is_closed {
                return Err(self.program.cannot_start("the run is over"));
            }
            state.process = Some(Process::start_server(&self.program, port, &self.log)?);
        }
        self.wait_until_it_answers(port).map_err(|why| {
            self.kill();
            for line in self.log.last_lines(LINES_SHOWN) {
                tell(line);
            }
            self.program.cannot_start(why)
        })
    }

    fn wait_until_it_answers(&self, port: u16) -> Result<Server, String> {
        let started_at = Instant::now();
        let is_limited = self.options.time_limit(STARTUP_TIME).is_some();
        let mut has_told = false;
        loop {
            let problem = match listening_address(port) {
                None => format!(
                    "it does not listen on port {port}; let it read the variable PORT, or write \
                     {{port}} in its command"
                ),
                // A server may listen before it is ready, so a failed greeting is tried again.
                Some(address) => match Server::connect(&format!("http://{address}"), &self.options)
                {
                    Ok(server) => return Ok(server),
                    Err(failure) => {
                        thread::sleep(GREETING_INTERVAL);
                        failure.to_string()
                    }
                },
            };
            if let Some(status) = self.exit_status()? {
                return Err(format!("it ended ({status}) before it answered on port {port}"));
            }
            if started_at.elapsed() > STARTUP_TIME && is_limited {
                return Err(format!("after {} s, {problem}", STARTUP_TIME.as_secs()));
            }
            if started_at.elapsed() > SILENT_STARTUP_TIME && !has_told {
                has_told = true;
                tell(format_args!("Still waiting for a --bot-server: {problem}"));
            }
            thread::sleep(STARTUP_POLL_INTERVAL);
        }
    }

    /// Tells how the process exited, if it has. It fails once the run has ended the process.
    fn exit_status(&self) -> Result<Option<ExitStatus>, String> {
        match &mut self.state().process {
            Some(process) => Ok(process.exit_status()),
            None => Err("the run is over".into()),
        }
    }

    /// If the process has crashed, this clears it away and says so. After a request has failed,
    /// `is_suspect` gives the process a moment in which to finish its exit.
    pub fn take_crash(&self, is_suspect: bool) -> Option<String> {
        let status = {
            let mut state = self.state();
            let process = state.process.as_mut()?;
            if is_suspect { process.wait_briefly_for_exit() } else { process.exit_status() }?
        };
        self.kill();
        Some(format!("crashed ({status})"))
    }

    /// Ends the process and its children at once, and waits for the rest of their output.
    pub fn kill(&self) {
        let process = self.state().process.take();
        if let Some(mut process) = process {
            process.kill();
        }
    }

    /// Ends the process for good, with its grace.
    pub fn close(&self) {
        let mut state = self.state();
        state.is_closed = true;
        state.process = None;
    }

    /// Gives the output since the last call if logs are kept, and otherwise discards it.
    pub fn take_log(&self) -> Option<Vec<u8>> {
        if !self.options.keeps_logs {
            self.log.take();
            return None;
        }
        if let Some(process) = &mut self.state().process {
            // What the server says of the end belongs in this game's log.
            process.wait_until_idle();
        }
        Some(self.log.take())
    }
}

/// Finds a port on which nothing listens. The system may offer the same one again before a server
/// has taken it, so the most recent ones are not used twice.
fn free_port() -> io::Result<u16> {
    const PORTS_REMEMBERED: usize = 4096;
    static GIVEN_OUT: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());

    let mut given_out = GIVEN_OUT.lock().unwrap_or_else(PoisonError::into_inner);
    if given_out.len() == PORTS_REMEMBERED {
        given_out.clear();
    }
    loop {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        if given_out.insert(port) {
            return Ok(port);
        }
    }
}

/// Finds where something listens on this port. A server that binds `localhost` may have only IPv6.
fn listening_address(port: u16) -> Option<SocketAddr> {
    let hosts = [IpAddr::from(Ipv4Addr::LOCALHOST), IpAddr::from(Ipv6Addr::LOCALHOST)];
    hosts.into_iter().map(|host| SocketAddr::new(host, port)).find(|&address| {
        // While nothing listens, a connection can get the same port as its source and meet itself.
        let connection = TcpStream::connect_timeout(&address, STARTUP_POLL_INTERVAL);
        connection.and_then(|stream| stream.local_addr()).is_ok_and(|source| source != address)
    })
}
