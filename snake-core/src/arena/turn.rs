//! One turn of the arena, in the order of `docs/arena.md`.

use super::events::LastTurn;
use super::seat::{Move, NOWHERE, Seat, Seats};
use super::{Arena, Cause, Fate};
use crate::field::{Slot, Tile};
use crate::{Config, Direction, Growth, Point, Reversal};

impl Arena {
    /// Plays a turn, which [`events`](Self::events) then tells. A turn never allocates.
    ///
    /// `inputs` go by seat. A snake with `None`, or beyond the end of the list, keeps its heading,
    /// and with no heading it goes up. A finished game does not change.
    #[inline]
    pub fn step(&mut self, inputs: &[Option<Direction>]) {
        self.step_without_draws(inputs);
        if !self.last_turn.movers.is_empty() {
            self.restock();
            self.close_in();
        }
    }

    /// Like [`step`](Self::step), but no food or hazard appears.
    #[inline]
    pub fn step_without_draws(&mut self, inputs: &[Option<Direction>]) {
        self.last_turn = LastTurn::default();
        if self.is_over() {
            return;
        }
        self.last_turn.movers = self.state.living;
        self.state.turn = self.turn().saturating_add(1);
        let mut eventful = Seats::default();
        for seat in self.state.living {
            let input = inputs.get(seat).copied().flatten();
            if self.cruise(seat, input).is_none() {
                self.advance(seat, input);
                eventful.insert(seat);
            }
        }
        if !eventful.is_empty() {
            self.settle(eventful);
        }
        self.hold_tails();
        if self.rules.config().refill_health {
            self.refill_health();
        }
    }

    #[cold]
    fn refill_health(&mut self) {
        let full = self.rules.config().health.unwrap_or(1);
        for index in self.state.living {
            self.seats[index].health = full;
        }
    }

    /// What is left of the turn for the snakes that did more than slide along.
    #[inline(never)]
    fn settle(&mut self, seats: Seats) {
        self.land_heads(seats);
        if { seats }.any(|seat| self.seats[seat].last_move.ate > 0) {
            self.foods.out.retain(|food| self.grid[self.grid.slot(food.at)] == Tile::Food);
        }
        self.refresh_facts(seats);
    }

    /// Has a snake go out in the next turn, in which it neither moves nor blocks.
    ///
    /// The `cause` is [`Cause::BotTimeout`] or [`Cause::BotError`]. Only the rules can give any
    /// other, so here another counts as `BotError`.
    ///
    /// # Panics
    ///
    /// The rules have no such seat.
    pub fn forfeit(&mut self, seat: usize, cause: Cause) {
        let seat = &mut self.seats[seat];
        seat.forfeit = Some(if cause.is_forfeit() { cause } else { Cause::BotError });
        seat.facts.is_cruising = false;
    }

    /// All that one snake's move decides without the others. Its head has then yet to land.
    #[inline(never)]
    fn advance(&mut self, index: usize, input: Option<Direction>) {
        let (config, seat) = (self.rules.config(), &mut self.seats[index]);
        let from = seat.snake.head;
        seat.last_move = Move { from, tail_left: NOWHERE, ate: 0 };
        if let Some(cause) = seat.forfeit {
            return self.put_out(index, cause, None, self.grid.point(from));
        }
        let direction = seat.steer(input, config);
        let target = self.grid.beyond(from, direction);
        let (tile, due_before) = (self.grid[target], seat.due_length);
        if tile == Tile::Food {
            self.eat(index, target);
        } else if let Some(cause) =
            seat.spend_health(config, self.hazards.covers(target)).or(obstacle(tile))
        {
            return self.put_out(index, cause, None, self.grid.landing(target, direction));
        }
        let seat = &mut self.seats[index];
        let due = match self.rules.config().growth {
            Growth::Immediate => seat.due_length,
            Growth::NextStep => due_before,
        };
        seat.snake.reach(&mut self.grid, direction, target);
        if seat.snake.length > due {
            seat.last_move.tail_left = seat.snake.tail;
            seat.snake.shrink(&mut self.grid);
        }
    }

    /// The food stays on the board until the heads land, since another may eat it too.
    #[cold]
    fn eat(&mut self, index: usize, target: Slot) {
        let (config, seat, at) =
            (self.rules.config(), &mut self.seats[index], self.grid.point(target));
        let value = self.foods.out.iter().find(|food| food.at == at).map_or(0, |food| food.value);
        seat.last_move.ate = value;
        seat.score = seat.score.saturating_add(value.into());
        seat.health = config.health.unwrap_or(1);
        seat.grow_to(seat.due_length.saturating_add(1), config);
        self.state.interval_ms = config.speed.after_food(self.state.interval_ms, seat.score);
    }

    /// Under `trails_after`, every snake is always due to be longer than it is.
    #[inline]
    pub(super) fn hold_tails(&mut self) {
        let config = self.rules.config();
        if config.trails_after.is_some_and(|turn| self.state.turn >= turn.into()) {
            for index in self.state.living {
                let seat = &mut self.seats[index];
                seat.grow_to(seat.due_length.max(seat.snake.length + 1), config);
            }
            self.refresh_facts(self.state.living);
        }
    }

    /// Takes a snake off the board, all but a head that has not landed.
    #[cold]
    pub(super) fn put_out(&mut self, index: usize, cause: Cause, by: Option<usize>, at: Point) {
        let seat = &mut self.seats[index];
        let has_moved = seat.snake.head != seat.last_move.from;
        while seat.snake.length > has_moved.into() {
            seat.snake.shrink(&mut self.grid);
        }
        (seat.snake.length, seat.forfeit, seat.facts) = (0, None, Default::default());
        seat.fate = Some(Fate { cause, by, at, turn: self.state.turn });
        self.state.living.remove(index);
    }
}

impl Seat {
    #[inline(always)]
    fn steer(&mut self, input: Option<Direction>, config: &Config) -> Direction {
        let back =
            self.heading.filter(|_| config.reversal == Reversal::Ignored).map(Direction::opposite);
        let direction = input.filter(|_| input != back).or(self.heading).unwrap_or(Direction::Up);
        *self.heading.insert(direction)
    }

    /// For a turn without food. Tells what it dies of, if it does.
    #[inline(always)]
    fn spend_health(&mut self, config: &Config, is_on_hazard: bool) -> Option<Cause> {
        config.health?;
        let damage = if is_on_hazard { config.hazard.damage } else { 0 };
        self.health = (self.health - 1).saturating_sub(damage);
        (self.health == 0).then_some(if is_on_hazard { Cause::Hazard } else { Cause::Starved })
    }

    fn grow_to(&mut self, length: u32, config: &Config) {
        self.due_length = length.min(config.max_length.unwrap_or(u32::MAX));
    }
}

/// What is fatal wherever the snakes go.
#[inline(always)]
fn obstacle(tile: Tile) -> Option<Cause> {
    match tile {
        Tile::Edge => Some(Cause::Edge),
        Tile::Wall | Tile::Sealed => Some(Cause::Wall),
        _ => None,
    }
}
