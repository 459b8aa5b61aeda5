//! Gathers what is known about one position of a line of play, and tells when its tails move.

use super::bits::Bits;
use super::bodies::Bodies;
use super::window::{OUTSIDE, Window};
use crate::Tail;
use crate::arena::{Arena, MAX_SNAKES};

/// A position of a line of play, with its bit sets.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) window: &'a Window,
    pub(super) bodies: &'a Bodies,
    /// The position is this many turns from the root.
    pub(super) depth: usize,
    pub(super) arena: &'a Arena,
}

/// The tails that will move up, if no snake eats.
pub(super) struct MovingTails<'a> {
    tails: [MovingTail<'a>; MAX_SNAKES],
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct MovingTail<'a> {
    /// These are the bits of the snake, from its tail to its head.
    body: &'a [u16],
    /// The tail's own cell opens in this move.
    first_move: u32,
}

impl<'a> Scene<'a> {
    /// Returns the bits of a living snake, from its tail to its head.
    #[inline(always)]
    pub(super) fn body(self, seat: usize) -> &'a [u16] {
        self.bodies.body(self.depth, self.arena, seat)
    }

    #[inline(always)]
    pub(super) fn moving_tails(self) -> MovingTails<'a> {
        let mut moving = MovingTails { tails: [MovingTail::default(); MAX_SNAKES], count: 0 };
        if self.arena.holds_tails() {
            return moving;
        }
        // A solid tail still blocks its cell in the turn in which it leaves.
        let solid_delay = u32::from(self.arena.rules().config().tail == Tail::Solid);
        for seat in self.arena.living() {
            let snake = self.arena.snake(seat);
            let growth = snake.due_length() - snake.length();
            let first_move = growth.saturating_add(1 + solid_delay);
            moving.tails[moving.count] = MovingTail { body: self.body(seat), first_move };
            moving.count += 1;
        }
        moving
    }
}

impl MovingTails<'_> {
    /// Returns the cells that open in one move. The first move is 1.
    #[inline(always)]
    pub(super) fn cells_left_in<const BLOCKS: usize>(&self, moves: u32) -> Bits<BLOCKS> {
        let mut cells = Bits::default();
        for tail in &self.tails[..self.count] {
            // Before the tail's first move, the index wraps round and lies beyond the body.
            let index = u64::from(moves).wrapping_sub(tail.first_move.into()) as usize;
            cells.insert(tail.body.get(index).copied().unwrap_or(OUTSIDE));
        }
        cells
    }
}
