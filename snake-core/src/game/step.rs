//! One step of the game, in the order of `docs/rules.md`.

use super::grid::{BONUS, EDGE, FOOD, FREE, Slot, WALL};
use super::{Collision, End, Event, Events, Game, Obstacle};
use crate::{Direction, Directions, Growth, Reversal, Tail};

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
    #[inline]
    pub fn step(&mut self, input: impl Into<Option<Direction>>) -> Events {
        let input = input.into().filter(|&direction| !self.ignores(direction));
        let (Some(direction), None) = (input.or(self.state.heading), self.state.end) else {
            return Events::default();
        };
        self.state.steps = self.state.steps.saturating_add(1);
        self.state.heading = Some(direction);
        let target = self.grid.beyond(self.grid.head(), direction);
        if !(self.shortcuts.cruising && self.grid.content(target) == FREE) {
            return self.eventful_step(direction, target);
        }
        let events = Events::of([self.moved(direction, target), Event::TailLeft(self.tail())]);
        self.grid.slide(direction, target);
        events
    }

    /// The moves that would be taken as given and would not collide. A finished game has none.
    #[inline]
    pub fn safe_moves(&self) -> Directions {
        let bits = Direction::ALL.into_iter().fold(0, |bits, direction| {
            let target = self.grid.beyond(self.grid.head(), direction);
            bits | u8::from(self.can_enter(target) & !self.ignores(direction)) << direction as u8
        });
        Directions::from_bits(if self.is_over() { 0 } else { bits })
    }

    #[inline]
    fn ignores(&self, direction: Direction) -> bool {
        self.shortcuts.ignores_reversal && self.state.heading == Some(direction.opposite())
    }

    #[inline]
    fn can_enter(&self, target: Slot) -> bool {
        let into_leaving_tail = self.shortcuts.tail_gives_way & (target == self.grid.tail());
        (self.grid.content(target) < WALL) | into_leaving_tail
    }

    #[inline]
    fn moved(&self, direction: Direction, target: Slot) -> Event {
        Event::Moved { from: self.head(), to: self.grid.point(target), direction }
    }

    /// The whole of a step. `step` handles the most common one itself: a move and nothing else.
    #[inline(never)]
    fn eventful_step(&mut self, direction: Direction, target: Slot) -> Events {
        if !self.can_enter(target) {
            return Events::of([Event::Collided(self.collide(direction, target))]);
        }
        let mut events = Events::of([self.moved(direction, target)]);
        let due_before = self.state.due_length;
        let content = self.grid.content(target);
        match content {
            FOOD => events.push(Event::Ate(self.eat_food(target))),
            BONUS => events.push(Event::AteBonus(self.eat_bonus())),
            _ => {}
        }
        let due = match self.rules.config().growth {
            Growth::Immediate => self.state.due_length,
            Growth::NextStep => due_before,
        };
        if self.length() < due {
            events.push(Event::Grew);
            self.grid.stretch(direction, target);
        } else {
            events.push(Event::TailLeft(self.tail()));
            self.grid.slide(direction, target);
        }
        if self.has_won() {
            self.state.end = Some(End::Won);
            events.push(Event::Won);
        } else {
            self.restock(content == FOOD, &mut events);
        }
        self.refresh_shortcuts();
        events
    }

    fn collide(&mut self, direction: Direction, target: Slot) -> Collision {
        let (obstacle, end, at) = match self.grid.content(target) {
            EDGE => (Obstacle::Edge, End::Edge, self.head().toward(direction)),
            WALL => (Obstacle::Wall, End::Wall, self.grid.point(target)),
            _ => (Obstacle::Body, End::Body, self.grid.point(target)),
        };
        let collision = Collision { obstacle, at };
        (self.state.end, self.state.collision) = (Some(end), Some(collision));
        collision
    }

    fn eat_food(&mut self, slot: Slot) -> u32 {
        let at = self.grid.point(slot);
        let place = self.foods.iter().position(|food| food.at == at);
        let value = place.map_or(0, |place| self.foods.remove(place).value);
        let cap = self.rules.config().max_length.unwrap_or(u32::MAX);
        self.state.due_length = self.state.due_length.saturating_add(1).min(cap);
        self.state.foods_eaten = self.state.foods_eaten.saturating_add(1);
        self.state.score = self.state.score.saturating_add(value.into());

        let speed = &self.rules.config().speed;
        let by_score = self.state.score.saturating_mul(speed.per_score_ms.into());
        let ramp = u32::try_from(by_score).unwrap_or(u32::MAX).saturating_add(speed.per_food_ms);
        self.settle_interval(self.state.interval_ms.saturating_sub(ramp));
        value
    }

    fn eat_bonus(&mut self) -> u32 {
        let value = self.state.bonus.take().map_or(0, |bonus| bonus.steps_left);
        self.state.score = self.state.score.saturating_add(value.into());
        self.settle_interval(self.state.interval_ms);
        value
    }

    /// Keeps `ms`, lowered to every threshold reached and raised to the floor.
    pub(super) fn settle_interval(&mut self, ms: u32) {
        let speed = &self.rules.config().speed;
        let reached = speed.at_score.iter().filter(|(score, _)| *score <= self.state.score);
        let lowered = reached.fold(ms, |ms, &(_, limit)| ms.min(limit));
        self.state.interval_ms = lowered.max(speed.min_ms.min(speed.ms));
    }

    pub(super) fn has_won(&self) -> bool {
        let goal = &self.rules.config().goal;
        self.length() == self.rules.board().open_cells()
            || goal.score.is_some_and(|goal| self.state.score >= goal)
            || goal.length.is_some_and(|goal| self.length() >= goal)
    }

    pub(super) fn refresh_shortcuts(&mut self) {
        let (config, grown) = (self.rules.config(), self.length() >= self.state.due_length);
        self.shortcuts = Shortcuts {
            cruising: grown && !self.needs_restocking(),
            tail_gives_way: grown && config.tail == Tail::Passable,
            ignores_reversal: config.reversal == Reversal::Ignored,
        };
    }
}

/// What follows from the rules and the state, kept at hand for the common step.
#[derive(Clone, Copy, Default)]
pub(super) struct Shortcuts {
    /// A move to a free cell would change nothing but the body.
    cruising: bool,
    tail_gives_way: bool,
    ignores_reversal: bool,
}
