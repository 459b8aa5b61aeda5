use std::sync::Arc;

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::arguments::refused;

const MOST: usize = 256;

/// The caller's thread, and any helpers.
#[derive(Clone)]
pub struct Threads {
    helpers: Option<Arc<ThreadPool>>,
    /// A forked process has the pool but not its threads, and would wait for them for ever.
    process: u32,
}

impl Threads {
    pub fn new(count: usize) -> PyResult<Self> {
        if !(1..=MOST).contains(&count) {
            return Err(refused(format_args!("threads: {count} is not accepted; use 1 to {MOST}")));
        }
        let pool = (count > 1).then(|| ThreadPoolBuilder::new().num_threads(count - 1).build());
        let helpers = pool.transpose().map_err(refused)?.map(Arc::new);
        Ok(Self { helpers, process: std::process::id() })
    }

    /// How many games each thread should take.
    pub fn share_of(&self, games: usize) -> usize {
        games.div_ceil(1 + self.helpers.as_ref().map_or(0, |pool| pool.current_num_threads()))
    }

    pub fn run<T: Send>(&self, mut parts: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        let Some(pool) = self.helpers.as_ref().filter(|_| self.process == std::process::id())
        else {
            return parts.for_each(work);
        };
        let (own, work) = (parts.next(), &work);
        pool.in_place_scope(|scope| {
            parts.for_each(|part| scope.spawn(move |_| work(part)));
            own.map(work);
        });
    }
}
