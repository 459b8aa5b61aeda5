//! The groups of rules within a `Config`. Each is one table of a rule file, such as `[food]`.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::choices::StartAt;
use crate::{Direction, Point};

/// The `start` keys, which say how the snake begins.
///
/// ```
/// use snake_core::{Config, Game};
///
/// let mut config = Config::default();
/// config.start.length = 5;
/// config.start.unfold = true;
///
/// let game = Game::new(&config.validate()?, 0);
/// assert_eq!(game.length(), 1);
/// assert_eq!(game.due_length(), 5);
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct StartRules {
    /// The head begins here.
    pub at: StartAt,
    /// The snake first moves this way. Without a heading, the game waits for a direction.
    pub heading: Option<Direction>,
    /// The length is at least 1, less than the number of open cells, and at most `max_length`.
    pub length: u32,
    /// If this is set, only the head is on the board at first, and the body grows out behind it.
    pub unfold: bool,
}

/// The `food` keys, which say how much food there is, and where.
///
/// ```
/// let mut config = snake_core::Config::default();
/// config.food.min = 2;
/// assert_eq!(config.food.limit(), 2);
///
/// // Each step now adds a food with a chance of 1 in 10, until there are five.
/// config.food.max = Some(5);
/// config.food.one_in = 10;
/// assert_eq!(config.food.limit(), 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FoodRules {
    /// The game starts with this many foods, and replaces them as they are eaten.
    pub min: u32,
    /// There are never more foods than this, which is from `min` to 4096. `None` means `min`.
    pub max: Option<u32>,
    /// Between `min` and `max`, each step adds a food with a chance of 1 in this. 0 means never.
    pub one_in: u32,
    /// A food's score is drawn evenly from this range, which lies within 1 to 1,000,000.
    pub value: RangeInclusive<u32>,
    /// New food keeps this Manhattan distance from the head, as long as a free cell is that far.
    pub min_distance: u32,
    /// The first foods appear on these cells. If one is not free, a random cell takes its place.
    pub script: Vec<Point>,
    /// A food drifts one cell diagonally once in this many steps, from 3. 0 means never.
    pub moves_every: u32,
    /// In an arena, this is the chance of a food in each turn, in percent, if `one_in` is 0.
    pub percent: u32,
    /// In an arena, this says whether food may appear beside a living head.
    pub beside_heads: bool,
}

impl FoodRules {
    /// Returns the most foods that can be on the board: `max`, or else `min`.
    #[inline]
    pub fn limit(&self) -> u32 {
        self.max.unwrap_or(self.min)
    }

    /// Tells whether these rules ever put out a food.
    pub(crate) fn can_appear(&self) -> bool {
        let has_chance = self.one_in > 0 || self.percent > 0;
        self.min > 0 || (self.limit() > 0 && has_chance)
    }
}

/// The `bonus` keys. A bonus is a treat that loses value with each step, and then disappears.
///
/// ```
/// use snake_core::{Config, Direction, Game, Point};
///
/// let mut config = Config::default();
/// config.bonus.every = 1;
/// config.food.script = vec![Point::new(16, 10)]; // This is just ahead of the snake.
///
/// let mut game = Game::new(&config.validate()?, 0);
/// game.step(Direction::Right);
/// assert!(game.bonus().is_some());
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BonusRules {
    /// A bonus appears each time that this many more foods are eaten. 0 means never.
    pub every: u32,
    /// A bonus lasts this many steps. It is worth the steps that it has left.
    pub steps: u32,
}

/// The `speed` keys, which give the interval between steps in milliseconds.
///
/// ```
/// use snake_core::{Config, Direction, Game, Point};
///
/// let mut config = Config::default();
/// config.speed.ms = 200;
/// config.speed.per_food_ms = 15;
/// config.food.script = vec![Point::new(16, 10)]; // This is just ahead of the snake.
///
/// let mut game = Game::new(&config.validate()?, 0);
/// game.step(Direction::Right);
/// assert_eq!(game.interval().as_millis(), 185);
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SpeedRules {
    /// The game starts with this interval, from 1 to 60,000.
    pub ms: u32,
    /// Each food shortens the interval by this much.
    pub per_food_ms: u32,
    /// Each food also shortens the interval by this much times the new score.
    pub per_score_ms: u32,
    /// Each pair is a score and the longest interval from that score on.
    pub at_score: Vec<(u64, u32)>,
    /// The interval never falls below this, or below `ms` if that is less.
    pub min_ms: u32,
}

impl SpeedRules {
    /// Returns the interval that follows `ms`, after a food that brought the score to `score`.
    pub(crate) fn after_food(&self, ms: u32, score: u64) -> u32 {
        let for_score = score.saturating_mul(self.per_score_ms.into());
        let for_score = u32::try_from(for_score).unwrap_or(u32::MAX);
        let decrease = for_score.saturating_add(self.per_food_ms);
        self.settle(ms.saturating_sub(decrease), score)
    }

    /// Lowers `ms` to each `at_score` entry that `score` has reached, but not below the minimum.
    pub(crate) fn settle(&self, mut ms: u32, score: u64) -> u32 {
        for &(threshold, longest) in &self.at_score {
            if score >= threshold {
                ms = ms.min(longest);
            }
        }
        let shortest = self.min_ms.min(self.ms);
        ms.max(shortest)
    }
}

/// The `goal` keys. Reaching either goal wins the game.
///
/// ```
/// use snake_core::{Config, Direction, End, Game, Point};
///
/// let mut config = Config::default();
/// config.goal.score = Some(1);
/// config.food.script = vec![Point::new(16, 10)]; // This is just ahead of the snake.
///
/// let mut game = Game::new(&config.validate()?, 0);
/// game.step(Direction::Right);
/// assert_eq!(game.end(), Some(End::Won));
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GoalRules {
    /// This score wins.
    pub score: Option<u64>,
    /// This length wins.
    pub length: Option<u32>,
}

impl GoalRules {
    /// Tells whether there is a score or a length that wins.
    pub fn is_set(&self) -> bool {
        self.score.is_some() || self.length.is_some()
    }
}

/// The `bricks` keys. A brick is a wall that appears when the snake eats.
///
/// ```
/// use snake_core::{Config, Direction, Game, Point};
///
/// let mut config = Config::default();
/// config.bricks.every = 1;
/// config.food.script = vec![Point::new(16, 10)]; // This is just ahead of the snake.
///
/// let mut game = Game::new(&config.validate()?, 0);
/// game.step(Direction::Right);
/// assert_eq!(game.position().walls.len(), 1);
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BrickRules {
    /// A wall appears each time that this many more foods are eaten. 0 means never.
    pub every: u32,
    /// A new wall is at least this many moves from the head, from 2.
    pub min_distance: u32,
}

impl BrickRules {
    pub(crate) const DEFAULT: Self = Self { every: 0, min_distance: 5 };
}

/// The `poison` keys. A poison is a food that costs score and length.
///
/// ```
/// use snake_core::{Config, Game};
///
/// let mut config = Config::default();
/// config.poison.count = 6;
/// assert_eq!(Game::new(&config.validate()?, 0).poisons().len(), 6);
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PoisonRules {
    /// The game keeps this many poisons on the board, up to 4096.
    pub count: u32,
    /// A poison takes this much from the score.
    pub cost: u32,
    /// A poison takes this much from the length that the snake is growing to.
    pub shrink: u32,
}

impl PoisonRules {
    pub(crate) const DEFAULT: Self = Self { count: 0, cost: 3, shrink: 3 };
}

/// The `hazard` keys of an arena. A hazard is a cell that costs health.
///
/// ```
/// use snake_core::arena::{Arena, ArenaPreset, ArenaRules};
///
/// let mut config = ArenaPreset::find("battlesnake").unwrap().config();
/// config.hazard.every = 1;
///
/// let mut arena = Arena::new(&ArenaRules::try_from(config)?, 0);
/// arena.step(&[None; 4]);
/// assert_eq!(arena.hazards().len(), 11);
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HazardRules {
    /// A turn on a hazard costs this much health for each layer, in addition to the usual 1. A
    /// negative damage heals.
    pub damage: i64,
    /// Hazards close in from one side of the board once in this many turns. 0 means never.
    pub every: u32,
    /// If this is set, each tail leaves as many layers as its snake is long, and every stack loses
    /// one layer in each turn.
    pub slime: bool,
}

impl HazardRules {
    pub(crate) const DEFAULT: Self = Self { damage: 14, every: 0, slime: false };

    /// Returns what is left of `health` after a turn without food on so many layers. The result may
    /// be below 0, or above full health.
    #[inline(always)]
    pub(crate) fn health_after(&self, health: u32, layers: u32) -> i64 {
        i64::from(health) - 1 - self.damage * i64::from(layers)
    }
}
