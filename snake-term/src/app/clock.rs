//! Where a game that is being played stands in time: waiting, counting down, running, or over.

use std::time::Duration;

use super::{Motion, Pacer};

/// For this long after a game ends, keys that were meant for the game are ignored.
const MASHING: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// For the key that starts it.
    Waiting,
    /// This number is shown until the next beat.
    Counting {
        beats: u8,
        next: Duration,
    },
    Running,
    Paused,
    Over {
        since: Duration,
    },
}

#[derive(Clone, Debug)]
pub struct Clock {
    pub phase: Phase,
    pub pacer: Pacer,
    pub motion: Motion,
    beat: Duration,
}

impl Clock {
    pub fn new(phase: Phase, beat: Duration) -> Self {
        Self { phase, pacer: Pacer::default(), motion: Motion::default(), beat }
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let beat = if let Phase::Counting { next, .. } = self.phase { Some(next) } else { None };
        [self.pacer.due(), beat, self.motion.next_frame(now)].into_iter().flatten().min()
    }

    pub fn is_ticking(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Counting { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub fn has_just_ended(&self, now: Duration) -> bool {
        matches!(self.phase, Phase::Over { since } if now < since + MASHING)
    }

    pub fn count_from_three(&mut self, now: Duration) {
        self.phase = Phase::Counting { beats: 3, next: now + self.beat };
    }

    /// Takes a beat that is due, and runs after the last.
    pub fn count_down(&mut self, now: Duration, interval: Duration) {
        match self.phase {
            Phase::Counting { next, .. } if now < next => {}
            Phase::Counting { beats: 1, .. } => self.run(now, interval),
            Phase::Counting { beats, next } => {
                self.phase = Phase::Counting { beats: beats - 1, next: next + self.beat }
            }
            _ => {}
        }
    }

    pub fn run(&mut self, now: Duration, interval: Duration) {
        if !matches!(self.phase, Phase::Running | Phase::Over { .. }) {
            self.phase = Phase::Running;
            self.pacer.start(now, interval);
        }
    }

    /// A game that has not begun goes back to waiting.
    pub fn pause(&mut self, has_begun: bool) {
        self.phase = if has_begun { Phase::Paused } else { Phase::Waiting };
        self.motion = Motion::default();
        self.pacer.stop();
    }

    pub fn finish(&mut self, now: Duration) {
        self.phase = Phase::Over { since: now };
        self.pacer.stop();
    }
}
