//! Snakes against snakes. All are judged together, so one that dies here still blocks.

use core::cmp::Reverse;

use super::seat::{Seat, Seats};
use super::{Arena, Cause, MAX_SNAKES};
use crate::Tail;
use crate::field::Tile;

impl Arena {
    /// Every neck and tail has moved, so a head that finds its cell empty has hit nothing, unless
    /// another comes there too or a tail that left it still blocks.
    #[inline]
    pub(super) fn land_heads(&mut self, seats: Seats) {
        let (living, mut may_collide) =
            (self.state.living, self.rules.config().tail == Tail::Solid);
        for seat in seats.filter(|&seat| living.contains(seat)) {
            let snake = self.seats[seat].snake;
            let tile = &mut self.grid[snake.head];
            let is_empty = matches!(tile, Tile::Free | Tile::Food);
            may_collide |= !is_empty || snake.length == 1;
            if is_empty {
                *tile = Tile::Head;
            }
        }
        if may_collide {
            self.judge();
        }
    }

    #[inline(never)]
    fn judge(&mut self) {
        let (movers, mut verdicts) = (self.state.living, [None; MAX_SNAKES]);
        for seat in movers {
            verdicts[seat] = self.body_hit(seat).or_else(|| self.head_hit(seat));
        }
        for seat in movers {
            let Some((cause, by)) = verdicts[seat] else { continue };
            let head = self.seats[seat].snake.head;
            self.put_out(seat, cause, by, self.grid.point(head));
            let is_taken = self.living().any(|other| self.seats[other].snake.head == head);
            if self.grid[head] == Tile::Head && !is_taken {
                self.grid[head] = Tile::Free;
            }
        }
    }

    fn body_hit(&self, seat: usize) -> Option<(Cause, Option<usize>)> {
        let Seat { snake, last_move, .. } = self.seats[seat];
        let is_solid = self.rules.config().tail == Tail::Solid;
        let is_in_the_way = |other: &Seat| {
            if self.grid[snake.head] != Tile::Head {
                let mut behind_the_head =
                    other.snake.body(&self.grid).rev().take(other.snake.length as usize - 1);
                return behind_the_head.any(|at| self.grid.slot(at) == snake.head);
            }
            let has_swapped =
                (other.last_move.from, other.snake.head) == (snake.head, last_move.from);
            has_swapped || (is_solid && other.last_move.tail_left == snake.head)
        };
        let owner = self.living().find(|&other| is_in_the_way(&self.seats[other]))?;
        Some(if owner == seat { (Cause::Body, None) } else { (Cause::Snake, Some(owner)) })
    }

    fn head_hit(&self, seat: usize) -> Option<(Cause, Option<usize>)> {
        let (head, due_length) =
            (|seat: usize| self.seats[seat].snake.head, |seat: usize| self.seats[seat].due_length);
        let met = self.living().filter(|&other| other != seat && head(other) == head(seat));
        let longest = met.min_by_key(|&other| Reverse(due_length(other)))?;
        (due_length(longest) >= due_length(seat)).then_some((Cause::Head, Some(longest)))
    }
}
