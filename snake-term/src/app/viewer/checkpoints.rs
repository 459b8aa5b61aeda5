//! Seeks in a recording. A step cannot be undone, so going back starts from a saved state.
//!
//! The states lie on two grids. The coarse one covers the whole recording. The fine one covers only
//! the span between two coarse states in which the viewer is. Each grid has a bounded number of
//! states, so that memory does not grow with the recording.

use std::collections::BTreeMap;

use crate::app::animation::Changes;
use crate::app::playback::{Playback, Snapshot};

/// A grid has at most this many states, and fewer on a large board.
const MOST_STATES: usize = 512;
/// The boards of a grid's states have at most this many cells together.
const MOST_CELLS: usize = 16 << 20;
/// Playing this many steps again takes no time worth saving.
const SHORTEST_SPACING: usize = 64;

#[derive(Clone, Debug)]
pub struct Checkpoints {
    /// Each state is filed under the number of steps that lead to it.
    states: BTreeMap<usize, Snapshot>,
    fine_spacing: usize,
    /// This is a multiple of the fine spacing.
    coarse_spacing: usize,
    states_per_grid: usize,
}

impl Checkpoints {
    /// Prepares for a recording of `length` steps, which must be at its start.
    pub fn new(playback: &Playback, length: usize) -> Self {
        let states_per_grid = (MOST_CELLS / playback.display().board.area()).clamp(1, MOST_STATES);
        let span = length.div_ceil(states_per_grid).max(1);
        let fine_spacing = span.div_ceil(states_per_grid).max(SHORTEST_SPACING);
        Self {
            states: BTreeMap::from([(0, playback.snapshot())]),
            fine_spacing,
            coarse_spacing: span.next_multiple_of(fine_spacing),
            states_per_grid,
        }
    }

    /// Takes the playback from one step to another, and returns the changes of the last step.
    pub fn seek(&mut self, playback: &mut Playback, from: usize, target: usize) -> Changes {
        let mut position = from;
        let (start, state) = self.last_before(target);
        if target < from || start > from {
            playback.restore(state);
            position = start;
        }
        let mut changes = Changes::default();
        while position < target {
            let next = self.next_stop(position, target);
            changes = playback.play_forward(position, next);
            position = next;
            if position.is_multiple_of(self.fine_spacing) {
                self.keep(position, playback);
            }
        }
        changes
    }

    /// Returns the last state before a step. The step itself is always played, since its picture
    /// shows the snakes that went out in it.
    fn last_before(&self, target: usize) -> (usize, &Snapshot) {
        let found = self.states.range(..target.max(1)).next_back();
        let (&position, state) = found.expect("the start is always kept");
        (position, state)
    }

    /// Returns the next step to keep on the way to `target`, or else `target` itself.
    fn next_stop(&self, position: usize, target: usize) -> usize {
        let next_coarse = (position + 1).next_multiple_of(self.coarse_spacing);
        if next_coarse < target {
            return next_coarse;
        }
        (position + 1).next_multiple_of(self.fine_spacing).min(target)
    }

    fn keep(&mut self, position: usize, playback: &Playback) {
        self.states.entry(position).or_insert_with(|| playback.snapshot());
        if self.states.len() > 2 * self.states_per_grid + 1 {
            let spacing = self.coarse_spacing;
            let span = position / spacing;
            self.states.retain(|step, _| step.is_multiple_of(spacing) || step / spacing == span);
        }
    }
}

#[cfg(test)]
mod tests {
    use snake_core::Replay;

    use super::*;
    use crate::app::tests::rules;

    #[test]
    fn a_step_back_in_a_long_replay_starts_nearby_and_gives_the_right_game() {
        const LENGTH: usize = 1_000_000;

        let endless = rules("classic", &["wrap=both", "food.script=[[0,0]]"]);
        let mut replay = Replay::new(endless, 1);
        replay.moves = vec![None; LENGTH];
        let mut playback = Playback::from(replay.clone());
        let mut checkpoints = Checkpoints::new(&playback, LENGTH);
        checkpoints.seek(&mut playback, 0, LENGTH);

        let earliest = LENGTH - 50_000;
        let mut steps_played = 0;
        for target in (earliest..LENGTH).rev() {
            steps_played += target - checkpoints.last_before(target).0;
            checkpoints.seek(&mut playback, target + 1, target);
            assert!(checkpoints.states.len() <= 2 * MOST_STATES + 1);
        }
        assert!(steps_played <= 50_000 * SHORTEST_SPACING, "{steps_played}");
        assert_eq!(playback.display().game, Some(&replay.game_after(earliest)));
    }
}
