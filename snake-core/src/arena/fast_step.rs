//! Makes the most common move quickly.
//!
//! Most moves only slide a snake onto a free cell: it does not eat, grow, die or pass an edge. The
//! *fast step* makes such a move in a few instructions, and leaves any other to the *full step* in
//! `turn.rs`. It relies on each seat's [`StepCache`], so whatever else changes a snake must refresh
//! that. A new rule that acts on plain moves must turn `may_step_fast` off here.

use super::Arena;
use super::seat::Move;
use super::seat_set::SeatSet;
use super::step_cache::{ALL_MOVES, StepCache};
use crate::field::Snake;
use crate::{Direction, Directions, Growth, Reversal, Tail};

impl Arena {
    /// Makes a snake's move if that only slides it along, and tells whether it did. The head lands
    /// at once, so another head that comes to the same cell finds it taken.
    #[inline(always)]
    pub(super) fn try_fast_step(&mut self, index: usize, input: Option<Direction>) -> bool {
        let seat = &mut self.seats[index];
        let grid = &mut self.grid;
        let Some(direction) = input.or(seat.heading) else { return false };
        let cache = seat.cache;
        let snake = seat.snake;
        let target = grid.beside(snake.head, direction);
        // The first factor is 0 if the target is the snake's own tail, and the second is 0 if the
        // target is free. One product replaces two branches that random play would mispredict.
        let is_taken = (target ^ snake.tail).wrapping_mul(grid[target] as u32) != 0;
        let is_obeyed = Directions::from_bits(cache.obeyed_moves).contains(direction);
        if is_taken
            || !cache.may_step_fast
            || !is_obeyed
            || seat.health <= cache.health_cost.into()
            || self.hazards.covers(target)
        {
            return false;
        }
        seat.last_move = Move { from: snake.head, tail_left: snake.tail, food_value: 0 };
        seat.heading = Some(direction);
        seat.health -= u32::from(cache.health_cost);
        seat.cache.set_heading(direction);
        seat.snake.slide(grid, direction, target);
        let tail = &mut grid[seat.snake.tail];
        *tail = tail.as_moving_tail();
        true
    }

    /// Computes the caches of these seats, and marks on the grid whether their tails will move up.
    /// None of the seats may have a forfeit waiting, which holds at the end of a turn.
    pub(super) fn refresh_caches(&mut self, seats: SeatSet) {
        let config = self.rules.config();
        let tiles_tell_safety = config.growth == Growth::NextStep && self.hazards.cells.is_empty();
        for index in seats {
            let seat = &mut self.seats[index];
            let snake = seat.snake;
            let is_on_board = snake.length > 0;
            // A snake of one cell has no tail tile to mark.
            let tail_gives_way =
                config.tail == Tail::Passable && snake.length >= seat.due_length.max(2);
            if snake.length > 1 {
                self.grid[snake.tail] = self.grid[snake.tail].as_tail(tail_gives_way);
            }
            seat.cache = StepCache {
                may_step_fast: tail_gives_way && !config.hazard.slime,
                ignores_reversal: u8::from(config.reversal == Reversal::Ignored),
                health_cost: u8::from(config.health.is_some()),
                obeyed_moves: if is_on_board { ALL_MOVES } else { 0 },
                // A snake that went out has no obeyed move, so the quick way finds none for it either.
                open_means_safe: tiles_tell_safety && snake.head != Snake::UNLAID.head,
            };
            if is_on_board && let Some(heading) = seat.heading {
                seat.cache.set_heading(heading);
            }
        }
        if self.is_over() {
            for seat in &mut self.seats {
                seat.cache.obeyed_moves = 0;
            }
        }
    }

    /// Brings the due lengths and the caches up to date after a change that no turn made.
    pub(super) fn refresh_between_turns(&mut self) {
        self.refresh_caches(self.state.living);
        self.hold_tails();
        for seat in &mut self.seats {
            if seat.forfeit.is_some() {
                seat.cache.may_step_fast = false;
            }
        }
    }
}
