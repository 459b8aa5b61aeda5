use alloc::vec::Vec;
use core::fmt;

use super::{Bonus, End, Food, Game, State};
use crate::field::{Snake, Tile};
use crate::{Direction, Point, Rules};

/// A position to start a game from, for puzzles, tests and training.
///
/// Serde ignores fields that it does not know, so that a bot's `move` message reads as a position.
/// `formats::read_position` refuses them.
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
        Game::from_position(rules, self, 0)?;
        match (&self.body[..], self.heading) {
            (&[head, neck, ..], Some(way)) if rules.board().neighbour(neck, way) != Some(head) => {
                Err(PositionError::ImpossibleHeading(way))
            }
            _ => Ok(()),
        }
    }
}

/// Why a position cannot occur under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The body has no cell.
    NoBody,
    /// Something lies on a wall, on sealed floor or off the board.
    NotOpen(Point),
    /// Two things lie on this cell.
    Overlap(Point),
    /// This cell of the body is no neighbour of the next.
    Disconnected(Point),
    /// The body and its growth exceed `max_length`.
    TooLong,
    /// There are more foods than `food.max`.
    TooManyFoods,
    /// The food or bonus in this cell has a value of 0.
    Worthless(Point),
    /// The head did not come from the neck this way. Only [`Position::check`] minds that.
    ImpossibleHeading(Direction),
    /// An arena's position does not have one snake for each seat.
    SnakeCount,
    /// The health of this seat is 0, or more than the rules give.
    Health(usize),
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoBody => write!(f, "body: it needs at least one cell"),
            Self::NotOpen(at) => write!(f, "{at} is not an open cell"),
            Self::Overlap(at) => write!(f, "{at} is used twice"),
            Self::Disconnected(at) => write!(f, "body: {at} is no neighbour of the next cell"),
            Self::TooLong => write!(f, "body: with its growth, it exceeds max_length"),
            Self::TooManyFoods => write!(f, "foods: there are more than food.max"),
            Self::Worthless(at) => write!(f, "the item at {at} needs a value of at least 1"),
            Self::SnakeCount => write!(f, "snakes: there must be one for each seat of the rules"),
            Self::Health(seat) => {
                write!(f, "health: seat {seat} needs from 1 to the rules' health")
            }
            Self::ImpossibleHeading(way) => {
                write!(f, "heading: {way} does not lead from the second cell to the head")
            }
        }
    }
}

impl core::error::Error for PositionError {}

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
        let config = rules.config();
        let mut game = Self::empty(rules);
        game.snake = Snake::thread(&mut game.grid, rules.board(), &position.body)?;
        let due_length = game.length().saturating_add(position.growing);
        if config.max_length.is_some_and(|cap| due_length > cap) {
            return Err(PositionError::TooLong);
        }
        if position.foods.len() > config.food.limit() as usize {
            return Err(PositionError::TooManyFoods);
        }
        game.foods.reset(config.food.limit());
        position.foods.iter().try_for_each(|&food| game.foods.put(&mut game.grid, food))?;
        if let Some(Bonus { at, steps_left }) = position.bonus {
            game.grid.put_item(at, steps_left, Tile::Bonus)?;
        }
        let &Position { heading, bonus, score, steps, .. } = position;
        game.state = State { seed, steps, score, due_length, heading, bonus, ..State::default() };
        game.state.end = game.has_won().then_some(End::Won);
        game.facts.last_news = steps;
        game.state.interval_ms = config.speed.settle(config.speed.ms, score);
        game.refresh_facts();
        Ok(game)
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
        }
    }
}
