//! Gives names to speeds. The menu and the status both take them from here.

use std::time::Duration;

/// A speed that the menu offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed {
    pub name: &'static str,
    /// This many milliseconds pass between two steps.
    pub ms: u32,
}

impl Speed {
    pub const NORMAL: Self = Self { name: "Normal", ms: 120 };
    /// The slowest speed comes first.
    pub const ALL: [Self; 6] = [
        Self { name: "Slowest", ms: 250 },
        Self { name: "Slow", ms: 180 },
        Self::NORMAL,
        Self { name: "Fast", ms: 90 },
        Self { name: "Faster", ms: 65 },
        Self { name: "Fastest", ms: 45 },
    ];

    /// Returns the speed whose name describes steps of this many milliseconds best.
    pub fn nearest(ms: u32) -> Self {
        Self::ALL.into_iter().min_by_key(|speed| speed.ms.abs_diff(ms)).unwrap_or(Self::NORMAL)
    }

    pub fn of_step(step_time: Duration) -> Self {
        Self::nearest(step_time.as_millis().try_into().unwrap_or(u32::MAX))
    }

    /// Moves a choice of speed to the next name, unless it is at the end. A choice of `None` means
    /// the game's own speed, `own_ms`, which takes the place of the speed that has its name.
    pub fn change(chosen_ms: &mut Option<u32>, own_ms: u32, is_faster: bool) {
        let current = Self::nearest(chosen_ms.unwrap_or(own_ms));
        let mut speeds = Self::ALL.into_iter();
        let next = if is_faster {
            speeds.find(|speed| speed.ms < current.ms)
        } else {
            speeds.rfind(|speed| speed.ms > current.ms)
        };
        if let Some(next) = next {
            *chosen_ms = if next == Self::nearest(own_ms) { None } else { Some(next.ms) };
        }
    }
}
