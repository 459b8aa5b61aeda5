use alloc::vec::Vec;

use super::events::LastTurn;
use super::seat::Seat;
use super::{Arena, ArenaRules, ArenaSnake, Fate};
use crate::field::Snake;
use crate::{Direction, Food, Point, PositionError};

/// A position to start an [`Arena`] from.
///
/// ```
/// use snake_core::arena::{Arena, ArenaPosition, ArenaRules, SnakePosition};
/// use snake_core::{Direction, Point};
///
/// let long = SnakePosition::new([(3, 0), (2, 0), (1, 0)].map(Point::from));
/// let short = SnakePosition::new([(5, 0), (6, 0)].map(Point::from));
/// let rules = ArenaRules::preset("duel").unwrap();
/// let mut arena = Arena::from_position(&rules, &ArenaPosition::new([long, short]), 0)?;
/// arena.step(&[Some(Direction::Right), Some(Direction::Left)]);
/// assert_eq!(arena.winner(), Some(0));
/// # Ok::<(), snake_core::PositionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct ArenaPosition {
    /// One for each seat.
    pub snakes: Vec<SnakePosition>,
    /// The foods, oldest first.
    pub foods: Vec<Food>,
    /// The cells that cost health.
    pub hazards: Vec<Point>,
    /// The turns so far.
    pub turn: u64,
    /// The pairs of portals. Those of the map may be left out, and the seed adds none.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub portals: Vec<[Point; 2]>,
}

/// One snake of an [`ArenaPosition`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct SnakePosition {
    /// Its cells, head first. They count for nothing if it is out.
    pub body: Vec<Point>,
    /// The direction that it keeps without input.
    pub heading: Option<Direction>,
    /// Its due length, less its cells.
    pub growing: u32,
    /// Its health, where the rules have any. `None` is full health.
    pub health: Option<u32>,
    /// Its score so far.
    pub score: u64,
    /// How it went out, if it has.
    pub fate: Option<Fate>,
}

impl ArenaPosition {
    /// These snakes, with nothing else set.
    pub fn new(snakes: impl IntoIterator<Item = SnakePosition>) -> Self {
        Self { snakes: snakes.into_iter().collect(), ..Self::default() }
    }
}

impl SnakePosition {
    /// A living snake on these cells, head first, with nothing else set.
    pub fn new(body: impl IntoIterator<Item = Point>) -> Self {
        Self { body: body.into_iter().collect(), ..Self::default() }
    }
}

impl ArenaSnake<'_> {
    pub(super) fn position(self) -> SnakePosition {
        SnakePosition {
            body: self.body().collect(),
            heading: self.heading(),
            growing: self.due_length() - self.length(),
            health: self.health(),
            score: self.score(),
            fate: self.fate(),
        }
    }
}

impl Arena {
    /// Starts a game from a position. The seed decides what appears from there on.
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules.
    pub fn from_position(
        rules: &ArenaRules,
        position: &ArenaPosition,
        seed: u64,
    ) -> Result<Self, PositionError> {
        if position.snakes.len() != rules.snakes() {
            return Err(PositionError::SnakeCount);
        }
        let mut arena = Self::empty(rules);
        arena.clear(seed);
        arena.terrain.put_portals(&rules.0, &mut arena.grid, &position.portals)?;
        position.snakes.iter().try_for_each(|snake| arena.seat_snake(snake))?;
        position.foods.iter().try_for_each(|&food| arena.put_food(food))?;
        position.hazards.iter().try_for_each(|&at| arena.put_hazard(at))?;
        let speed = &rules.config().speed;
        let top_score = position.snakes.iter().map(|snake| snake.score).max().unwrap_or(0);
        arena.state.interval_ms = speed.settle(speed.ms, top_score);
        (arena.state.turn, arena.last_turn) = (position.turn, LastTurn::default());
        arena.refresh_facts(arena.state.living);
        arena.hold_tails();
        Ok(arena)
    }

    fn seat_snake(&mut self, given: &SnakePosition) -> Result<(), PositionError> {
        let (config, index) = (self.rules.config(), self.seats.len());
        let health = config.health.map(|full| given.health.unwrap_or(full));
        let mut snake = Snake::UNLAID;
        if given.fate.is_none() {
            snake = Snake::thread(&mut self.grid, self.terrain.board(&self.rules.0), &given.body)?;
            if health == Some(0) || health > config.health {
                return Err(PositionError::Health(index));
            }
            self.state.living.insert(index);
        }
        let due_length = snake.length.saturating_add(given.growing).max(1);
        if config.max_length.is_some_and(|cap| due_length > cap) {
            return Err(PositionError::TooLong);
        }
        let seat = Seat::new(snake, given.heading, due_length, health);
        self.seats.push(Seat { score: given.score, fate: given.fate, ..seat });
        Ok(())
    }

    /// The present position, to change or to start another game from.
    pub fn position(&self) -> ArenaPosition {
        ArenaPosition {
            snakes: self.snakes().map(ArenaSnake::position).collect(),
            foods: self.foods().into(),
            hazards: self.hazards().into(),
            turn: self.turn(),
            portals: self.board().portals().into(),
        }
    }
}
