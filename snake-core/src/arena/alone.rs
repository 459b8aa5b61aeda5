//! Takes a snake's rivals off the board, so that a search can try its moves under the real rules.

use super::seat_set::SeatSet;
use super::{Arena, Cause};

impl Arena {
    /// Removes every other seat, and moves this living snake to seat 0. The game then goes on until
    /// that snake is out. The rules still count the other seats, so the arena serves only to step.
    pub(crate) fn keep_only(&mut self, seat: usize) {
        for rival in self.living().filter(|&other| other != seat) {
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
}
