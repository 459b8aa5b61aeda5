//! Limits the time of a request, and measures it. Time while this process is suspended, as by
//! Ctrl-Z, is not counted, so a request simply goes on waiting afterwards.

use std::cell::Cell;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use ureq::{Error, Timeout};

use crate::failure::Failure;
use crate::system::clock;

/// The clock is read at least this often, so a much longer gap means that we were not running.
const TICK: Duration = Duration::from_millis(20);

static CLOCK: LazyLock<Mutex<Clock>> =
    LazyLock::new(|| Mutex::new(Clock { read_at: Instant::now(), running_time: Duration::ZERO }));

thread_local! {
    /// The running time at which this thread's request is late. A request never leaves its thread,
    /// and ureq has no other way to pass a value from a request to its connection.
    static DEADLINE: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

struct Clock {
    read_at: Instant,
    running_time: Duration,
}

/// Starts the thread that keeps reading the clock. Call this before the first request.
pub fn start_clock() -> Result<(), Failure> {
    static TICKER: LazyLock<std::io::Result<thread::JoinHandle<()>>> =
        LazyLock::new(|| thread::Builder::new().spawn(tick_for_ever));
    match &*TICKER {
        Ok(_) => Ok(()),
        Err(error) => Err(Failure::failed(format_args!("cannot start a thread: {error}"))),
    }
}

fn tick_for_ever() {
    loop {
        running_time();
        thread::sleep(TICK);
    }
}

/// Returns how long the clock has run, without the suspensions.
fn running_time() -> Duration {
    let mut clock = CLOCK.lock().unwrap_or_else(PoisonError::into_inner);
    let now = Instant::now();
    let gap = now - clock.read_at;
    clock.read_at = now;
    clock.running_time += if clock::was_suspended(TICK, gap) { TICK } else { gap };
    clock.running_time
}

/// Makes a request whose waits share the `allowed` time. Also returns the time that it took.
pub fn within<T>(allowed: Duration, request: impl FnOnce() -> T) -> (T, Duration) {
    let began = running_time();
    DEADLINE.set(began + allowed);
    let result = request();
    (result, running_time() - began)
}

/// Returns the time that this thread's request has left, or an error if it has none.
pub fn time_left() -> Result<Duration, Error> {
    let left = DEADLINE.get().saturating_sub(running_time());
    if left.is_zero() {
        return Err(Error::Timeout(Timeout::Global));
    }
    Ok(left)
}

/// Gives `step` the time that is left. The system's timeouts run on during a suspension, so a step
/// that times out early is run again. It must therefore send nothing of the request.
pub fn wait<T>(mut step: impl FnMut(Duration) -> Result<T, Error>) -> Result<T, Error> {
    loop {
        match step(time_left()?) {
            Err(Error::Timeout(_)) => {}
            result => return result,
        }
    }
}
