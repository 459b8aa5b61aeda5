mod error;
mod text;

use alloc::vec::Vec;

pub use error::PositionError;
pub use text::ParsePositionError;

use super::{Bonus, Drift, Food, Game, State};
use crate::field::{Snake, Tile};
use crate::{Direction, Point, Rules};

/// A position to start a game from, for puzzles, tests and training.
///
/// `Display` gives it as one line, which `parse` reads back. Serde ignores fields that it does not
/// know, so that a bot's `move` message reads as a position. `formats::read_position` refuses them.
///
/// ```
/// use snake_core::{Direction, Food, Game, Point, Position, Rules};
///
/// let mut position = Position::new([(1, 0), (1, 1), (0, 1)].map(Point::from));
/// position.heading = Some(Direction::Up);
/// position.foods.push(Food::new(Point::new(0, 0), 7));
///
/// let mut game = Game::from_position(&Rules::default(), &position, 0)?;
/// game.step(Direction::Left);
/// assert_eq!((game.score(), game.length()), (7, 4));
/// # Ok::<(), snake_core::PositionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Position {
    /// The snake's cells, head first.
    pub body: Vec<Point>,
    /// The direction that the snake keeps without input.
    pub heading: Option<Direction>,
    /// How many more steps the tail stays.
    pub growing: u32,
    /// The foods, oldest first. Any short of `food.min` appear one a step.
    pub foods: Vec<Food>,
    /// The bonus, if one is out.
    pub bonus: Option<Bonus>,
    /// The score so far.
    pub score: u64,
    /// The steps so far.
    pub steps: u64,
    /// Where food moves, the way of each. One that has none here goes up and right.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub drifts: Vec<Drift>,
    /// The cells that have poison, oldest first.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub poisons: Vec<Point>,
    /// The pairs of portals. Those of the map may be left out, and the seed adds none.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub portals: Vec<[Point; 2]>,
    /// Walls that have appeared or were put, after the `openings`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub walls: Vec<Point>,
    /// Walls of the map that were taken away.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub openings: Vec<Point>,
}

impl Position {
    /// A snake on these cells, head first, with nothing else set.
    pub fn new(body: impl IntoIterator<Item = Point>) -> Self {
        Self { body: body.into_iter().collect(), ..Self::default() }
    }

    /// Checks all that [`Game::from_position`] does, and also that the heading, if there is one,
    /// leads from the neck to the head, as it does in any running game.
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules.
    pub fn check(&self, rules: &Rules) -> Result<(), PositionError> {
        let game = Game::from_position(rules, self, 0)?;
        match (&self.body[..], self.heading) {
            (&[head, neck, ..], Some(way)) if game.board().neighbour(neck, way) != Some(head) => {
                Err(PositionError::ImpossibleHeading(way))
            }
            _ => Ok(()),
        }
    }
}

impl Game {
    /// Starts a game from a position. The seed decides what appears from there on, and the speed
    /// ramps and the count toward a bonus begin anew. A position that meets a goal is won.
    /// Any heading is taken as given; [`Position::check`] is stricter.
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules.
    pub fn from_position(
        rules: &Rules,
        position: &Position,
        seed: u64,
    ) -> Result<Self, PositionError> {
        let food = &rules.config().food;
        let game = Self::laid_out(rules, position, seed)?;
        if food.can_appear() && position.foods.len() > food.limit() as usize {
            return Err(PositionError::TooManyFoods);
        }
        Ok(game)
    }

    /// Like `from_position`, with as many foods as edits may have put.
    pub(super) fn laid_out(
        rules: &Rules,
        position: &Position,
        seed: u64,
    ) -> Result<Self, PositionError> {
        let (config, mut game) = (rules.config(), Self::empty(rules));
        let Self { terrain, grid, .. } = &mut game;
        terrain.reset(rules);
        position.openings.iter().try_for_each(|&at| terrain.take_wall(rules, grid, at))?;
        terrain.put_portals(rules, grid, &position.portals)?;
        position.walls.iter().try_for_each(|&at| terrain.put_wall(rules, grid, at))?;
        game.snake = Snake::thread(grid, terrain.board(rules), &position.body)?;
        let due_length = game.length().saturating_add(position.growing);
        if config.max_length.is_some_and(|cap| due_length > cap) {
            return Err(PositionError::TooLong);
        }
        game.lay_items(position)?;
        let &Position { heading, bonus, score, steps, .. } = position;
        let interval_ms = config.speed.settle(config.speed.ms, score);
        game.state = State {
            seed,
            steps,
            score,
            due_length,
            interval_ms,
            heading,
            bonus,
            ..State::default()
        };
        game.take_stock();
        Ok(game)
    }

    fn lay_items(&mut self, position: &Position) -> Result<(), PositionError> {
        let config = self.rules.config();
        if position.poisons.len() > config.poison.count as usize {
            return Err(PositionError::TooManyPoisons);
        }
        self.foods.reset(config.food.limit());
        self.extras.reset(config);
        for (place, &food) in position.foods.iter().enumerate() {
            self.add_food(food, position.drifts.get(place).copied().unwrap_or(Drift::UpRight))?;
        }
        position.poisons.iter().try_for_each(|&at| self.grid.put_item(at, 1, Tile::Poison))?;
        self.extras.poisons.extend_from_slice(&position.poisons);
        position
            .bonus
            .map_or(Ok(()), |bonus| self.grid.put_item(bonus.at, bonus.steps_left, Tile::Bonus))
    }

    /// The present position, to change or to start another game from. It does not hold the ending,
    /// so that of a lost game comes back alive, heading for what it hit.
    pub fn position(&self) -> Position {
        Position {
            body: self.body().collect(),
            heading: self.heading(),
            growing: self.due_length() - self.length(),
            foods: self.foods().into(),
            bonus: self.bonus(),
            score: self.score(),
            steps: self.steps(),
            drifts: self.drifts().into(),
            poisons: self.poisons().into(),
            portals: self.board().portals().into(),
            walls: self.terrain.bricks().collect(),
            openings: self.terrain.openings(&self.rules).collect(),
        }
    }
}
