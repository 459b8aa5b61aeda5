//! One step of the game, in the order of `docs/rules.md`.

use super::{Collision, End, Event, Events, Game, Obstacle};
use crate::field::{Slot, Tile};
use crate::{Config, Direction, Growth};

impl Game {
    /// Moves the snake one cell, and tells what happened.
    ///
    /// The input is a [`Direction`], or `None` to keep the heading. A finished game does not
    /// change and gives no events, and neither does one with no heading and no input.
    /// A step never allocates.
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
    /// assert!(events.contains(&Event::Ate(1)) && events.contains(&Event::Grew));
    /// assert_eq!(game.to_string(), "ooo>.\n\
    ///                               *....\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn step(&mut self, input: impl Into<Option<Direction>>) -> Events {
        let input = input.into();
        self.cruise(input).unwrap_or_else(|| self.step_apart(input, true))
    }

    /// Like [`step`](Self::step), but nothing appears: no food, bonus, poison or wall. An exact
    /// search then tries [`put_food`](Self::put_food) on each of the [`food_cells`](Self::food_cells).
    ///
    /// ```
    /// use snake_core::{Config, Direction, Food, Game, Point};
    ///
    /// let mut config = Config::default();
    /// config.set_map("..>.\n....".parse()?);
    /// config.food.script = vec![Point::new(3, 0)];
    /// let mut game = Game::new(&config.validate()?, 0);
    /// game.step_without_draws(Direction::Right);
    /// assert_eq!((game.food_one_in(), game.food_cells().count()), (Some(1), 4));
    /// for at in game.food_cells() {
    ///     let mut future = game.clone();
    ///     future.put_food(Food::new(at, 1))?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_without_draws(&mut self, input: impl Into<Option<Direction>>) -> Events {
        let input = input.into();
        self.cruise(input).unwrap_or_else(|| self.step_apart(input, false))
    }

    /// Takes a step and tells whether it was a plain move, with no events to build on the quick way.
    #[inline(always)]
    pub(crate) fn step_plainly(&mut self, input: Direction) -> bool {
        self.cruise(Some(input)).is_some() || self.step_apart(Some(input), true).is_plain_move()
    }

    /// Whether the last step was a [plain move](Events::is_plain_move), after which a planned path
    /// still holds. A new game has made none.
    #[inline]
    pub fn moved_plainly(&self) -> bool {
        self.facts.last_news != self.steps()
    }

    /// A buffer of its own lets the compiler drop the caller's events where nobody reads them.
    #[inline(always)]
    fn step_apart(&mut self, input: Option<Direction>, draws: bool) -> Events {
        let mut events = Events::default();
        self.step_in_full(input, draws, &mut events);
        events
    }

    #[cold]
    #[inline(never)]
    fn step_in_full(&mut self, input: Option<Direction>, draws: bool, events: &mut Events) {
        let direction = input.filter(|&way| !self.ignores(way)).or(self.heading());
        let (Some(direction), None) = (direction, self.end()) else { return };
        self.state.steps = self.steps().saturating_add(1);
        let target = self.grid.beyond(self.snake.head, direction);
        let tile = self.grid[target];
        match tile.obstacle().filter(|_| target != self.vacated()) {
            Some(obstacle) => {
                let collision = Collision { obstacle, at: self.grid.landing(target, direction) };
                self.collide(collision, direction, events);
            }
            None => self.advance(direction, target, events),
        }
        if let (None, Some(end)) = (self.end(), self.end_reached()) {
            self.state.end = Some(end);
            events.push(if end == End::Won { Event::Won } else { Event::TimeUp });
        }
        if !self.is_over() {
            self.let_time_pass(tile == Tile::Food, events);
            if draws {
                self.restock(tile == Tile::Food, events);
            }
        }
        if !events.is_plain_move() {
            self.facts.last_news = self.steps();
        }
        events.motion = Some((direction, self.tail()));
        self.refresh_facts();
    }

    fn collide(&mut self, collision: Collision, direction: Direction, events: &mut Events) {
        if self.rules.config().harmless {
            events.push(Event::Blocked(collision));
            return self.loosen(events);
        }
        let end = match collision.obstacle {
            Obstacle::Edge => End::Edge,
            Obstacle::Wall => End::Wall,
            Obstacle::Body => End::Body,
        };
        (self.state.end, self.state.collision) = (Some(end), Some(collision));
        self.state.heading = Some(direction);
        events.push(Event::Collided(collision));
    }

    /// A snake with no safe move gives up its tail, and at last its heading, so that it can turn.
    fn loosen(&mut self, events: &mut Events) {
        match (self.safe_moves().is_empty(), self.length()) {
            (false, _) => {}
            (true, 1) => self.state.heading = None,
            (true, length) => events.push(Event::Shrank(self.cut_to(length - 1))),
        }
    }

    /// Lowers the due length, and tells how many cells the tail gave up for it.
    pub(super) fn cut_to(&mut self, due_length: u32) -> u32 {
        self.state.due_length = due_length.max(1);
        let excess = self.length().saturating_sub(self.due_length());
        (0..excess).for_each(|_| self.snake.shrink(&mut self.grid));
        excess
    }

    fn advance(&mut self, direction: Direction, target: Slot, events: &mut Events) {
        self.state.heading = Some(direction);
        events.push(self.moved(direction, target));
        let (due_before, meal) = (self.due_length(), self.grid[target]);
        match meal {
            Tile::Food => events.push(Event::Ate(self.eat_food(target))),
            Tile::Bonus => events.push(Event::AteBonus(self.eat_bonus())),
            Tile::Poison => events.push(Event::AtePoison(self.eat_poison(target))),
            _ => {}
        }
        let due = match self.rules.config().growth {
            Growth::Immediate => self.due_length(),
            Growth::NextStep => due_before,
        };
        if self.length() < due {
            events.push(Event::Grew);
            self.snake.stretch(&mut self.grid, direction, target);
        } else {
            events.push(Event::TailLeft(self.tail()));
            self.snake.slide(&mut self.grid, direction, target);
        }
        if meal == Tile::Poison {
            let lost =
                self.cut_to(self.due_length().saturating_sub(self.rules.config().poison.shrink));
            if lost > 0 {
                events.push(Event::Shrank(lost));
            }
        }
    }

    #[inline(always)]
    pub(super) fn moved(&self, direction: Direction, target: Slot) -> Event {
        Event::Moved { from: self.head(), to: self.grid.point(target), direction }
    }

    fn eat_food(&mut self, slot: Slot) -> u32 {
        let value = self.strike_food(self.grid.point(slot)).map_or(0, |food| food.value);
        let cap = self.rules.config().max_length.unwrap_or(u32::MAX);
        self.state.due_length = self.state.due_length.saturating_add(1).min(cap);
        self.state.foods_eaten = self.state.foods_eaten.saturating_add(1);
        self.state.score = self.state.score.saturating_add(value.into());
        let speed = &self.rules.config().speed;
        self.state.interval_ms = speed.after_food(self.state.interval_ms, self.state.score);
        value
    }

    fn eat_bonus(&mut self) -> u32 {
        let value = self.state.bonus.take().map_or(0, |bonus| bonus.steps_left);
        self.state.score = self.state.score.saturating_add(value.into());
        let speed = &self.rules.config().speed;
        self.state.interval_ms = speed.settle(self.state.interval_ms, self.state.score);
        value
    }

    fn eat_poison(&mut self, slot: Slot) -> u32 {
        let (eaten, cost) = (self.grid.point(slot), self.rules.config().poison.cost);
        self.extras.poisons.retain(|&at| at != eaten);
        let lost = self.state.score.min(cost.into());
        self.state.score -= lost;
        lost as u32
    }

    /// A win, or else the end of time, if the game has come to either.
    pub(super) fn end_reached(&self) -> Option<End> {
        let Config { goal, time_limit, .. } = self.rules.config();
        let has_won = self.length() == self.board().open_cells()
            || goal.score.is_some_and(|goal| self.state.score >= goal)
            || goal.length.is_some_and(|goal| self.length() >= goal);
        let is_late = time_limit.is_some_and(|limit| self.steps() >= limit);
        if has_won { Some(End::Won) } else { is_late.then_some(End::TimeUp) }
    }
}
