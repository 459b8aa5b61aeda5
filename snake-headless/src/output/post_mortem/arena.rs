//! Searches for the turn at which a snake of an arena lost, with the budget that `replay` has.

use snake_core::arena::ArenaReplay;
use snake_core::loss::{LikelyChance, Loss};

/// All the snakes of a game share this many nodes, so that many snakes do not take much longer.
const NODES_PER_GAME: u64 = 4 * Loss::DEFAULT_NODES;

/// Searches for a seat's loss, with the same budget wherever it is shown.
pub fn find_loss(replay: &ArenaReplay, seat: usize) -> Option<Loss> {
    Loss::find(replay, seat, nodes_per_snake(replay))
}

/// Asks the hunter where a loss was decided, if its last chance was too deep to prove.
pub fn find_likely_chance(loss: &Loss, replay: &ArenaReplay, seat: usize) -> Option<LikelyChance> {
    if loss.last_chance.is_some() || loss.too_deep.is_empty() {
        return None;
    }
    loss.likely_chance(replay, seat, nodes_per_snake(replay))
}

fn nodes_per_snake(replay: &ArenaReplay) -> u64 {
    let share = NODES_PER_GAME / replay.rules.snakes() as u64;
    share.min(Loss::DEFAULT_NODES)
}
