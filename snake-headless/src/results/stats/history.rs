//! Keeps a bounded number of evenly spaced snapshots of something that grows.

/// A history has fewer snapshots than this, which leaves room for the latest state.
const MOST_SNAPSHOTS: usize = 200;

/// The snapshots after every `stride` steps.
#[derive(Clone, Debug)]
pub(super) struct History<T> {
    snapshots: Vec<T>,
    stride: u64,
    steps_since_snapshot: u64,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { snapshots: Vec::new(), stride: 1, steps_since_snapshot: 0 }
    }
}

impl<T: Copy> History<T> {
    /// Takes the state after one more step.
    #[inline]
    pub fn record(&mut self, state: &T) {
        self.steps_since_snapshot += 1;
        if self.steps_since_snapshot < self.stride {
            return;
        }
        self.steps_since_snapshot = 0;
        self.snapshots.push(*state);
        if self.snapshots.len() == MOST_SNAPSHOTS {
            self.snapshots = self.snapshots.iter().copied().skip(1).step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// Lists the snapshots, and ends with the state that was recorded last.
    pub fn ending_with(&self, latest: T) -> Vec<T> {
        let mut states = self.snapshots.clone();
        if self.steps_since_snapshot > 0 {
            states.push(latest);
        }
        states
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_history_stays_bounded_and_even_and_ends_with_the_latest() {
        let mut history = History::default();
        for step in 1..=2000_u64 {
            history.record(&step);
            let states = history.ending_with(step);
            assert!(states.len() <= MOST_SNAPSHOTS);
            assert!(states.len() >= (MOST_SNAPSHOTS / 2).min(step as usize));
            for (number, state) in (1..).zip(&states) {
                assert_eq!(*state, step.min(number * states[0]));
            }
            assert_eq!(states.last(), Some(&step));
        }
    }
}
