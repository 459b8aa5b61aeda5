//! Decides what happens when a snake runs into a snake.
//!
//! This is the second half of a turn. A snake that took the full step in `turn.rs` has moved its
//! neck and its tail, but its head is not on the grid yet. The heads now *land*. All of them are
//! judged together, so a snake that dies here still blocks the others.

use core::cmp::Reverse;

use super::seat::Seat;
use super::seat_set::SeatSet;
use super::{Arena, Cause, MAX_SNAKES};
use crate::Tail;
use crate::field::Tile;

/// What a head ran into.
#[derive(Clone, Copy)]
struct Hit {
    cause: Cause,
    /// This is the rival's seat, or `None` if the snake hit itself.
    by: Option<usize>,
}

impl Arena {
    /// Puts the heads of these seats on the grid, and puts out every snake that has collided.
    ///
    /// Most turns need no judging. A head that finds its cell empty has hit nothing, with two
    /// exceptions: a solid tail blocks the cell that it has just left, and a snake of one cell can
    /// swap places with another head.
    #[inline]
    pub(super) fn land_heads(&mut self, seats: SeatSet) {
        let living = self.state.living;
        // A head that met a body puts out only its own snake. In the other cases, any snake may be hit.
        let mut met_a_body = SeatSet::default();
        let mut may_hit_any = self.rules.config().tail == Tail::Solid;
        for seat in seats.filter(|&seat| living.contains(seat)) {
            let snake = self.seats[seat].snake;
            let tile = &mut self.grid[snake.head];
            may_hit_any |= *tile == Tile::Head || snake.length == 1;
            if matches!(tile, Tile::Free | Tile::Food) {
                *tile = Tile::Head;
            } else {
                met_a_body.insert(seat);
            }
        }
        let suspects = if may_hit_any { living } else { met_a_body };
        if !suspects.is_empty() {
            self.resolve_collisions(suspects);
        }
    }

    /// Finds what every head has hit, and only then takes the losers off the board.
    #[inline(never)]
    fn resolve_collisions(&mut self, suspects: SeatSet) {
        let mut hits = [None; MAX_SNAKES];
        for seat in suspects {
            hits[seat] = self.body_hit(seat).or_else(|| self.head_hit(seat));
        }
        for seat in suspects {
            let Some(Hit { cause, by }) = hits[seat] else { continue };
            let head = self.seats[seat].snake.head;
            self.put_out(seat, cause, by, self.grid.point(head));
            let has_other_head = self.living().any(|other| self.seats[other].snake.head == head);
            if self.grid[head] == Tile::Head && !has_other_head {
                self.grid[head] = Tile::Free;
            }
        }
    }

    /// Returns the hit of a seat whose head is on a body, whether its own or a rival's.
    fn body_hit(&self, seat: usize) -> Option<Hit> {
        let mover = &self.seats[seat];
        let owner = self.living().find(|&other| self.body_blocks(&self.seats[other], mover))?;
        if owner == seat {
            Some(Hit { cause: Cause::Body, by: None })
        } else {
            Some(Hit { cause: Cause::Snake, by: Some(owner) })
        }
    }

    /// Tells whether the head of `mover` has run into the body of `owner`.
    #[inline]
    fn body_blocks(&self, owner: &Seat, mover: &Seat) -> bool {
        let head = mover.snake.head;
        if self.grid[head] != Tile::Head {
            // The head could not land, so some body is on its cell. The walk begins at the tail,
            // because the owner's own head may not be on the grid either.
            let behind_the_head = owner.snake.length as usize - 1;
            let mut cells = owner.snake.body(&self.grid).rev().take(behind_the_head);
            return cells.any(|at| self.grid.slot(at) == head);
        }
        let has_swapped = owner.last_move.from == head && owner.snake.head == mover.last_move.from;
        let is_tail_solid = self.rules.config().tail == Tail::Solid;
        has_swapped || (is_tail_solid && owner.last_move.tail_left == head)
    }

    /// Returns the hit of a seat whose head has met the head of a snake that is at least as long.
    fn head_hit(&self, seat: usize) -> Option<Hit> {
        let head = |seat: usize| self.seats[seat].snake.head;
        let due_length = |seat: usize| self.seats[seat].due_length;
        let rivals = self.living().filter(|&other| other != seat && head(other) == head(seat));
        // Of rivals with equal lengths, `min_by_key` keeps the lowest seat.
        let longest = rivals.min_by_key(|&other| Reverse(due_length(other)))?;
        if due_length(longest) < due_length(seat) {
            return None;
        }
        Some(Hit { cause: Cause::Head, by: Some(longest) })
    }
}
