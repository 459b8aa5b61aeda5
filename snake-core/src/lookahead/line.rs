//! Keeps the positions of the line of play that a search is trying, and reuses their buffers.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::Direction;
use crate::arena::{Arena, ArenaView};

/// Positions, indexed by their number of turns from the root.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    positions: Vec<Arena>,
}

impl Line {
    pub(crate) fn start(&mut self, root: ArenaView<'_>) {
        // The fork's seed does not matter, since nothing is drawn during a search.
        match self.positions.first_mut() {
            Some(first) => root.fork_into(first, 0),
            None => self.positions.push(root.fork(0)),
        }
    }

    /// Plays a turn from the position at `depth`, and stores the result as the next one.
    #[inline]
    pub(crate) fn play(&mut self, depth: usize, inputs: &[Option<Direction>]) {
        match &mut self.positions[depth..] {
            [before, after, ..] => after.clone_from(before),
            _ => self.positions.push(self.positions[depth].clone()),
        }
        self.positions[depth + 1].step_without_draws(inputs);
    }
}

impl Index<usize> for Line {
    type Output = Arena;

    fn index(&self, depth: usize) -> &Arena {
        &self.positions[depth]
    }
}

impl IndexMut<usize> for Line {
    fn index_mut(&mut self, depth: usize) -> &mut Arena {
        &mut self.positions[depth]
    }
}
