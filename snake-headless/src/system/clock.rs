//! Measures a bot's thinking time. Time while the run is suspended is not counted. With more jobs
//! than cores, time is scaled down, so that our own load causes no timeout.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

/// If a wait takes this much longer than planned, we take it that the run was suspended.
const LONGEST_OVERRUN: Duration = Duration::from_millis(50);

pub static CORES: LazyLock<u32> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get) as u32);

/// This counts the living [`Load`]s.
static LOAD: AtomicU32 = AtomicU32::new(0);

/// Counts one job or bot among those that compete for the cores, until it is dropped.
#[derive(Debug)]
pub struct Load(());

impl Load {
    pub fn add() -> Self {
        LOAD.fetch_add(1, Ordering::Relaxed);
        Self(())
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        LOAD.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Tells whether a wait took so much longer than planned that the run must have been suspended.
pub fn was_suspended(planned: Duration, taken: Duration) -> bool {
    taken > planned.saturating_add(LONGEST_OVERRUN)
}

/// Tells how much of a short wait counts against a bot. A bot that sleeps has no use for a core, so
/// our load does not excuse it.
pub fn time_that_counts(
    planned: Duration,
    taken: Duration,
    is_asleep: impl FnOnce() -> bool,
) -> Duration {
    let load = LOAD.load(Ordering::Relaxed);
    if was_suspended(planned, taken) {
        Duration::ZERO
    } else if load <= *CORES || is_asleep() {
        taken
    } else {
        taken * *CORES / load
    }
}

/// Gives the folder under `/proc` in which Linux describes the calling thread.
pub fn folder_of_this_thread() -> PathBuf {
    fs::canonicalize("/proc/thread-self").unwrap_or_default()
}

/// Tells whether the thread with this folder under `/proc` has no use for a core. On systems other
/// than Linux the answer is always no.
pub fn is_thread_asleep(folder: &Path) -> bool {
    let Ok(stat) = fs::read_to_string(folder.join("stat")) else { return false };
    // The state follows the name, which is in brackets. R is running, and D is waiting for a disk.
    stat.rsplit_once(") ").is_some_and(|(_, state)| !state.starts_with(['R', 'D']))
}

/// Tells whether all threads of the process with this id are asleep, and those of its descendants.
pub fn is_process_asleep(id: &str) -> bool {
    let Ok(threads) = fs::read_dir(format!("/proc/{id}/task")) else { return false };
    threads.flatten().all(|thread| {
        let folder = thread.path();
        is_thread_asleep(&folder) && are_children_asleep(&folder)
    })
}

fn are_children_asleep(thread_folder: &Path) -> bool {
    let ids = fs::read_to_string(thread_folder.join("children"));
    ids.is_ok_and(|ids| ids.split_whitespace().all(is_process_asleep))
}
