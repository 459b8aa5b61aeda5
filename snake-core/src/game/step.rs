//! One step of the game, in the order of `docs/rules.md`.

use super::grid::{BONUS, EDGE, FOOD, Slot, WALL};
use super::{Collision, End, Event, Events, Game, Obstacle};
use crate::{Direction, Directions, Growth, Reversal, Tail};

/// Above the number of every direction.
const NO_DIRECTION: u32 = 8;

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
        // Nearly every step is a move and nothing else, and that much is inlined into the caller.
        if self.shortcuts.cruising
            && let Some(direction) = input.or(self.state.heading)
            && !self.ignores(direction)
        {
            let target = self.grid.beside(self.grid.head(), direction);
            if self.is_clear(target) {
                let events =
                    Events::of([self.moved(direction, target), Event::TailLeft(self.tail())]);
                (self.state.steps, self.state.heading) = (self.state.steps + 1, Some(direction));
                self.shortcuts.ignored = direction as u32 ^ self.shortcuts.reversal_key;
                self.grid.slide(direction, target);
                return events;
            }
        }
        // A buffer of its own lets the compiler drop the events above where nobody reads them.
        let mut events = Events::default();
        self.step_in_full(input, &mut events);
        if !events.is_empty() && !events.is_plain_move() {
            self.last_news = self.steps();
        }
        events
    }

    /// Whether the last step was a [plain move](Events::is_plain_move), after which a planned path
    /// still holds. A new game has made none.
    #[inline]
    pub fn moved_plainly(&self) -> bool {
        self.last_news != self.steps()
    }

    /// The moves that would be taken as given and would not collide. A finished game has none.
    #[inline(always)]
    pub fn safe_moves(&self) -> Directions {
        let targets = self.grid.around_head();
        let mut bits = 0;
        for (bit, target) in targets.into_iter().enumerate() {
            bits |= u32::from(self.can_enter(target)) << bit;
        }
        let bits = (bits & !(1 << self.shortcuts.ignored)) as u8;
        Directions::from_bits(if self.is_over() { 0 } else { bits })
    }

    #[inline(always)]
    fn ignores(&self, direction: Direction) -> bool {
        direction as u32 == self.shortcuts.ignored
    }

    /// Zero for the cell of a tail that gives way, and for no other.
    #[inline(always)]
    fn distance_from_leaving_tail(&self, target: Slot) -> u32 {
        target ^ self.grid.tail() ^ self.shortcuts.tail_guard
    }

    /// Whether a cell is free, or holds a tail that gives way.
    #[inline(always)]
    fn is_clear(&self, target: Slot) -> bool {
        // A product, since random play would mispredict a branch between the two.
        self.distance_from_leaving_tail(target).wrapping_mul(self.grid.content(target).into()) == 0
    }

    #[inline(always)]
    fn can_enter(&self, target: Slot) -> bool {
        (self.grid.content(target) < WALL) | (self.distance_from_leaving_tail(target) == 0)
    }

    #[inline(always)]
    fn moved(&self, direction: Direction, target: Slot) -> Event {
        Event::Moved { from: self.head(), to: self.grid.point(target), direction }
    }

    #[cold]
    #[inline(never)]
    fn step_in_full(&mut self, input: Option<Direction>, events: &mut Events) {
        let direction = input.filter(|&way| !self.ignores(way)).or(self.state.heading);
        let (Some(direction), None) = (direction, self.state.end) else { return };
        (self.state.steps, self.state.heading) =
            (self.state.steps.saturating_add(1), Some(direction));
        let target = self.grid.beyond(self.grid.head(), direction);
        if !self.can_enter(target) {
            return events.push(Event::Collided(self.collide(direction, target)));
        }
        events.push(self.moved(direction, target));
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
            self.restock(content == FOOD, events);
        }
        self.refresh_shortcuts();
    }

    fn collide(&mut self, direction: Direction, target: Slot) -> Collision {
        let (obstacle, end, at) = match self.grid.content(target) {
            EDGE => (Obstacle::Edge, End::Edge, self.head().toward(direction)),
            WALL => (Obstacle::Wall, End::Wall, self.grid.point(target)),
            _ => (Obstacle::Body, End::Body, self.grid.point(target)),
        };
        let collision = Collision { obstacle, at };
        (self.state.end, self.state.collision) = (Some(end), Some(collision));
        self.refresh_shortcuts();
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
        let reversal_key = if config.reversal == Reversal::Ignored { 2 } else { NO_DIRECTION };
        self.shortcuts = Shortcuts {
            cruising: grown
                && self.steps() < u64::MAX / 2
                && !self.is_over()
                && !self.needs_restocking(),
            tail_guard: if grown && config.tail == Tail::Passable { 0 } else { 1 << 24 },
            reversal_key,
            ignored: self.heading().map_or(NO_DIRECTION, |heading| heading as u32 ^ reversal_key),
        };
    }
}

/// What follows from the rules and the state, kept at hand for the common step.
#[derive(Clone, Copy, Default)]
pub(super) struct Shortcuts {
    /// The game is on, its steps are far from saturating, and a move to a free cell would change nothing but the body.
    cruising: bool,
    /// Zero while the tail gives way, and otherwise a bit above every slot.
    tail_guard: Slot,
    /// The number of the direction that counts as no input: the heading's, XOR the key.
    ignored: u32,
    reversal_key: u32,
}
