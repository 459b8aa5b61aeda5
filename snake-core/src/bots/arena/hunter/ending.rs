//! Scores a game that has ended for the hunter, on the scale of the evaluation.

use crate::arena::Arena;

/// A win scores about this much, and a loss about as much below 0.
pub(super) const WIN: i32 = 1_000_000;
/// A score beyond this, on either side of 0, means a forced win or loss.
pub(super) const DECISIVE: i32 = WIN / 2;
/// The hunter plays on rather than draw, unless its chance of a win is below about a third.
const DRAW: i32 = -180;

/// Scores a game that has ended for this seat, or returns `None` if it goes on. A win is better the
/// sooner it comes, and a loss the later.
#[inline]
pub(super) fn score_ending(arena: &Arena, seat: usize, turns_ahead: usize) -> Option<i32> {
    let turns_ahead = turns_ahead as i32;
    let Some(fate) = arena.snake(seat).fate() else {
        return if arena.is_over() { Some(WIN - turns_ahead) } else { None };
    };
    if arena.last_snake_wins() && arena.is_over() && arena.winner().is_none() {
        return Some(DRAW);
    }
    // Of two losses in the same turn, the one to a rival is better by half a turn. A rival has to
    // guess right to be in the way, and a wall does not.
    let half_turns = 2 * turns_ahead + i32::from(fate.by.is_some());
    Some(half_turns - WIN)
}
