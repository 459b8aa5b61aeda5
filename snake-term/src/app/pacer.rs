//! Decides when the steps of a game or a replay are taken, at its own speed or a multiple of it.
//!
//! The `interval` that the methods take is the time between steps at the game's own speed. A tick
//! is a moment at which steps are taken. It has several steps if they are faster than frames.

use std::time::Duration;

/// The screen is redrawn at most about this often.
pub const FRAME: Duration = Duration::from_millis(16);
const MIN_DOUBLINGS: i32 = -3;
const MAX_DOUBLINGS: i32 = 12;

/// A timer for steps. Its deadlines are absolute, so a late tick does not make the pace drift.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    /// This is `None` while the pacer is stopped.
    next_tick: Option<Duration>,
    /// The game's own speed is doubled this many times. A negative number halves it.
    doublings: i32,
}

impl Pacer {
    pub fn next_tick(&self) -> Option<Duration> {
        self.next_tick
    }

    pub fn start(&mut self, now: Duration, interval: Duration) {
        self.next_tick = Some(now + self.tick_time(interval));
    }

    pub fn stop(&mut self) {
        self.next_tick = None;
    }

    pub fn doublings(&self) -> i32 {
        self.doublings
    }

    /// Sets the speed from the next tick on.
    pub fn set_doublings(&mut self, doublings: i32) {
        self.doublings = doublings.clamp(MIN_DOUBLINGS, MAX_DOUBLINGS);
    }

    /// Doubles the speed `change` times. A higher speed may bring the next tick forward.
    pub fn change_speed(&mut self, change: i32, now: Duration, interval: Duration) {
        self.set_doublings(self.doublings + change);
        if let Some(next_tick) = self.next_tick {
            self.next_tick = Some(next_tick.min(now + self.tick_time(interval)));
        }
    }

    pub fn is_sped_up(&self) -> bool {
        self.doublings > 0
    }

    /// Returns the speed as a label such as `x4` or `x1/2`, unless it is the game's own speed.
    pub fn label(&self) -> Option<String> {
        match self.doublings {
            0 => None,
            1.. => Some(format!("x{}", self.speed_up())),
            _ => Some(format!("x1/{}", self.slow_down())),
        }
    }

    /// Returns how many steps to take now. After taking any, call [`advance`](Self::advance).
    pub fn steps_due(&self, now: Duration, interval: Duration) -> u32 {
        let is_due = self.next_tick.is_some_and(|next_tick| next_tick <= now);
        if is_due { self.steps_per_tick(interval) } else { 0 }
    }

    /// Schedules the tick after the one that was due.
    pub fn advance(&mut self, now: Duration, interval: Duration) {
        let Some(was_due) = self.next_tick else { return };
        let tick_time = self.tick_time(interval);
        let tolerance = (tick_time / 2).max(FRAME);
        // After a stall the pace starts again from now, since a burst of steps would be unfair.
        let has_stalled = now > was_due + tolerance;
        let last_tick = if has_stalled { now } else { was_due };
        self.next_tick = Some(last_tick + tick_time);
    }

    /// Returns the time that one step takes at the current speed.
    pub fn step_time(&self, interval: Duration) -> Duration {
        interval * self.slow_down() / self.speed_up()
    }

    fn tick_time(&self, interval: Duration) -> Duration {
        self.step_time(interval) * self.steps_per_tick(interval)
    }

    /// Returns how many steps fill a frame. Only a game that is sped up takes several at once.
    fn steps_per_tick(&self, interval: Duration) -> u32 {
        let steps_per_frame = FRAME.div_duration_f64(self.step_time(interval)).ceil() as u32;
        steps_per_frame.clamp(1, self.speed_up())
    }

    /// Returns how many times faster than its own speed the game runs, which is at least 1.
    fn speed_up(&self) -> u32 {
        2_u32.pow(self.doublings.max(0).unsigned_abs())
    }

    /// Returns how many times slower than its own speed the game runs, which is at least 1.
    fn slow_down(&self) -> u32 {
        2_u32.pow(self.doublings.min(0).unsigned_abs())
    }
}
