//! The things that a snake eats for points: foods and the bonus.

use crate::{Direction, Point};

/// A food on the board. With serde, it is `[x, y, value]`.
///
/// ```
/// use snake_core::{Direction, Food, Game, Rules};
///
/// let mut game = Game::new(&Rules::default(), 0);
/// game.put_food(Food::new(game.head().toward(Direction::Right), 5))?;
/// game.step(Direction::Right);
/// assert_eq!(game.score(), 5);
/// # Ok::<(), snake_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "stored::Triple", into = "stored::Triple"))]
#[non_exhaustive]
pub struct Food {
    /// The food lies in this cell.
    pub at: Point,
    /// Eating the food scores this many points.
    pub value: u32,
}

impl Food {
    /// Creates a food that lies at `at` and scores `value` points.
    pub const fn new(at: Point, value: u32) -> Self {
        Self { at, value }
    }
}

/// A bonus on the board. It loses value with each step, and does not make the snake grow. With
/// serde, it is `[x, y, steps left]`.
///
/// ```
/// use snake_core::{Bonus, Direction, Game, Point, Position, Rules};
///
/// let mut position = Position::new([Point::new(0, 0)]);
/// position.bonus = Some(Bonus::new(Point::new(2, 0), 10));
/// let mut game = Game::from_position(&Rules::default(), &position, 0)?;
/// game.step(Direction::Right);
/// assert_eq!(game.bonus().unwrap().steps_left, 9);
/// # Ok::<(), snake_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "stored::Triple", into = "stored::Triple"))]
#[non_exhaustive]
pub struct Bonus {
    /// The bonus lies in this cell.
    pub at: Point,
    /// The snake has this many steps to take the bonus. It is also the score for taking it in the
    /// next step.
    pub steps_left: u32,
}

impl Bonus {
    /// Creates a bonus that lies at `at` and lasts for `steps_left` steps.
    pub const fn new(at: Point, steps_left: u32) -> Self {
        Self { at, steps_left }
    }
}

named_enum! {
    /// The diagonal along which a food moves, under rules that set `food.moves_every`.
    ///
    /// ```
    /// use snake_core::{Direction, Drift};
    ///
    /// assert_eq!(Drift::DownLeft.parts(), [Direction::Left, Direction::Down]);
    /// ```
    pub enum Drift {
        /// The food moves up and right.
        UpRight = "up-right",
        /// The food moves down and right.
        DownRight = "down-right",
        /// The food moves down and left.
        DownLeft = "down-left",
        /// The food moves up and left.
        UpLeft = "up-left",
    }
}

impl Drift {
    /// Returns the horizontal part of the move, and then the vertical part.
    pub const fn parts(self) -> [Direction; 2] {
        match self {
            Self::UpRight => [Direction::Right, Direction::Up],
            Self::DownRight => [Direction::Right, Direction::Down],
            Self::DownLeft => [Direction::Left, Direction::Down],
            Self::UpLeft => [Direction::Left, Direction::Up],
        }
    }

    /// Returns the drifts that a food tries, in order: this one, then this one reversed
    /// horizontally, reversed vertically, and reversed both ways.
    pub(crate) fn bounces(self) -> [Self; 4] {
        match self {
            Self::UpRight => [self, Self::UpLeft, Self::DownRight, Self::DownLeft],
            Self::DownRight => [self, Self::DownLeft, Self::UpRight, Self::UpLeft],
            Self::DownLeft => [self, Self::DownRight, Self::UpLeft, Self::UpRight],
            Self::UpLeft => [self, Self::UpRight, Self::DownLeft, Self::DownRight],
        }
    }
}

#[cfg(feature = "serde")]
mod stored {
    //! The form in which serde stores a food or a bonus.

    use super::{Bonus, Food, Point};

    /// An item's x, its y, and its value or steps left.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub(super) struct Triple(i32, i32, u32);

    impl From<Triple> for Food {
        fn from(Triple(x, y, value): Triple) -> Self {
            Self::new(Point::new(x, y), value)
        }
    }

    impl From<Food> for Triple {
        fn from(food: Food) -> Self {
            Self(food.at.x, food.at.y, food.value)
        }
    }

    impl From<Triple> for Bonus {
        fn from(Triple(x, y, steps_left): Triple) -> Self {
            Self::new(Point::new(x, y), steps_left)
        }
    }

    impl From<Bonus> for Triple {
        fn from(bonus: Bonus) -> Self {
            Self(bonus.at.x, bonus.at.y, bonus.steps_left)
        }
    }
}
