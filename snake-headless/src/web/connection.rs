//! The client's connections, made cheaper for many small requests in a row.

use std::time::{Duration, Instant};
use std::{error, fmt};

use ureq::Error;
use ureq::unversioned::transport::{Buffers, ConnectionDetails, Connector, NextTimeout, Transport};

/// A connection that was in use this recently is taken to be open, without three calls to the system.
const FRESH: Duration = Duration::from_millis(10);

/// The server had closed a connection that we kept, so the request is worth making again.
#[derive(Debug)]
pub struct Stale;

impl fmt::Display for Stale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("it closed the connection")
    }
}

impl error::Error for Stale {}

#[derive(Debug)]
pub struct Thrifty;

impl<T: Transport> Connector<T> for Thrifty {
    type Out = Connection<T>;

    fn connect(&self, _: &ConnectionDetails, inner: Option<T>) -> Result<Option<Self::Out>, Error> {
        let (unsent, heard_at) = (Vec::new(), None);
        Ok(inner.map(|inner| Connection { inner, unsent, heard_at }))
    }
}

/// Sends a request's head and body in one piece, which wakes the server once.
#[derive(Debug)]
pub struct Connection<T> {
    inner: T,
    unsent: Vec<u8>,
    heard_at: Option<Instant>,
}

impl<T: Transport> Connection<T> {
    fn exchange(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        let began = Instant::now();
        let left = || match timeout.after.saturating_sub(began.elapsed()) {
            Duration::ZERO => Err(Error::Timeout(timeout.reason)),
            after => Ok(NextTimeout { after: after.into(), ..timeout }),
        };
        for piece in self.unsent.chunks(self.inner.buffers().output().len()) {
            self.inner.buffers().output()[..piece.len()].copy_from_slice(piece);
            self.inner.transmit_output(piece.len(), left()?)?;
        }
        self.unsent.clear();
        self.inner.await_input(left()?)
    }
}

impl<T: Transport> Transport for Connection<T> {
    fn buffers(&mut self) -> &mut dyn Buffers {
        self.inner.buffers()
    }

    fn transmit_output(&mut self, amount: usize, _: NextTimeout) -> Result<(), Error> {
        self.unsent.extend_from_slice(&self.inner.buffers().output()[..amount]);
        Ok(())
    }

    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        let is_reused = !self.unsent.is_empty() && self.heard_at.is_some();
        let heard = self.exchange(timeout);
        self.heard_at = Some(Instant::now());
        match heard {
            Ok(false) | Err(Error::Io(_)) if is_reused => Err(Error::Other(Box::new(Stale))),
            heard => heard,
        }
    }

    fn is_open(&mut self) -> bool {
        self.heard_at.is_some_and(|at| at.elapsed() < FRESH) || self.inner.is_open()
    }

    fn is_tls(&self) -> bool {
        self.inner.is_tls()
    }
}
