//! Time as it counts against a bot: not while the run is suspended, and in a crowd of our own
//! making only by the share of a core that the bot can have had.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

/// A wait that overran by this much was not running.
const LAPSE: Duration = Duration::from_millis(50);

pub static CORES: LazyLock<u32> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get) as u32);
static JOBS: AtomicU32 = AtomicU32::new(0);

/// One of the crowd, for as long as it lives.
pub struct Job(());

impl Job {
    pub fn begin() -> Self {
        JOBS.fetch_add(1, Ordering::Relaxed);
        Self(())
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        JOBS.fetch_sub(1, Ordering::Relaxed);
    }
}

pub fn has_lapsed(planned: Duration, taken: Duration) -> bool {
    taken > planned.saturating_add(LAPSE)
}

/// How much of a short wait counts. A bot that sleeps loses nothing to a crowd.
pub fn charge(planned: Duration, taken: Duration, is_asleep: impl FnOnce() -> bool) -> Duration {
    let jobs = JOBS.load(Ordering::Relaxed);
    if has_lapsed(planned, taken) {
        Duration::ZERO
    } else if jobs <= *CORES || is_asleep() {
        taken
    } else {
        taken * *CORES / jobs
    }
}

/// Where Linux tells of the calling thread.
pub fn this_thread() -> PathBuf {
    fs::canonicalize("/proc/thread-self").unwrap_or_default()
}

/// Whether a thread has no use for a core. Only Linux tells.
pub fn is_thread_asleep(thread: &Path) -> bool {
    fs::read_to_string(thread.join("stat")).is_ok_and(|stat| {
        stat.rsplit_once(") ").is_some_and(|(_, state)| !state.starts_with(['R', 'D']))
    })
}

/// The same of all threads of a process, and of its descendants.
pub fn is_process_asleep(id: &str) -> bool {
    fs::read_dir(format!("/proc/{id}/task")).is_ok_and(|threads| {
        threads.flatten().map(|thread| thread.path()).all(|thread| {
            is_thread_asleep(&thread)
                && fs::read_to_string(thread.join("children"))
                    .is_ok_and(|ids| ids.split_whitespace().all(is_process_asleep))
        })
    })
}
