//! Counts the faults of an outside bot, and sums up how long its replies took.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::arena::FaultKind;

const MICROS_PER_MILLI: f64 = 1000.0;

/// How an outside bot answered, in one game or in many. Built-in bots are not timed.
///
/// Each field is a column of an arena's row, under the same name and in the same order.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(expecting = "a row")]
pub struct Replies {
    pub timeouts: u64,
    pub errors: u64,
    /// This many replies were timed.
    pub latency_count: u64,
    pub latency_sum_us: u64,
    pub latency_max_us: u64,
}

/// The time that a bot took for a reply, in milliseconds.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Latency {
    pub mean: f64,
    pub max: f64,
}

impl Replies {
    /// Adds one timed reply.
    pub fn add(&mut self, latency: Duration) {
        let micros = latency.as_micros() as u64;
        let reply = Self {
            latency_count: 1,
            latency_sum_us: micros,
            latency_max_us: micros,
            ..Self::default()
        };
        self.merge(&reply);
    }

    pub fn add_fault(&mut self, kind: FaultKind) {
        match kind {
            FaultKind::Timeout => self.timeouts += 1,
            FaultKind::Error => self.errors += 1,
        }
    }

    /// Adds the replies of another game. The sums saturate, since a file may hold any numbers.
    pub fn merge(&mut self, other: &Self) {
        self.timeouts = self.timeouts.saturating_add(other.timeouts);
        self.errors = self.errors.saturating_add(other.errors);
        self.latency_count = self.latency_count.saturating_add(other.latency_count);
        self.latency_sum_us = self.latency_sum_us.saturating_add(other.latency_sum_us);
        self.latency_max_us = self.latency_max_us.max(other.latency_max_us);
    }

    pub fn faults(&self) -> u64 {
        self.timeouts.saturating_add(self.errors)
    }

    /// Returns the latency, if any reply was timed.
    pub fn latency_ms(&self) -> Option<Latency> {
        let mean_us = self.latency_sum_us.checked_div(self.latency_count)?;
        Some(Latency {
            mean: mean_us as f64 / MICROS_PER_MILLI,
            max: self.latency_max_us as f64 / MICROS_PER_MILLI,
        })
    }
}
