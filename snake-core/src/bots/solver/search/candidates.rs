//! Collects the candidates for the next layer of the beam search, and prunes them to the beam.

use alloc::vec::Vec;

use crate::Direction;
use crate::bots::lanes::{Spot, Time};
use crate::bots::solver::effort::Effort;

/// This value says that a cell has no candidates yet.
const NO_SLOTS: u32 = u32::MAX;

/// The last move of a path. The moves before it are found through the parents.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// This is the index of the node before, among all nodes of the search.
    pub(super) parent: u32,
    pub(super) cell: Spot,
    /// This is the cost of the whole path so far.
    pub(super) cost: f32,
    /// From this time on, the body that the path leaves lies on a Hamiltonian cycle.
    pub(super) safe_from: Time,
    /// This move entered the cell. Only the root has none.
    pub(super) direction: Option<Direction>,
}

impl Node {
    /// Returns the node at which every path begins.
    pub(super) fn root(head: Spot, debt: Time) -> Self {
        Self { parent: 0, cell: head, cost: 0.0, safe_from: debt, direction: None }
    }

    pub(super) fn is_root(&self) -> bool {
        self.direction.is_none()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Candidates {
    /// Each cell that has candidates owns a run of these slots. An unused slot costs infinity.
    slots: Vec<Node>,
    /// For each cell, this holds the index of its first slot, or [`NO_SLOTS`].
    first_slots: Vec<u32>,
    /// This buffer is used to find the estimate at which the beam is full.
    estimates: Vec<f32>,
}

impl Candidates {
    /// Makes room for a board of this many cells.
    pub(super) fn prepare(&mut self, cells: usize) {
        self.first_slots.resize(cells, NO_SLOTS);
    }

    /// Keeps `node` if it is among the `per_cell` cheapest candidates for its cell.
    #[inline(always)]
    pub(super) fn offer(&mut self, node: Node, per_cell: usize) {
        let first_slot = &mut self.first_slots[node.cell as usize];
        if *first_slot == NO_SLOTS {
            *first_slot = self.slots.len() as u32;
            self.slots.push(node);
            let unused = Node { cost: f32::INFINITY, ..node };
            self.slots.extend((1..per_cell).map(|_| unused));
            return;
        }

        let rivals = self.slots[*first_slot as usize..][..per_cell].iter_mut();
        let worst = rivals.reduce(|a, b| if b.cost > a.cost { b } else { a });
        if let Some(worst) = worst
            && node.cost < worst.cost
        {
            *worst = node;
        }
    }

    /// Moves the most promising candidates to the end of `nodes`, and drops the others. `estimate`
    /// gives the cost that a candidate's path is likely to have when it reaches a goal.
    #[inline]
    pub(super) fn take_best(
        &mut self,
        effort: &Effort,
        estimate: impl Fn(&Node) -> f32,
        nodes: &mut Vec<Node>,
    ) {
        let limit = self.highest_estimate_kept(effort, &estimate);
        for node in self.slots.drain(..) {
            self.first_slots[node.cell as usize] = NO_SLOTS;
            if estimate(&node) <= limit {
                nodes.push(node);
            }
        }
    }

    /// Returns the estimate above which a candidate trails the best by too much, or does not fit
    /// into the width of the beam.
    #[inline]
    fn highest_estimate_kept(&mut self, effort: &Effort, estimate: &impl Fn(&Node) -> f32) -> f32 {
        let mut best = f32::MAX;
        for node in &self.slots {
            // This is quicker than `f32::min`, which has to handle NaN.
            let value = estimate(node);
            best = if value < best { value } else { best };
        }
        let limit = best + effort.cost_margin;
        if self.slots.len() <= effort.beam_width {
            return limit;
        }

        self.estimates.clear();
        self.estimates.extend(self.slots.iter().map(estimate));
        let (_, last_in_beam, _) =
            self.estimates.select_nth_unstable_by(effort.beam_width - 1, f32::total_cmp);
        limit.min(*last_in_beam)
    }
}
