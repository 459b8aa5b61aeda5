//! Takes a snake's rivals off the board, so that a search can try its moves under the real rules.

use alloc::vec::Vec;

use super::seat_set::SeatSet;
use super::{Arena, Cause};
use crate::Point;

impl Arena {
    /// Removes every other seat, and moves this living snake to seat 0. The game then goes on until
    /// that snake is out. The rules still count the other seats, so the arena serves only to step.
    pub(crate) fn keep_only(&mut self, seat: usize) {
        for rival in self.rivals_of(seat) {
            let head = self.seats[rival].snake.head;
            // A snake that has not moved leaves no cell behind when it is put out.
            self.seats[rival].last_move.from = head;
            self.put_out(rival, Cause::BotError, None, self.grid.point(head));
        }
        self.seats.swap(0, seat);
        self.seats.truncate(1);
        self.state.living = SeatSet::default();
        self.state.living.insert(0);
        self.refresh_caches(self.state.living);
    }

    /// Does as [`keep_only`](Self::keep_only), and leaves walls where the rivals lay.
    pub(crate) fn wall_in(&mut self, seat: usize) {
        let rivals = self.rivals_of(seat);
        let cells: Vec<Point> = rivals.flat_map(|rival| self.snake(rival).body()).collect();
        self.keep_only(seat);
        for at in cells {
            // The cell has just been freed, and the game goes on, so this cannot fail.
            let _ = self.put_wall(at);
        }
    }
}
