use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

use super::{Map, Rules, RulesError, validate};
use crate::{Direction, Point};

/// Every rule as a plain field, named like its key in a rule file.
///
/// Start from the default (`classic`) or from a [`Preset`](crate::Preset), change what you like,
/// and [`validate`](Self::validate).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// A label, which never affects play.
    pub name: String,
    /// Columns, 2 to 1024.
    pub width: u16,
    /// Rows, 2 to 1024.
    pub height: u16,
    /// The walls. [`set_map`](Self::set_map) sets the size and the start with them.
    pub map: Option<Map>,
    /// Which edges lead to the opposite side.
    pub wrap: Wrap,
    /// Whether the head may follow directly behind the tail.
    pub tail: Tail,
    /// What an input opposite to the heading does.
    pub reversal: Reversal,
    /// When a food makes the snake longer.
    pub growth: Growth,
    /// Growth stops here; food still scores.
    pub max_length: Option<u32>,
    /// How the snake begins.
    pub start: StartRules,
    /// How much food there is, and where.
    pub food: FoodRules,
    /// The timed bonus.
    pub bonus: BonusRules,
    /// The interval between steps.
    pub speed: SpeedRules,
    /// Ways to win short of filling the board.
    pub goal: GoalRules,
    /// Whether a move that would collide is simply not made.
    pub harmless: bool,
    /// Walls that appear as the snake eats.
    pub bricks: BrickRules,
    /// How many pairs of portals the seed places, beside those of the map.
    pub portals: u32,
    /// Food that does harm.
    pub poison: PoisonRules,
    /// The game ends after this many steps.
    pub time_limit: Option<u64>,
    /// The seats of an [arena](crate::arena), 1 to 16. This and the rest are for the arena alone.
    pub snakes: Option<u8>,
    /// The turns that a snake lasts without food.
    pub health: Option<u32>,
    /// Cells that cost health.
    pub hazard: HazardRules,
    /// After this turn no tail moves. With 0, none ever does.
    pub trails_after: Option<u32>,
    /// Whether health is full again at the end of each turn, so that only a hazard can use it up.
    pub refill_health: bool,
}

named_enum! {
    /// Which edges lead to the opposite side.
    #[non_exhaustive]
    pub enum Wrap {
        /// Every edge is fatal.
        None = "none",
        /// Left and right are joined.
        Horizontal = "horizontal",
        /// Top and bottom are joined.
        Vertical = "vertical",
        /// Both pairs are joined.
        Both = "both",
    }
}

impl Wrap {
    /// Whether a move in this direction passes through the edge.
    #[inline]
    pub const fn lets_through(self, direction: Direction) -> bool {
        match direction {
            Direction::Left | Direction::Right => matches!(self, Self::Horizontal | Self::Both),
            Direction::Up | Direction::Down => matches!(self, Self::Vertical | Self::Both),
        }
    }
}

named_enum! {
    /// Whether the head may enter the cell that the tail leaves in the same step.
    #[non_exhaustive]
    pub enum Tail {
        /// It may, unless the snake is growing.
        Passable = "passable",
        /// That is fatal.
        Solid = "solid",
    }
}

named_enum! {
    /// What an input opposite to the heading does.
    #[non_exhaustive]
    pub enum Reversal {
        /// It counts as no input.
        Ignored = "ignored",
        /// It is a move like any other.
        Obeyed = "obeyed",
    }
}

named_enum! {
    /// When a food makes the snake longer.
    #[non_exhaustive]
    pub enum Growth {
        /// The tail stays on the eating step.
        Immediate = "immediate",
        /// The tail stays on the step after.
        NextStep = "next-step",
    }
}

/// Where the head begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StartAt {
    /// Half the width and half the height, rounded down. Several snakes are spread around it.
    Centre,
    /// Any cell of the largest region, drawn from the seed.
    Random,
    /// This cell.
    Cell(Point),
    /// In the arena: the markers of the map, in reading order.
    Marked,
    /// In the arena: Battlesnake's corners and sides, with its first foods.
    Battlesnake,
}

/// The `start` keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct StartRules {
    /// Where the head begins.
    pub at: StartAt,
    /// Without a heading, the game waits for a direction.
    pub heading: Option<Direction>,
    /// At least 1, less than the open cells, and at most `max_length`.
    pub length: u32,
    /// Lay only the head, and let the rest grow in.
    pub unfold: bool,
}

/// The `food` keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FoodRules {
    /// This many at the start, and kept topped up.
    pub min: u32,
    /// Never more than this: from `min` to 4096. `None` follows `min`.
    pub max: Option<u32>,
    /// Between `min` and `max`, one appears with chance 1/n a step; 0 is never.
    pub one_in: u32,
    /// What a food scores: uniform in this range, within 1 to 1,000,000.
    pub value: RangeInclusive<u32>,
    /// The least Manhattan distance from the head, while a free cell is that far.
    pub min_distance: u32,
    /// Where the first foods appear. An entry whose cell is not free gives way to a draw.
    pub script: Vec<Point>,
    /// A food drifts one cell diagonally in so many steps, from 3; 0 is never.
    pub moves_every: u32,
    /// In the arena: the chance a turn in percent, where `one_in` is 0.
    pub percent: u32,
    /// In the arena: whether food may appear beside a living head.
    pub beside_heads: bool,
}

impl FoodRules {
    /// Whether the rules ever put out a food.
    pub(crate) fn can_appear(&self) -> bool {
        self.min > 0 || (self.limit() > 0 && (self.one_in > 0 || self.percent > 0))
    }

    /// The most foods that can be out: `max`, or else `min`.
    #[inline]
    pub fn limit(&self) -> u32 {
        self.max.unwrap_or(self.min)
    }
}

/// The `bonus` keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BonusRules {
    /// A bonus appears on every n-th food eaten; 0 is never.
    pub every: u32,
    /// How many steps it lasts. It is worth the steps that it has left.
    pub steps: u32,
}

/// The `speed` keys, in milliseconds between steps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SpeedRules {
    /// The first interval, 1 to 60,000.
    pub ms: u32,
    /// Taken off at each food.
    pub per_food_ms: u32,
    /// Times the new score, taken off at each food.
    pub per_score_ms: u32,
    /// Pairs of score and interval: from that score on, the interval is at most that.
    pub at_score: Vec<(u64, u32)>,
    /// The ramps stop here, or at `ms` if that is lower.
    pub min_ms: u32,
}

impl SpeedRules {
    /// The interval after a food that brought the score to `score`.
    pub(crate) fn after_food(&self, ms: u32, score: u64) -> u32 {
        let by_score = score.saturating_mul(self.per_score_ms.into());
        let ramp = u32::try_from(by_score).unwrap_or(u32::MAX).saturating_add(self.per_food_ms);
        self.settle(ms.saturating_sub(ramp), score)
    }

    /// `ms`, lowered to every threshold reached and raised to the floor.
    pub(crate) fn settle(&self, ms: u32, score: u64) -> u32 {
        let reached = self.at_score.iter().filter(|&&(threshold, _)| threshold <= score);
        reached.fold(ms, |ms, &(_, limit)| ms.min(limit)).max(self.min_ms.min(self.ms))
    }
}

/// The `bricks` keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BrickRules {
    /// A wall appears on every n-th food eaten; 0 is never.
    pub every: u32,
    /// The fewest moves from the head to a new wall, from 2.
    pub min_distance: u32,
}

impl BrickRules {
    pub(super) const NONE: Self = Self { every: 0, min_distance: 5 };
}

/// The `poison` keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PoisonRules {
    /// How many are kept out, up to 4096.
    pub count: u32,
    /// The score that one costs.
    pub cost: u32,
    /// How much one lowers the due length.
    pub shrink: u32,
}

impl PoisonRules {
    pub(super) const NONE: Self = Self { count: 0, cost: 3, shrink: 3 };
}

/// The `hazard` keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HazardRules {
    /// The health that a turn on a hazard costs, beyond the usual 1.
    pub damage: u32,
    /// Every n-th turn one side of the board closes in; 0 is never.
    pub every: u32,
}

impl HazardRules {
    pub(super) const NONE: Self = Self { damage: 14, every: 0 };
}

/// The `goal` keys. Reaching either wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GoalRules {
    /// The score that wins.
    pub score: Option<u64>,
    /// The length that wins.
    pub length: Option<u32>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            name: "classic".into(),
            width: 30,
            height: 20,
            map: None,
            wrap: Wrap::None,
            tail: Tail::Passable,
            reversal: Reversal::Ignored,
            growth: Growth::Immediate,
            max_length: None,
            start: StartRules {
                at: StartAt::Centre,
                heading: Some(Direction::Right),
                length: 3,
                unfold: false,
            },
            food: FoodRules {
                min: 1,
                max: None,
                one_in: 0,
                value: 1..=1,
                min_distance: 0,
                script: Vec::new(),
                moves_every: 0,
                percent: 0,
                beside_heads: true,
            },
            bonus: BonusRules { every: 0, steps: 30 },
            speed: SpeedRules {
                ms: 120,
                per_food_ms: 0,
                per_score_ms: 0,
                at_score: Vec::new(),
                min_ms: 50,
            },
            goal: GoalRules { score: None, length: None },
            harmless: false,
            bricks: BrickRules::NONE,
            portals: 0,
            poison: PoisonRules::NONE,
            time_limit: None,
            snakes: None,
            health: None,
            hazard: HazardRules::NONE,
            trails_after: None,
            refill_health: false,
        }
    }
}

impl Config {
    /// Takes the walls and the size from a map, and the start too if it has a marker.
    pub fn set_map(&mut self, map: Map) {
        (self.width, self.height) = (map.width(), map.height());
        if let Some(&(at, heading)) = map.markers().first() {
            self.start.at =
                if map.markers().len() > 1 { StartAt::Marked } else { StartAt::Cell(at) };
            self.start.heading = Some(heading);
        }
        self.map = Some(map);
    }

    /// Checks every key, for a lone snake.
    ///
    /// # Errors
    ///
    /// The first key that is out of range or at odds with the others.
    pub fn validate(self) -> Result<Rules, RulesError> {
        let board = validate::check(&self)?;
        Ok(Rules::new(self, board))
    }

    /// Where the head begins, unless that is drawn.
    pub(crate) fn fixed_start(&self) -> Option<Point> {
        match self.start.at {
            StartAt::Centre => Some(Point::new((self.width / 2).into(), (self.height / 2).into())),
            StartAt::Cell(point) => Some(point),
            StartAt::Random | StartAt::Marked | StartAt::Battlesnake => None,
        }
    }

    /// The markers of the map, if the snakes start on them.
    pub(crate) fn marked_starts(&self) -> &[(Point, Direction)] {
        self.map.as_ref().filter(|_| self.start.at == StartAt::Marked).map_or(&[], Map::markers)
    }

    /// The pairs of portals that the map has.
    pub(crate) fn mapped_portals(&self) -> &[[Point; 2]] {
        self.map.as_ref().map_or(&[], Map::portals)
    }

    /// Whether the board of a game can differ from that of the rules without an edit.
    pub(crate) fn changes_the_board(&self) -> bool {
        self.portals > 0 || self.bricks.every > 0
    }

    pub(crate) fn is_wall(&self, point: Point) -> bool {
        self.map.as_ref().is_some_and(|map| map.is_wall(point))
    }
}
