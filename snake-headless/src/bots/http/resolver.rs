//! Looks up a host's addresses, and remembers them. ureq would look them up for every request,
//! even on a kept connection, and each time on a new thread.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use ureq::Error;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::NextTimeout;

use super::connection::timeout_after;
use super::{address, deadline};

const LOOKUP_LASTS: Duration = Duration::from_secs(60);

/// Remembers a single lookup, since a client only ever connects to one server or to one proxy.
#[derive(Debug, Default)]
pub struct CachingResolver {
    last: Mutex<Option<Lookup>>,
}

#[derive(Debug)]
struct Lookup {
    made_at: Instant,
    addresses: ResolvedSocketAddrs,
}

impl Resolver for CachingResolver {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        _: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        let last = || self.last.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(lookup) = &*last()
            && lookup.made_at.elapsed() < LOOKUP_LASTS
        {
            return Ok(lookup.addresses.clone());
        }
        // Such a name is reserved never to exist, so no name server is asked.
        if address::is_in_domain(uri, "invalid") {
            return Err(Error::HostNotFound);
        }
        let look_up = |left| DefaultResolver::default().resolve(uri, config, timeout_after(left));
        let addresses = deadline::wait(look_up)?;
        *last() = Some(Lookup { made_at: Instant::now(), addresses: addresses.clone() });
        Ok(addresses)
    }
}
