use std::time::Duration;

/// When steps come faster than this, several share a frame.
pub const FRAME: Duration = Duration::from_millis(16);
const SLOWEST: i32 = -3;
const FASTEST: i32 = 12;

/// Tells when the next steps are due. Deadlines are absolute, so the pace does not drift.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    due: Option<Duration>,
    /// The game runs at two to this power times its own speed.
    doublings: i32,
}

impl Pacer {
    pub fn at(doublings: i32) -> Self {
        Self { due: None, doublings: doublings.clamp(SLOWEST, FASTEST) }
    }

    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    pub fn start(&mut self, now: Duration, interval: Duration) {
        self.due = Some(now + self.period(interval));
    }

    pub fn stop(&mut self) {
        self.due = None;
    }

    pub fn change_speed(&mut self, doublings: i32, now: Duration, interval: Duration) {
        self.doublings = (self.doublings + doublings).clamp(SLOWEST, FASTEST);
        self.due = self.due.map(|due| due.min(now + self.period(interval)));
    }

    /// Sets the speed from the next step on.
    pub fn set_speed(&mut self, doublings: i32) {
        self.doublings = doublings.clamp(SLOWEST, FASTEST);
    }

    pub fn is_sped_up(&self) -> bool {
        self.doublings > 0
    }

    /// Such as `x4` or `x1/2`, unless it is the game's own speed.
    pub fn label(&self) -> Option<String> {
        let factor = 1 << self.doublings.abs();
        (self.doublings != 0)
            .then(|| format!("x{}{factor}", if self.doublings < 0 { "1/" } else { "" }))
    }

    /// How many steps to take now. After any, call [`advance`](Self::advance).
    pub fn steps_due(&self, now: Duration, interval: Duration) -> u32 {
        if self.due.is_some_and(|due| due <= now) { self.steps_a_tick(interval) } else { 0 }
    }

    pub fn advance(&mut self, now: Duration, interval: Duration) {
        let period = self.period(interval);
        // After a stall the pace starts anew: a burst of steps would be unfair.
        let tolerance = (period / 2).max(FRAME);
        self.due = self.due.map(|due| if now > due + tolerance { now } else { due } + period);
    }

    pub fn one_step(&self, interval: Duration) -> Duration {
        interval * (1 << (-self.doublings).max(0)) / (1 << self.doublings.max(0))
    }

    fn steps_a_tick(&self, interval: Duration) -> u32 {
        let fitting = FRAME.div_duration_f64(self.one_step(interval)).ceil() as u32;
        fitting.clamp(1, 1 << self.doublings.max(0))
    }

    fn period(&self, interval: Duration) -> Duration {
        self.one_step(interval) * self.steps_a_tick(interval)
    }
}
