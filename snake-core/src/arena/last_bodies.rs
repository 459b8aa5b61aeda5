//! Remembers the bodies of snakes that are out, which the arena itself forgets.

use alloc::vec::Vec;

use super::Arena;
use crate::Point;

/// Each snake's body as it was when last seen alive, so that a frontend can still show it.
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules, Cause, LastBodies};
///
/// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
/// let mut bodies = LastBodies::default();
/// bodies.watch(&arena);
/// arena.forfeit(0, Cause::BotError);
/// arena.step(&[None, None]);
/// bodies.watch(&arena);
/// assert_eq!(arena.snake(0).length(), 0);
/// assert_eq!(bodies.of(0).len(), 4);
/// ```
#[derive(Clone, Debug, Default)]
pub struct LastBodies(Vec<Vec<Point>>);

impl LastBodies {
    /// Notes the bodies of the living snakes. Call it at the start, and after every turn.
    pub fn watch(&mut self, arena: &Arena) {
        self.0.resize_with(arena.seats.len(), Vec::new);
        for seat in arena.living() {
            self.0[seat].clear();
            self.0[seat].extend(arena.snake(seat).body());
        }
    }

    /// Returns the cells of a seat's snake, head first.
    pub fn of(&self, seat: usize) -> &[Point] {
        self.0.get(seat).map_or(&[], Vec::as_slice)
    }
}
