//! Shares the work of a batch among threads.

use std::sync::Arc;

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::arguments::value_error;

const MAX_THREADS: usize = 256;

/// The caller's thread, and a pool with any others.
#[derive(Clone)]
pub struct Threads {
    pool: Option<Arc<ThreadPool>>,
    /// The pool was made in this process.
    process_id: u32,
}

impl Threads {
    /// Starts the threads. The caller's own thread is one of `count`.
    pub fn new(count: usize) -> PyResult<Self> {
        if !(1..=MAX_THREADS).contains(&count) {
            return Err(value_error(format_args!(
                "threads: {count} is not accepted; use 1 to {MAX_THREADS}"
            )));
        }
        let mut pool = None;
        if count > 1 {
            let builder = ThreadPoolBuilder::new().num_threads(count - 1);
            pool = Some(Arc::new(builder.build().map_err(value_error)?));
        }
        Ok(Self { pool, process_id: std::process::id() })
    }

    /// Tells how many of these games each thread should take.
    pub fn games_per_thread(&self, games: usize) -> usize {
        let pool_threads = self.pool.as_ref().map_or(0, |pool| pool.current_num_threads());
        games.div_ceil(1 + pool_threads)
    }

    /// Tells how many threads get any of these games.
    pub fn at_work(&self, games: usize) -> usize {
        games.div_ceil(self.games_per_thread(games))
    }

    /// Calls `work` with each part, and waits until all are done.
    pub fn run<T: Send>(&self, mut parts: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        let Some(pool) = self.usable_pool() else {
            for part in parts {
                work(part);
            }
            return;
        };
        let work = &work;
        let own_part = parts.next();
        pool.in_place_scope(|scope| {
            for part in parts {
                scope.spawn(move |_| work(part));
            }
            if let Some(part) = own_part {
                work(part);
            }
        });
    }

    /// Returns the pool, except in a forked process. That has a copy of the pool but none of its
    /// threads, and would wait for them for ever.
    fn usable_pool(&self) -> Option<&ThreadPool> {
        self.pool.as_deref().filter(|_| self.process_id == std::process::id())
    }
}
