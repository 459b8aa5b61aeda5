//! Takes a position out of an arena, and starts an arena from one.
//!
//! A *position* is all that can be seen of a game between two turns. It has no seed, so it does
//! not say what will appear next.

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
    /// Each seat has one snake here, even if that is out.
    pub snakes: Vec<SnakePosition>,
    /// The foods are listed oldest first.
    pub foods: Vec<Food>,
    /// These cells cost health, and each is listed once for each layer. The map adds none.
    pub hazards: Vec<Point>,
    /// This many turns were played.
    pub turn: u64,
    /// These are the pairs of portals. The map's own may be left out, and the seed adds none.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub portals: Vec<[Point; 2]>,
    /// These walls were put on the board. They are added after the `openings` are made.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub walls: Vec<Point>,
    /// These walls of the map were taken away.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub openings: Vec<Point>,
}

/// One snake of an [`ArenaPosition`].
///
/// ```
/// use snake_core::arena::SnakePosition;
/// use snake_core::{Direction, Point};
///
/// let mut snake = SnakePosition::new([Point::new(3, 0), Point::new(2, 0)]);
/// snake.heading = Some(Direction::Right);
/// snake.health = Some(40);
/// assert_eq!(snake.growing, 0);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct SnakePosition {
    /// The snake's cells are listed head first. They are ignored if the snake is out.
    pub body: Vec<Point>,
    /// The snake keeps this direction when it gets no input.
    pub heading: Option<Direction>,
    /// The snake is due to grow by this many cells.
    pub growing: u32,
    /// This is the snake's health, if the rules have health. `None` means full health.
    pub health: Option<u32>,
    /// This is the snake's score so far.
    pub score: u64,
    /// This says how the snake went out. It is `None` for a living snake.
    pub fate: Option<Fate>,
}

impl ArenaPosition {
    /// Returns a position with these snakes and nothing else.
    pub fn new(snakes: impl IntoIterator<Item = SnakePosition>) -> Self {
        Self { snakes: snakes.into_iter().collect(), ..Self::default() }
    }
}

impl SnakePosition {
    /// Returns a living snake on these cells, head first. Its other fields have their defaults.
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
    /// Returns the present position, to store or to start another game from.
    pub fn position(&self) -> ArenaPosition {
        ArenaPosition {
            snakes: self.snakes().map(ArenaSnake::position).collect(),
            foods: self.foods().into(),
            hazards: self.hazards().into(),
            turn: self.turn(),
            portals: self.board().portals().into(),
            walls: self.terrain.bricks().collect(),
            openings: self.terrain.openings(&self.rules.0).collect(),
        }
    }

    /// Starts a game from a position. The seed decides what appears from there on, and its draws
    /// begin anew. To change a game and keep its draws, use an edit such as [`grow`](Self::grow).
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
        arena.lay_terrain(position)?;
        for snake in &position.snakes {
            arena.add_seat(snake)?;
        }
        for &food in &position.foods {
            arena.put_food(food)?;
        }
        for &at in &position.hazards {
            arena.put_hazard_layer(at)?;
        }
        let speed = &rules.config().speed;
        let top_score = position.snakes.iter().map(|snake| snake.score).max().unwrap_or(0);
        arena.state.interval_ms = speed.settle(speed.ms, top_score);
        arena.state.turn = position.turn;
        arena.last_turn = LastTurn::default();
        arena.refresh_between_turns();
        Ok(arena)
    }

    fn lay_terrain(&mut self, position: &ArenaPosition) -> Result<(), PositionError> {
        let rules = &self.rules.0;
        for &at in &position.openings {
            self.terrain.take_wall(rules, &mut self.grid, at)?;
        }
        self.terrain.put_portals(rules, &mut self.grid, &position.portals)?;
        for &at in &position.walls {
            self.terrain.put_wall(rules, &mut self.grid, at)?;
        }
        Ok(())
    }

    /// Checks a snake, and gives it the next seat.
    fn add_seat(&mut self, given: &SnakePosition) -> Result<(), PositionError> {
        let config = self.rules.config();
        let index = self.seats.len();
        let health = config.health.map(|full| given.health.unwrap_or(full));
        let mut snake = Snake::UNLAID;
        if let Some(fate) = given.fate {
            if let Some(rival) = fate.by
                && rival >= self.rules.snakes()
            {
                return Err(PositionError::NoSeat(rival));
            }
        } else {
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
        let mut seat = Seat::new(snake, given.heading, due_length, health);
        seat.score = given.score;
        seat.fate = given.fate;
        self.seats.push(seat);
        Ok(())
    }
}
