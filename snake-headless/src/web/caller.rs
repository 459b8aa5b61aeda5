//! A thread that makes requests, so that servers are asked together and no wait outlasts Ctrl-C.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::mishap::Mishap;
use crate::failure::Failure;

const GLANCE: Duration = Duration::from_millis(20);

/// The body of a reply with status 200.
pub type Answer = Result<Vec<u8>, Mishap>;
type Request = Box<dyn FnOnce() -> (Answer, Duration) + Send>;

/// Once it is dropped, the thread ends with its request.
#[derive(Debug)]
pub struct Caller {
    requests: Sender<Request>,
    answers: Receiver<(Answer, Duration)>,
    /// More than one only after a wait was cancelled.
    unanswered: u32,
}

impl Caller {
    pub fn spawn() -> Result<Self, Failure> {
        let ((requests, inbox), (outbox, answers)) = (mpsc::channel::<Request>(), mpsc::channel());
        let work = move || inbox.into_iter().try_for_each(|request| outbox.send(request()));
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

    /// The answer to the last request and how long it took, unless there is none to wait for or
    /// the wait is cancelled.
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
                Ok(answer) => (last, self.unanswered) = (Some(answer), self.unanswered - 1),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::failed("the HTTP client has crashed"));
                }
            }
        }
        Ok(last)
    }
}
