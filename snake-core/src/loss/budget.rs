//! Counts the work of a search in *nodes*, so that it stops at the same place on every machine.

use crate::arena::Arena;

/// Copying this many cells of a board takes about as long as a node.
const CELLS_PER_NODE: usize = 2048;
/// Hashing this many foods, hazards and cells of bodies takes about as long as a node.
const ITEMS_PER_NODE: usize = 64;
/// Moving this many snakes takes about as long as a node.
const SNAKES_PER_NODE: usize = 3;

/// The search cannot answer within its budget.
pub(super) struct TooDeep;

/// The nodes that one question may still use.
#[derive(Default)]
pub(super) struct Budget {
    pub(super) nodes_left: u64,
    /// One turn of this game counts as this many nodes.
    nodes_per_turn: u64,
}

impl Budget {
    pub(super) fn new(nodes: u64, arena: &Arena) -> Self {
        let body_cells: usize = arena.snakes().map(|snake| snake.length() as usize).sum();
        let items = body_cells + arena.foods().len() + arena.hazards().len();
        let extra = arena.board().area() / CELLS_PER_NODE
            + items / ITEMS_PER_NODE
            + arena.living().len() / SNAKES_PER_NODE;
        Self { nodes_left: nodes, nodes_per_turn: 1 + extra as u64 }
    }

    pub(super) fn spend(&mut self, nodes: u64) -> Result<(), TooDeep> {
        let is_enough = nodes <= self.nodes_left;
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        if is_enough { Ok(()) } else { Err(TooDeep) }
    }

    /// Pays for copying the arena and playing a turn on the copy.
    pub(super) fn spend_turn(&mut self) -> Result<(), TooDeep> {
        self.spend(self.nodes_per_turn)
    }
}
