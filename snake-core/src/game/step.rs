//! One step of the game, in the order of `docs/rules.md`.

use super::{Collision, End, Event, Events, Game, Obstacle};
use crate::field::{Slot, Tile};
use crate::{Direction, Growth};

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
        self.cruise(input).unwrap_or_else(|| {
            // A buffer of its own lets the compiler drop the others where nobody reads them.
            let mut events = Events::default();
            self.step_in_full(input, &mut events);
            events
        })
    }

    /// Whether the last step was a [plain move](Events::is_plain_move), after which a planned path
    /// still holds. A new game has made none.
    #[inline]
    pub fn moved_plainly(&self) -> bool {
        self.facts.last_news != self.steps()
    }

    #[cold]
    #[inline(never)]
    fn step_in_full(&mut self, input: Option<Direction>, events: &mut Events) {
        let direction = input.filter(|&way| !self.ignores(way)).or(self.heading());
        let (Some(direction), None) = (direction, self.end()) else { return };
        (self.state.steps, self.state.heading) = (self.steps().saturating_add(1), Some(direction));
        let target = self.grid.beyond(self.snake.head, direction);
        match self.grid[target].obstacle().filter(|_| target != self.vacated()) {
            Some(obstacle) => self.collide(obstacle, direction, target, events),
            None => self.advance(direction, target, events),
        }
        if !events.is_plain_move() {
            self.facts.last_news = self.steps();
        }
        self.refresh_facts();
    }

    fn collide(&mut self, obstacle: Obstacle, way: Direction, target: Slot, events: &mut Events) {
        let (end, at) = match obstacle {
            Obstacle::Edge => (End::Edge, self.head().toward(way)),
            Obstacle::Wall => (End::Wall, self.grid.point(target)),
            Obstacle::Body => (End::Body, self.grid.point(target)),
        };
        let collision = Collision { obstacle, at };
        (self.state.end, self.state.collision) = (Some(end), Some(collision));
        events.push(Event::Collided(collision));
    }

    fn advance(&mut self, direction: Direction, target: Slot, events: &mut Events) {
        events.push(self.moved(direction, target));
        let (due_before, meal) = (self.due_length(), self.grid[target]);
        if meal == Tile::Food {
            events.push(Event::Ate(self.eat_food(target)));
        } else if meal == Tile::Bonus {
            events.push(Event::AteBonus(self.eat_bonus()));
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
        if self.has_won() {
            self.state.end = Some(End::Won);
            events.push(Event::Won);
        } else {
            self.restock(meal == Tile::Food, events);
        }
    }

    #[inline(always)]
    pub(super) fn moved(&self, direction: Direction, target: Slot) -> Event {
        Event::Moved { from: self.head(), to: self.grid.point(target), direction }
    }

    fn eat_food(&mut self, slot: Slot) -> u32 {
        let value = self.foods.take(self.grid.point(slot));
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

    pub(super) fn has_won(&self) -> bool {
        let goal = &self.rules.config().goal;
        self.length() == self.rules.board().open_cells()
            || goal.score.is_some_and(|goal| self.state.score >= goal)
            || goal.length.is_some_and(|goal| self.length() >= goal)
    }
}
