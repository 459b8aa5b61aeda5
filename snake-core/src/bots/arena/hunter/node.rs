//! Describes a place in the search tree, and how deeply to search on from it.
//!
//! A *ply* is one side's half of a turn.

use super::choices::Choice;
use super::ending::WIN;

pub(super) const PLIES_PER_TURN: i32 = 2;
/// No position scores this much.
pub(super) const INFINITY: i32 = 2 * WIN;
/// A shallow search loses one turn of its depth, and one more ply for every so many plies.
const PLIES_PER_SKIPPED_PLY: i32 = 4;

/// A place in the search tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The node is this many turns from the root.
    pub(super) turns_ahead: usize,
    /// This many plies remain to be searched. A line still ends only after a whole turn.
    pub(super) depth: i32,
    /// This is a hash of the choices that lead from the root to the node.
    pub(super) line: u64,
    /// The hunter can already get this score by another line.
    pub(super) alpha: i32,
    /// The rivals can already hold the hunter to this score by another line.
    pub(super) beta: i32,
}

impl Node {
    pub(super) fn root(depth: i32) -> Self {
        Self { turns_ahead: 0, depth, line: 0, alpha: -INFINITY, beta: INFINITY }
    }

    /// Returns the node after one of so many choices. An only choice costs no depth.
    pub(super) fn after(self, choice: Choice, choices: usize) -> Self {
        let depth = self.depth - i32::from(choices > 1);
        Self { depth, line: choice.mix_into(self.line), ..self }
    }

    /// Returns this node for a shallow search, which asks only whether it scores more than `bound`.
    pub(super) fn shallow(self, bound: i32) -> Self {
        let depth = self.depth - PLIES_PER_TURN - self.depth / PLIES_PER_SKIPPED_PLY;
        Self { depth, alpha: bound, beta: bound + 1, ..self }
    }
}
