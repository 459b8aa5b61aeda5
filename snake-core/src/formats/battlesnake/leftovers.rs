//! Finds the snakes that a request lists although they are out. Battlesnake's newer server leaves
//! such a snake in `board.snakes`, as it lay after its fatal move.

use alloc::vec::Vec;

use super::json::JsonSnake;
use crate::Board;
use crate::arena::Cause;

/// Returns the indices of the snakes that are alive, in their order. `you` is the index of the snake
/// that the request is for, if it is listed.
pub(super) fn living_snakes(snakes: &[JsonSnake], you: Option<usize>, board: &Board) -> Vec<usize> {
    let mut living: Vec<usize> = (0..snakes.len()).collect();
    living.retain(|&index| own_cause(&snakes[index], board).is_none());

    // Each snake has a list of those that its head has run into.
    let mut obstacles: Vec<Vec<usize>> = Vec::new();
    for (index, snake) in snakes.iter().enumerate() {
        let others = living.iter().copied().filter(|&other| other != index);
        obstacles.push(others.filter(|&other| has_run_into(snake, &snakes[other])).collect());
    }

    loop {
        let is_hit = |index: &usize| obstacles[*index].iter().any(|other| living.contains(other));
        let hit: Vec<usize> = living.iter().copied().filter(is_hit).collect();
        if hit.is_empty() {
            return living;
        }
        // A living snake may cross the body of one that is out. So a snake is surely out only if
        // it has run into one that is surely alive.
        let is_surely_alive = |index: &usize| living.contains(index) && !hit.contains(index);
        let mut out = hit.clone();
        out.retain(|&index| obstacles[index].iter().any(is_surely_alive));
        if out.is_empty() {
            // These snakes have run into each other. The one that is asked for a move is spared.
            out = hit;
            out.retain(|&index| Some(index) != you);
        }
        living.retain(|index| !out.contains(index));
    }
}

/// Returns why a snake is out, if that can be seen without looking at the other snakes.
pub(super) fn own_cause(snake: &JsonSnake, board: &Board) -> Option<Cause> {
    if snake.health <= 0 {
        return Some(Cause::Starved);
    }
    let (head, rest) = snake.cells().split_first()?;
    if !board.contains(head.to_point(board)) {
        Some(Cause::Edge)
    } else if rest.contains(head) {
        Some(Cause::Body)
    } else {
        None
    }
}

/// Tells whether a snake's head is on the body of another, or has lost a meeting with its head.
fn has_run_into(snake: &JsonSnake, other: &JsonSnake) -> bool {
    let Some(head) = snake.body.first() else { return false };
    if other.body.first() == Some(head) {
        return snake.body.len() <= other.body.len();
    }
    other.body.contains(head)
}
