//! Turns Ctrl-C, and every other signal that would end the program, into a flag. Long work looks at
//! the flag, so that it can keep its results and end its bots before it stops.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::thread;
use std::time::Duration;

use signal_hook::consts::signal::*;
use signal_hook::flag;

/// A shell reports a program that a signal ended with this plus the signal's number.
const SIGNAL_STATUS_BASE: u8 = 128;

/// `timeout` sends its signal to a process and then to its group. Signals this close count as one.
const ECHO_TIME: Duration = Duration::from_millis(20);

/// This holds the number of the last signal that came, or 0.
static LAST_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Every signal sets this, and [`is_repeated`] clears it once, after the first.
static HAS_NEW_SIGNAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a signal sets the flag and does not end the program.
pub fn catch() {
    // A signal that cannot be caught still ends the process, so errors are ignored.
    for signal in fatal_signals() {
        let _ = flag::register_usize(signal, Arc::clone(&LAST_SIGNAL), signal as usize);
        let _ = flag::register(signal, Arc::clone(&HAS_NEW_SIGNAL));
    }
    // Once its signal is caught, a limit on file size is a failed write like any other.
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
    without_ignored(&signals).unwrap_or(signals)
}

/// Leaves out the signals that were inherited as ignored, as under `nohup`. Only unsafe code can
/// ask the system which those are. But a shell inherits the same ones, and POSIX does not let it
/// trap them, so we ask a shell which signals it can trap.
#[cfg(unix)]
fn without_ignored(signals: &[c_int]) -> Option<Vec<c_int>> {
    const PRINT_TRAPPED: &str = r#"for n do trap "echo $n" $n && kill -$n $$; done"#;

    let mut shell = std::process::Command::new("/bin/sh");
    shell.env_clear().args(["-c", PRINT_TRAPPED, "sh"]).args(signals.iter().map(c_int::to_string));
    let output = shell.output().ok().filter(|output| output.status.success())?;
    let printed = str::from_utf8(&output.stdout).ok()?;
    printed.lines().map(|line| line.parse().ok()).collect()
}

/// Tells whether a signal has come.
pub fn is_raised() -> bool {
    LAST_SIGNAL.load(Ordering::Relaxed) != 0
}

/// Tells whether a second signal has come, which means that the user will not wait. Signals count
/// from the first call that finds one raised.
pub fn is_repeated() -> bool {
    static FORGET_THE_FIRST: Once = Once::new();

    if !is_raised() {
        return false;
    }
    FORGET_THE_FIRST.call_once(|| {
        thread::sleep(ECHO_TIME);
        HAS_NEW_SIGNAL.store(false, Ordering::Relaxed);
    });
    HAS_NEW_SIGNAL.load(Ordering::Relaxed)
}

/// Gives the exit status that stands for the signal that came.
pub fn exit_status() -> u8 {
    SIGNAL_STATUS_BASE + LAST_SIGNAL.load(Ordering::Relaxed) as u8
}
