//! Ctrl-C and every other signal that would end the program, as a flag that long work looks at.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::thread;
use std::time::Duration;

use signal_hook::consts::signal::*;
use signal_hook::flag;

/// The number of the signal that came, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static IS_FRESH: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch_signals() {
    // Where one cannot be caught, it still ends the process.
    for signal in fatal_signals() {
        let _ = flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize);
        let _ = flag::register(signal, Arc::clone(&IS_FRESH));
    }
    // Once caught, a limit on file size is a failed write like any other. So is a closed pipe.
    #[cfg(unix)]
    let _ = flag::register(SIGXFSZ, Arc::default());
}

#[cfg(not(unix))]
fn fatal_signals() -> Vec<c_int> {
    vec![SIGINT, SIGTERM, SIGBREAK]
}

#[cfg(unix)]
fn fatal_signals() -> Vec<c_int> {
    let signals = [
        SIGHUP, SIGINT, SIGQUIT, SIGTRAP, SIGABRT, SIGUSR1, SIGUSR2, SIGALRM, SIGTERM, SIGXCPU,
        SIGVTALRM, SIGPROF, SIGSYS,
    ];
    let signals = signals.into_iter();
    #[cfg(target_os = "linux")]
    let signals = signals.chain([SIGIO, libc::SIGPWR]).chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    let signals: Vec<_> = signals.collect();
    not_ignored(&signals).unwrap_or(signals)
}

/// Leaves out those that were inherited as ignored, as under `nohup`. Only unsafe code can ask the
/// system, but a shell inherits the same, and POSIX does not let it trap them.
#[cfg(unix)]
fn not_ignored(signals: &[c_int]) -> Option<Vec<c_int>> {
    const PRINT_TRAPPED: &str = r#"for n do trap "echo $n" $n && kill -$n $$; done"#;

    let mut shell = std::process::Command::new("/bin/sh");
    shell.env_clear().args(["-c", PRINT_TRAPPED, "sh"]).args(signals.iter().map(c_int::to_string));
    let output = shell.output().ok().filter(|output| output.status.success())?;
    str::from_utf8(&output.stdout).ok()?.lines().map(|line| line.parse().ok()).collect()
}

pub fn is_raised() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Whether another signal came after this was first asked about one: the user will not wait.
pub fn is_repeated() -> bool {
    static FIRST: Once = Once::new();

    is_raised() && {
        FIRST.call_once(|| {
            // One signal may come twice, as `timeout` sends it to a process and to its group.
            thread::sleep(Duration::from_millis(20));
            IS_FRESH.store(false, Ordering::Relaxed);
        });
        IS_FRESH.load(Ordering::Relaxed)
    }
}

pub fn exit_status() -> u8 {
    128 + SIGNAL.load(Ordering::Relaxed) as u8
}
