//! Tracks whether a game is waiting, counting down, running, paused or over. Lone games and matches
//! both use it.

use std::time::Duration;

use super::animation::Animation;
use super::pacer::Pacer;

/// Keys are ignored for this long after a game ends, since they were meant for the game.
const KEY_GRACE_TIME: Duration = Duration::from_millis(500);
const COUNTDOWN_START: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The game waits for the key that starts it.
    Waiting,
    /// A countdown shows `number` until the time `until`.
    Counting {
        number: u8,
        until: Duration,
    },
    Running,
    Paused,
    Over {
        since: Duration,
    },
}

/// The phase of a game, with the timers of its steps and its animation.
#[derive(Clone, Debug)]
pub struct Clock {
    pub phase: Phase,
    pub pacer: Pacer,
    pub animation: Animation,
    /// Each number of a countdown is shown for this long.
    count_time: Duration,
}

impl Clock {
    pub fn new(phase: Phase, count_time: Duration) -> Self {
        Self { phase, pacer: Pacer::default(), animation: Animation::default(), count_time }
    }

    /// Returns when the next step, number of the countdown or frame of animation is due.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let next_number = match self.phase {
            Phase::Counting { until, .. } => Some(until),
            _ => None,
        };
        let deadlines = [self.pacer.next_tick(), next_number, self.animation.next_frame(now)];
        deadlines.into_iter().flatten().min()
    }

    /// Tells whether the game is running, or counting down to it.
    pub fn is_ticking(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Counting { .. })
    }

    pub fn is_running(&self) -> bool {
        self.phase == Phase::Running
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// Tells whether the game ended so recently that keys are still ignored.
    pub fn has_just_ended(&self, now: Duration) -> bool {
        matches!(self.phase, Phase::Over { since } if now < since + KEY_GRACE_TIME)
    }

    pub fn start_countdown(&mut self, now: Duration) {
        self.phase = Phase::Counting { number: COUNTDOWN_START, until: now + self.count_time };
    }

    /// Moves a countdown on to its next number when that is due. After the last, the game runs.
    pub fn advance_countdown(&mut self, now: Duration, interval: Duration) {
        let Phase::Counting { number, until } = self.phase else { return };
        if now < until {
            return;
        }
        if number == 1 {
            self.run(now, interval);
        } else {
            self.phase = Phase::Counting { number: number - 1, until: until + self.count_time };
        }
    }

    /// Lets the game run, with its next step one interval from now.
    pub fn run(&mut self, now: Duration, interval: Duration) {
        if !self.is_running() && !self.is_over() {
            self.phase = Phase::Running;
            self.pacer.start(now, interval);
        }
    }

    /// Stops the game. One that has not begun goes back to waiting.
    pub fn pause(&mut self, has_begun: bool) {
        self.phase = if has_begun { Phase::Paused } else { Phase::Waiting };
        self.animation = Animation::default();
        self.pacer.stop();
    }

    pub fn finish(&mut self, now: Duration) {
        self.phase = Phase::Over { since: now };
        self.pacer.stop();
    }
}
