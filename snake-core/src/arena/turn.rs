//! Plays one turn of the arena, in the order that `docs/arena.md` gives.
//!
//! Each snake first tries the fast step of `fast_step.rs`. If that does not apply, it takes the
//! *full step* here, which does all that the snake's move decides without the other snakes. Then
//! `collisions.rs` judges the snakes against each other, and last, food and hazards appear.

use super::events::LastTurn;
use super::seat::{Move, NOWHERE};
use super::seat_set::SeatSet;
use super::step_cache::StepCache;
use super::{Arena, Cause, Fate};
use crate::field::{Slot, Tile};
use crate::{Direction, Growth, Point};

impl Arena {
    /// Plays a turn. [`events`](Self::events) then tells what happened. A turn never allocates,
    /// unless `hazard.slime` leaves more than 65,536 layers on the board.
    ///
    /// `inputs` has an entry for each seat. A snake whose entry is `None` or missing keeps its
    /// heading, and goes up if it has none. A finished game does not change.
    ///
    /// ```
    /// use snake_core::Direction::{Down, Left};
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// arena.step(&[Some(Down), None]);
    /// assert_eq!(arena.snake(0).heading(), Some(Down));
    /// assert_eq!(arena.snake(1).heading(), Some(Left));
    /// ```
    #[inline(always)]
    pub fn step(&mut self, inputs: &[Option<Direction>]) {
        self.step_without_draws(inputs);
        if !self.last_turn.movers.is_empty() {
            self.spawn_food();
            self.close_in_if_due();
        }
    }

    /// Plays a turn as [`step`](Self::step) does, except that no food appears and no side closes
    /// in. Slime is left as usual, since no draw decides it.
    /// [`food_cells`](Self::food_cells) shows how a search uses it.
    #[inline(always)]
    pub fn step_without_draws(&mut self, inputs: &[Option<Direction>]) {
        self.last_turn = LastTurn::default();
        if self.is_over() {
            return;
        }
        self.last_turn.movers = self.state.living;
        self.state.turn = self.turn().saturating_add(1);
        let mut took_full_step = SeatSet::default();
        for seat in self.state.living {
            let input = inputs.get(seat).copied().flatten();
            if !self.try_fast_step(seat, input) {
                self.full_step(seat, input);
                took_full_step.insert(seat);
            }
        }
        if !took_full_step.is_empty() {
            self.finish_full_steps(took_full_step);
        }
        self.hold_tails();
        if self.rules.config().refill_health {
            self.refill_all_health();
        }
    }

    /// Moves one snake, or puts it out if it dies whatever the others do. Its head has yet to land
    /// on the grid afterwards.
    #[inline(never)]
    fn full_step(&mut self, index: usize, input: Option<Direction>) {
        if self.rules.config().hazard.slime {
            self.note_slime(index);
        }
        let config = self.rules.config();
        let seat = &mut self.seats[index];
        let from = seat.snake.head;
        seat.last_move = Move { from, tail_left: NOWHERE, food_value: 0 };
        if let Some(cause) = seat.forfeit {
            self.put_out(index, cause, None, self.grid.point(from));
            return;
        }
        let direction = seat.steer(input, config);
        let target = self.grid.beyond(from, direction);
        let tile = self.grid[target];
        let due_before_eating = seat.due_length;
        if tile == Tile::Food {
            self.eat(index, target);
        } else {
            let out_of_health = seat.spend_health(config, self.hazards.layers_on(target));
            if let Some(cause) = out_of_health.or(obstacle(tile)) {
                self.put_out(index, cause, None, self.grid.landing(target, direction));
                return;
            }
        }
        let seat = &mut self.seats[index];
        let due_length = match self.rules.config().growth {
            Growth::Immediate => seat.due_length,
            Growth::NextStep => due_before_eating,
        };
        seat.snake.reach(&mut self.grid, direction, target);
        if seat.snake.length > due_length {
            seat.last_move.tail_left = seat.snake.tail;
            seat.snake.shrink(&mut self.grid);
        }
    }

    /// Gives a snake what its food is worth. The food stays on the board until the heads land,
    /// since another snake may eat it too.
    #[cold]
    fn eat(&mut self, index: usize, target: Slot) {
        let config = self.rules.config();
        let seat = &mut self.seats[index];
        let at = self.grid.point(target);
        let food = self.foods.out.iter().find(|food| food.at == at);
        let value = food.map_or(0, |food| food.value);
        seat.last_move.food_value = value;
        seat.score = seat.score.saturating_add(value.into());
        seat.refill_health(config);
        seat.grow_to(seat.due_length.saturating_add(1), config);
        self.state.interval_ms = config.speed.after_food(self.state.interval_ms, seat.score);
    }

    /// Lands the heads of the snakes that took the full step, removes the food that they ate, and
    /// adds the slime that they leave.
    #[inline(never)]
    fn finish_full_steps(&mut self, seats: SeatSet) {
        self.land_heads(seats);
        if seats.into_iter().any(|seat| self.seats[seat].last_move.has_eaten()) {
            self.foods.out.retain(|food| self.grid[self.grid.slot(food.at)] == Tile::Food);
        }
        if self.rules.config().hazard.slime {
            self.leave_slime();
        }
        self.refresh_caches(seats);
    }

    /// Tells whether the rule `trails_after` has stopped the tails from moving.
    #[inline(always)]
    pub(crate) fn holds_tails(&self) -> bool {
        self.rules.config().trails_after.is_some_and(|turn| self.state.turn >= turn.into())
    }

    /// From turn `trails_after` on, makes every snake due to be longer than it is, so that no tail
    /// moves.
    #[inline]
    pub(super) fn hold_tails(&mut self) {
        if self.holds_tails() {
            let config = self.rules.config();
            for index in self.state.living {
                let seat = &mut self.seats[index];
                seat.grow_to(seat.due_length.max(seat.snake.length + 1), config);
            }
            self.refresh_caches(self.state.living);
        }
    }

    #[cold]
    fn refill_all_health(&mut self) {
        let config = self.rules.config();
        for index in self.state.living {
            self.seats[index].refill_health(config);
        }
    }

    /// Records a snake's fate, and takes it off the board. If the head has moved in this turn, the
    /// caller sees to the head's cell, which may belong to another snake.
    #[cold]
    pub(super) fn put_out(&mut self, index: usize, cause: Cause, by: Option<usize>, at: Point) {
        let seat = &mut self.seats[index];
        let has_moved = seat.snake.head != seat.last_move.from;
        let cells_to_leave = u32::from(has_moved);
        while seat.snake.length > cells_to_leave {
            seat.snake.shrink(&mut self.grid);
        }
        seat.snake.length = 0;
        seat.forfeit = None;
        seat.cache = StepCache::default();
        seat.fate = Some(Fate { cause, by, at, turn: self.state.turn });
        self.state.living.remove(index);
    }
}

/// Returns the cause of death on a tile that is fatal wherever the other snakes go.
#[inline(always)]
fn obstacle(tile: Tile) -> Option<Cause> {
    match tile {
        Tile::Edge => Some(Cause::Edge),
        Tile::Wall | Tile::Sealed => Some(Cause::Wall),
        _ => None,
    }
}
