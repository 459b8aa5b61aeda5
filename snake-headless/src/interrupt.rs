//! Ctrl-C and its kin, as a flag that long work looks at.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};

/// The number of the signal that came, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn catch_signals() {
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    // Where one cannot be caught, it still ends the process.
    for signal in signals {
        let _ = signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize);
    }
    // Once caught, a limit on file size is a failed write like any other.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

pub fn is_raised() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

pub fn exit_status() -> u8 {
    128 + SIGNAL.load(Ordering::Relaxed) as u8
}
