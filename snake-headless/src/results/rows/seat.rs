//! The row of one seat in one game of an arena.

use std::str::FromStr;
use std::time::Duration;

use snake_core::Stop;
use snake_core::arena::{Arena, Cause, FaultKind};

/// How a game ended for one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    /// It was alive when the game was called a draw.
    MaxSteps,
    Out(Cause),
}

impl Finish {
    pub const COUNT: usize = 2 + Cause::ALL.len();

    /// In a game that is played no further.
    pub fn of(arena: &Arena, seat: usize) -> Self {
        match arena.snake(seat).fate() {
            Some(fate) => Self::Out(fate.cause),
            None if arena.is_over() => Self::Won,
            None => Self::MaxSteps,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Won, Self::MaxSteps].into_iter().chain(Cause::ALL.iter().copied().map(Self::Out))
    }

    /// Below [`COUNT`](Self::COUNT).
    pub fn index(self) -> usize {
        match self {
            Self::Won => 0,
            Self::MaxSteps => 1,
            Self::Out(cause) => 2 + cause as usize,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::MaxSteps => Stop::MaxSteps.name(),
            Self::Out(cause) => cause.name(),
        }
    }
}

impl FromStr for Finish {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        super::named(Self::all(), Self::name, name)
    }
}

/// How an outside bot answered. Built-in bots are not timed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Replies {
    pub timeouts: u64,
    pub errors: u64,
    pub timed: u64,
    pub total_us: u64,
    pub slowest_us: u64,
}

impl Replies {
    pub fn add(&mut self, latency: Duration) {
        let micros = latency.as_micros() as u64;
        self.merge(&Self { timed: 1, total_us: micros, slowest_us: micros, ..Self::default() });
    }

    pub fn add_fault(&mut self, kind: FaultKind) {
        match kind {
            FaultKind::Timeout => self.timeouts += 1,
            _ => self.errors += 1,
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.timeouts = self.timeouts.saturating_add(other.timeouts);
        self.errors = self.errors.saturating_add(other.errors);
        self.timed = self.timed.saturating_add(other.timed);
        self.total_us = self.total_us.saturating_add(other.total_us);
        self.slowest_us = self.slowest_us.max(other.slowest_us);
    }

    pub fn faults(&self) -> u64 {
        self.timeouts.saturating_add(self.errors)
    }

    /// The mean and the greatest.
    pub fn latency_ms(&self) -> Option<[f64; 2]> {
        let micros = [self.total_us.checked_div(self.timed)?, self.slowest_us];
        Some(micros.map(|time| time as f64 / 1000.0))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SeatRow {
    /// The number of the game.
    pub seed: u64,
    pub seat: u8,
    pub seats: u8,
    /// Which of the bots given it is, and how many those are.
    pub entry: u8,
    pub entries: u8,
    pub end: Finish,
    pub by: Option<u8>,
    pub score: u64,
    /// Its due length.
    pub length: u32,
    /// The turn in which it went out, or else the last.
    pub steps: u64,
    pub replies: Replies,
}

impl SeatRow {
    pub fn new(seed: u64, arena: &Arena, seat: usize, entry: usize, entries: usize) -> Self {
        let snake = arena.snake(seat);
        Self {
            seed,
            seat: seat as u8,
            seats: arena.snakes().len() as u8,
            entry: entry as u8,
            entries: entries as u8,
            end: Finish::of(arena, seat),
            by: snake.fate().and_then(|fate| fate.by).map(|seat| seat as u8),
            score: snake.score(),
            length: snake.due_length(),
            steps: snake.fate().map_or(arena.turn(), |fate| fate.turn),
            replies: Replies::default(),
        }
    }

    /// Of two snakes in a game, the one with more of this finished ahead.
    pub fn endurance(&self) -> u64 {
        self.steps.saturating_add(u64::from(!matches!(self.end, Finish::Out(_))))
    }

    /// Whether it is the first bot's, and no win.
    pub fn is_a_miss(&self) -> bool {
        self.entry == 0 && self.end != Finish::Won
    }
}
