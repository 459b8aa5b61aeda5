//! Opens the client's connections, and holds them to the request's [`deadline`].
//!
//! This uses ureq's unstable interface. The stable one cannot go on waiting for a reply after a
//! suspension, nor tell a failure of the proxy from one of the server.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use ureq::Error;
use ureq::unversioned::transport::{
    Buffers, ConnectProxyConnector, ConnectionDetails, Connector, NextTimeout, RustlsConnector,
    TcpConnector, Transport,
};

use super::deadline;
use super::proxy::TunnelError;

#[derive(Debug)]
pub struct TimedConnector {
    tls: RustlsConnector,
    opened: Arc<AtomicUsize>,
}

impl TimedConnector {
    /// The connector adds one to `opened` for each connection that it opens.
    pub fn new(opened: Arc<AtomicUsize>) -> Self {
        Self { tls: RustlsConnector::default(), opened }
    }
}

impl Connector for TimedConnector {
    type Out = TimedConnection;

    fn connect(
        &self,
        details: &ConnectionDetails,
        _: Option<()>,
    ) -> Result<Option<TimedConnection>, Error> {
        let mut awaits_tunnel = details.config.proxy().is_some();
        let connected = deadline::wait(|left| {
            let details = with_timeout(details, left);
            awaits_tunnel = details.config.proxy().is_some();
            let tunnel = ConnectProxyConnector::default().connect(&details, None::<()>)?;
            awaits_tunnel = false;
            // Each of these steps passes on a connection that does not need it.
            let plain = TcpConnector::default().connect(&details, tunnel)?;
            self.tls.connect(&details, plain)
        });
        match connected {
            Ok(transport) => {
                self.opened.fetch_add(1, Ordering::Relaxed);
                Ok(transport.map(TimedConnection::new))
            }
            Err(error) if awaits_tunnel => Err(Error::Other(Box::new(TunnelError(error)))),
            Err(error) => Err(error),
        }
    }
}

fn with_timeout<'a>(details: &ConnectionDetails<'a>, left: Duration) -> ConnectionDetails<'a> {
    ConnectionDetails {
        now: (details.current_time)(),
        timeout: timeout_after(left),
        addrs: details.addrs.clone(),
        current_time: Arc::clone(&details.current_time),
        run_connector: Arc::clone(&details.run_connector),
        register_shutdown: Arc::clone(&details.register_shutdown),
        ..*details
    }
}

pub fn timeout_after(left: Duration) -> NextTimeout {
    NextTimeout { after: left.into(), ..NextTimeout::default() }
}

#[derive(Debug)]
pub struct TimedConnection {
    inner: Box<dyn Transport>,
    /// A request's head and body are collected here and sent together, which wakes the server once.
    unsent: Vec<u8>,
}

impl TimedConnection {
    fn new(inner: impl Transport) -> Self {
        Self { inner: Box::new(inner), unsent: Vec::new() }
    }

    fn flush(&mut self) -> Result<(), Error> {
        let capacity = self.inner.buffers().output().len();
        for piece in self.unsent.chunks(capacity) {
            self.inner.buffers().output()[..piece.len()].copy_from_slice(piece);
            self.inner.transmit_output(piece.len(), timeout_after(deadline::time_left()?))?;
        }
        self.unsent.clear();
        Ok(())
    }
}

impl Transport for TimedConnection {
    fn buffers(&mut self) -> &mut dyn Buffers {
        self.inner.buffers()
    }

    fn transmit_output(&mut self, amount: usize, _: NextTimeout) -> Result<(), Error> {
        self.unsent.extend_from_slice(&self.inner.buffers().output()[..amount]);
        Ok(())
    }

    fn await_input(&mut self, _: NextTimeout) -> Result<bool, Error> {
        self.flush()?;
        deadline::wait(|left| self.inner.await_input(timeout_after(left)))
    }

    /// Asks the system. ureq calls this before each use of a kept connection.
    fn is_open(&mut self) -> bool {
        self.inner.is_open()
    }

    fn is_tls(&self) -> bool {
        self.inner.is_tls()
    }
}
