//! A thread that makes requests, so that servers are asked together and no wait outlasts Ctrl-C.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::client::Answer;
use super::mishap::Mishap;
use crate::failure::Failure;

/// A wait looks this often whether it has been cancelled.
const GLANCE: Duration = Duration::from_millis(20);

type Request = Box<dyn FnOnce() -> (Answer, Duration) + Send>;

/// Once a caller is dropped, its thread ends with the request that it is making.
#[derive(Debug)]
pub struct Caller {
    requests: Sender<Request>,
    answers: Receiver<(Answer, Duration)>,
    /// This is more than one only after a wait was cancelled.
    unanswered: u32,
}

impl Caller {
    pub fn spawn() -> Result<Self, Failure> {
        let (requests, inbox) = mpsc::channel::<Request>();
        let (outbox, answers) = mpsc::channel();
        let work = move || {
            for request in inbox {
                if outbox.send(request()).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(work).map_err(|error| {
            Failure::failed(format_args!("cannot start a thread: {error}; lower --jobs"))
        })?;
        Ok(Self { requests, answers, unanswered: 0 })
    }

    pub fn begin(&mut self, request: impl FnOnce() -> (Answer, Duration) + Send + 'static) {
        // If the thread is gone, `wait` says so.
        let _ = self.requests.send(Box::new(request));
        self.unanswered += 1;
    }

    /// Returns the answer to the last request and how long it took, unless there is none to wait
    /// for or the wait is cancelled. A failed proxy ends the run, so that no server is blamed for it.
    pub fn wait(
        &mut self,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Option<(Answer, Duration)>, Failure> {
        let mut last = None;
        while self.unanswered > 0 {
            if is_cancelled() {
                return Ok(None);
            }
            match self.answers.recv_timeout(GLANCE) {
                Ok(answer) => {
                    last = Some(answer);
                    self.unanswered -= 1;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::failed("the HTTP client has crashed"));
                }
            }
        }
        if let Some((Err(mishap @ Mishap::ProxyFailed { .. }), _)) = &last {
            return Err(Failure::failed(format_args!("a server {mishap}")));
        }
        Ok(last)
    }
}
