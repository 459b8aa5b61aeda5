//! Takes one step of a game, in the order of "One step" in `docs/rules.md`.
//!
//! Each step first tries the fast path of `fast_step.rs`. This file has the slow path, which
//! applies every rule.

use super::{Collision, End, Event, Events, Game};
use crate::field::{Slot, Tile};
use crate::{Config, Direction, Growth, Obstacle};

/// Whether new things may appear at the end of a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spawning {
    Off,
    On,
}

impl Game {
    /// Moves the snake one cell, and returns what happened.
    ///
    /// The input is a [`Direction`], or `None` to keep the heading. If the game is over, or has
    /// neither a heading nor an input, nothing changes and there are no events. A step never
    /// allocates.
    ///
    /// ```
    /// use snake_core::{Config, Direction, Event, Game, Point};
    ///
    /// let mut config = Config::default();
    /// config.set_map("..>..\n.....".parse()?);
    /// config.food.script = vec![Point::new(3, 0), Point::new(0, 1)];
    /// let mut game = Game::new(&config.validate()?, 0);
    /// assert_eq!(game.to_string(), "oo>*.\n\
    ///                               .....\n");
    ///
    /// let events = game.step(Direction::Right);
    /// assert!(events.contains(&Event::Ate(1)));
    /// assert!(events.contains(&Event::Grew));
    /// assert_eq!(game.to_string(), "ooo>.\n\
    ///                               *....\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn step(&mut self, input: impl Into<Option<Direction>>) -> Events {
        let input = input.into();
        self.try_fast_step(input).unwrap_or_else(|| self.slow_step(input, Spawning::On))
    }

    /// Takes a [`step`](Self::step) in which no food, bonus, poison or wall appears. An exact
    /// search can then try [`put_food`](Self::put_food) on each of the
    /// [`food_cells`](Self::food_cells).
    ///
    /// ```
    /// use snake_core::{Config, Direction, Food, Game, Point};
    ///
    /// let mut config = Config::default();
    /// config.set_map("..>.\n....".parse()?);
    /// config.food.script = vec![Point::new(3, 0)];
    /// let mut game = Game::new(&config.validate()?, 0);
    /// game.step_without_draws(Direction::Right);
    /// assert_eq!(game.food_one_in(), Some(1));
    /// assert_eq!(game.food_cells().count(), 4);
    /// for at in game.food_cells() {
    ///     let mut future = game.clone();
    ///     future.put_food(Food::new(at, 1))?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_without_draws(&mut self, input: impl Into<Option<Direction>>) -> Events {
        let input = input.into();
        self.try_fast_step(input).unwrap_or_else(|| self.slow_step(input, Spawning::Off))
    }

    /// Takes a step, and tells whether it was a plain move. The events of a fast step are never
    /// read here, so the compiler does not build them.
    #[inline(always)]
    pub(crate) fn step_plainly(&mut self, input: Direction) -> bool {
        let input = Some(input);
        self.try_fast_step(input).is_some() || self.slow_step(input, Spawning::On).is_plain_move()
    }

    /// Tells whether the last step was a [plain move](Events::is_plain_move), after which a planned
    /// path still holds. It is false for a new game, and after an edit.
    ///
    /// ```
    /// use snake_core::{Direction, Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::default(), 0);
    /// assert!(!game.moved_plainly());
    /// game.step(Direction::Right);
    /// assert!(game.moved_plainly());
    /// ```
    #[inline]
    pub fn moved_plainly(&self) -> bool {
        self.cache.last_eventful_step != self.steps()
    }

    /// Takes a step by the slow path.
    ///
    /// This wrapper gives that path its own buffer of events. If it wrote into the value that
    /// `step` returns, the fast path would have to fill that value too, even where nobody reads it.
    #[inline(always)]
    fn slow_step(&mut self, input: Option<Direction>, spawning: Spawning) -> Events {
        let mut events = Events::default();
        self.apply_rules(input, spawning, &mut events);
        events
    }

    #[cold]
    #[inline(never)]
    fn apply_rules(&mut self, input: Option<Direction>, spawning: Spawning, events: &mut Events) {
        if self.is_over() {
            return;
        }
        let obeyed_input = input.filter(|&direction| !self.ignores(direction));
        let Some(direction) = obeyed_input.or(self.heading()) else { return };
        self.state.steps = self.steps().saturating_add(1);

        let target = self.grid.beyond(self.snake.head, direction);
        let tile = self.grid[target];
        if let Some(obstacle) = tile.obstacle()
            && target != self.vacated_slot()
        {
            let collision = Collision { obstacle, at: self.grid.landing(target, direction) };
            self.collide(collision, direction, events);
        } else {
            self.advance(direction, target, events);
        }

        if !self.is_over()
            && let Some(end) = self.end_reached()
        {
            self.state.end = Some(end);
            events.push(if end == End::Won { Event::Won } else { Event::TimeUp });
        }
        if !self.is_over() {
            let ate_food = tile == Tile::Food;
            self.age_items(ate_food, events);
            if spawning == Spawning::On {
                self.spawn_items(ate_food, events);
            }
        }

        if !events.is_plain_move() {
            self.cache.last_eventful_step = self.steps();
        }
        events.set_motion(direction, self.tail());
        self.refresh_cache();
    }

    /// Handles a move into an obstacle. It loses the game, unless the rules are `harmless`.
    fn collide(&mut self, collision: Collision, direction: Direction, events: &mut Events) {
        if self.rules.config().harmless {
            events.push(Event::Blocked(collision));
            self.free_if_trapped(events);
            return;
        }
        self.state.end = Some(match collision.obstacle {
            Obstacle::Edge => End::Edge,
            Obstacle::Wall => End::Wall,
            Obstacle::Body => End::Body,
        });
        self.state.collision = Some(collision);
        self.state.heading = Some(direction);
        events.push(Event::Collided(collision));
    }

    /// Keeps a `harmless` game from getting stuck. A snake without a safe move loses its last cell.
    /// If only the head is left, it loses its heading, so that it can turn back.
    fn free_if_trapped(&mut self, events: &mut Events) {
        if !self.safe_moves().is_empty() {
            return;
        }
        if self.length() == 1 {
            self.state.heading = None;
        } else {
            let cells_lost = self.shrink_to(self.length() - 1);
            events.push(Event::Shrank(cells_lost));
        }
    }

    /// Lowers the due length, though not below 1, and frees the cells beyond it. Returns how many
    /// cells were freed.
    pub(super) fn shrink_to(&mut self, due_length: u32) -> u32 {
        self.state.due_length = due_length.max(1);
        let excess = self.length().saturating_sub(self.due_length());
        for _ in 0..excess {
            self.snake.shrink(&mut self.grid);
        }
        excess
    }

    /// Moves the head to `target`, eats what is there, and moves the tail unless the snake grows.
    fn advance(&mut self, direction: Direction, target: Slot, events: &mut Events) {
        self.state.heading = Some(direction);
        events.push(self.moved_event(direction, target));

        let due_before_meal = self.due_length();
        let meal = self.grid[target];
        match meal {
            Tile::Food => events.push(Event::Ate(self.eat_food(target))),
            Tile::Bonus => events.push(Event::AteBonus(self.eat_bonus())),
            Tile::Poison => events.push(Event::AtePoison(self.eat_poison(target))),
            _ => {}
        }

        let due_length = match self.rules.config().growth {
            Growth::Immediate => self.due_length(),
            Growth::NextStep => due_before_meal,
        };
        if self.length() < due_length {
            events.push(Event::Grew);
            self.snake.stretch(&mut self.grid, direction, target);
        } else {
            events.push(Event::TailLeft(self.tail()));
            self.snake.slide(&mut self.grid, direction, target);
        }

        if meal == Tile::Poison {
            self.shrink_from_poison(events);
        }
    }

    /// Returns the event for a move to `target`. The head must not have moved yet.
    #[inline(always)]
    pub(super) fn moved_event(&self, direction: Direction, target: Slot) -> Event {
        Event::Moved { from: self.head(), to: self.grid.point(target), direction }
    }

    /// Eats the food in a slot, and returns the points that it scores.
    fn eat_food(&mut self, slot: Slot) -> u32 {
        let food = self.remove_food_from_list(self.grid.point(slot));
        let value = food.map_or(0, |food| food.value);
        let config = self.rules.config();
        let max_length = config.max_length.unwrap_or(u32::MAX);
        let state = &mut self.state;
        state.due_length = state.due_length.saturating_add(1).min(max_length);
        state.foods_eaten = state.foods_eaten.saturating_add(1);
        state.score = state.score.saturating_add(value.into());
        state.interval_ms = config.speed.after_food(state.interval_ms, state.score);
        value
    }

    /// Eats the bonus, and returns the points that it scores.
    fn eat_bonus(&mut self) -> u32 {
        let state = &mut self.state;
        let value = state.bonus.take().map_or(0, |bonus| bonus.steps_left);
        state.score = state.score.saturating_add(value.into());
        state.interval_ms = self.rules.config().speed.settle(state.interval_ms, state.score);
        value
    }

    /// Eats the poison in a slot, and returns the points that it costs.
    fn eat_poison(&mut self, slot: Slot) -> u32 {
        let eaten = self.grid.point(slot);
        self.extras.poisons.retain(|&at| at != eaten);
        let points_lost = self.state.score.min(self.rules.config().poison.cost.into());
        self.state.score -= points_lost;
        points_lost as u32
    }

    fn shrink_from_poison(&mut self, events: &mut Events) {
        let due_length = self.due_length().saturating_sub(self.rules.config().poison.shrink);
        let cells_lost = self.shrink_to(due_length);
        if cells_lost > 0 {
            events.push(Event::Shrank(cells_lost));
        }
    }

    /// Returns `Won` or `TimeUp` if the game has reached that end. A win counts first.
    pub(super) fn end_reached(&self) -> Option<End> {
        let Config { goal, time_limit, .. } = self.rules.config();
        let has_won = self.length() == self.board().open_cells()
            || goal.score.is_some_and(|goal| self.score() >= goal)
            || goal.length.is_some_and(|goal| self.length() >= goal);
        if has_won {
            Some(End::Won)
        } else if time_limit.is_some_and(|limit| self.steps() >= limit) {
            Some(End::TimeUp)
        } else {
            None
        }
    }
}
