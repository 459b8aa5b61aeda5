//! Searches for the turn at which a snake of an arena lost, with the budget that `replay` has.

use snake_core::arena::ArenaReplay;
use snake_core::loss::Loss;

/// All the snakes of a game share this many nodes, so that many snakes do not take much longer.
const NODES_PER_GAME: u64 = 4 * Loss::DEFAULT_NODES;

/// Searches for a seat's loss, with the same budget wherever it is shown.
pub fn find_loss(replay: &ArenaReplay, seat: usize) -> Option<Loss> {
    let share = NODES_PER_GAME / replay.rules.snakes() as u64;
    Loss::find(replay, seat, share.min(Loss::DEFAULT_NODES))
}
