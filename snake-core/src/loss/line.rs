//! Keeps the positions of the line of play that a search is trying, and reuses their buffers.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::budget::{Budget, TooDeep};
use crate::Direction;
use crate::arena::Arena;

/// Positions, indexed by their number of turns from the root.
#[derive(Default)]
pub(super) struct Line {
    positions: Vec<Arena>,
}

impl Line {
    pub(super) fn start(&mut self, root: &Arena, budget: &mut Budget) -> Result<(), TooDeep> {
        budget.spend_turn()?;
        match self.positions.first_mut() {
            Some(first) => first.clone_from(root),
            None => self.positions.push(root.clone()),
        }
        Ok(())
    }

    /// Plays a turn from the position at `depth`, and stores the result as the next one.
    pub(super) fn play(
        &mut self,
        depth: usize,
        inputs: &[Option<Direction>],
        budget: &mut Budget,
    ) -> Result<(), TooDeep> {
        budget.spend_turn()?;
        match &mut self.positions[depth..] {
            [before, after, ..] => after.clone_from(before),
            _ => self.positions.push(self.positions[depth].clone()),
        }
        self.positions[depth + 1].step_without_draws(inputs);
        Ok(())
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
