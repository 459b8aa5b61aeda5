//! [`Config`] holds every rule of a game as a plain field, which anyone may change.
//!
//! Nothing here checks a value. The `rules` module validates a `Config` into the `Rules` that a
//! game is played under. `docs/rules.md` says exactly what each field does.

mod arena_starts;
mod choices;
mod map;
mod sections;
mod twist;

use alloc::{string::String, vec::Vec};

pub use choices::{Growth, Reversal, StartAt, Tail, Wrap};
pub use map::{MAX_SNAKES, Map, MapError};
pub(crate) use map::{SIDES, portal_digit};
pub use sections::{
    BonusRules, BrickRules, FoodRules, GoalRules, HazardRules, PoisonRules, SpeedRules, StartRules,
};
pub use twist::Twist;

use crate::{Direction, Point};

/// Every rule as a plain field, named like its key in a rule file.
///
/// Start from the default (`classic`) or from a [`Preset`](crate::Preset), change what you like,
/// and call [`validate`](Self::validate).
///
/// ```
/// use snake_core::{Config, Game};
///
/// let mut config = Config::default();
/// config.width = 12;
/// config.food.min = 4;
///
/// let game = Game::new(&config.validate()?, 7);
/// assert_eq!(game.board().width(), 12);
/// assert_eq!(game.foods().len(), 4);
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// The name is a label, and never affects play.
    pub name: String,
    /// A level may give the player a line of advice, which never affects play.
    pub advice: String,
    /// A win in this many steps earns all the [stars](crate::Rules::stars). It never affects play.
    pub par: Option<u64>,
    /// The board has this many columns, from 2 to 1024.
    pub width: u16,
    /// The board has this many rows, from 2 to 1024.
    pub height: u16,
    /// The map gives the walls, portals and hazards. [`set_map`](Self::set_map) also takes the size
    /// and start from it.
    pub map: Option<Map>,
    /// This says which edges lead to the opposite side.
    pub wrap: Wrap,
    /// This says whether the head may follow directly behind the tail.
    pub tail: Tail,
    /// This says what an input opposite to the heading does.
    pub reversal: Reversal,
    /// This says when a food makes the snake longer.
    pub growth: Growth,
    /// The snake stops growing at this length, though food still scores.
    pub max_length: Option<u32>,
    /// These rules say how the snake begins.
    pub start: StartRules,
    /// These rules say how much food there is, and where.
    pub food: FoodRules,
    /// These rules say when a timed bonus appears.
    pub bonus: BonusRules,
    /// These rules give the interval between steps.
    pub speed: SpeedRules,
    /// These rules give ways to win without filling the board.
    pub goal: GoalRules,
    /// If this is set, a move that would collide is simply not made.
    pub harmless: bool,
    /// These rules make walls appear as the snake eats.
    pub bricks: BrickRules,
    /// The seed places this many pairs of portals, in addition to those of the map.
    pub portals: u32,
    /// These rules put out food that does harm.
    pub poison: PoisonRules,
    /// The game ends after this many steps.
    pub time_limit: Option<u64>,
    /// An [arena](crate::arena) has this many snakes, from 1 to 16. Rules for one snake have `None`.
    pub snakes: Option<u8>,
    /// In an arena, a snake lasts this many turns without food.
    pub health: Option<u32>,
    /// In an arena, these rules describe cells that cost health.
    pub hazard: HazardRules,
    /// In an arena, no tail moves after this turn. With 0, no tail ever moves.
    pub trails_after: Option<u32>,
    /// In an arena, this refills health at the end of each turn, so only a hazard can use it up.
    pub refill_health: bool,
    /// In an arena, this lets the last snake play on until it is out too, so that nobody wins.
    pub solo: bool,
}

/// The default is the `classic` preset.
impl Default for Config {
    fn default() -> Self {
        Self {
            name: "classic".into(),
            advice: String::new(),
            par: None,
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
            bricks: BrickRules::DEFAULT,
            portals: 0,
            poison: PoisonRules::DEFAULT,
            time_limit: None,
            snakes: None,
            health: None,
            hazard: HazardRules::DEFAULT,
            trails_after: None,
            refill_health: false,
            solo: false,
        }
    }
}

impl Config {
    /// Takes the walls and the size from a map. If the map marks a start, it takes that too.
    ///
    /// ```
    /// use snake_core::{Config, Direction, Point, StartAt};
    ///
    /// let mut config = Config::default();
    /// config.set_map("..v.\n....\n#...".parse()?);
    /// assert_eq!(config.width, 4);
    /// assert_eq!(config.start.at, StartAt::Cell(Point::new(2, 0)));
    /// assert_eq!(config.start.heading, Some(Direction::Down));
    /// # Ok::<(), snake_core::MapError>(())
    /// ```
    pub fn set_map(&mut self, map: Map) {
        self.width = map.width();
        self.height = map.height();
        if let Some(&(at, heading)) = map.markers().first() {
            let has_several = map.markers().len() > 1;
            self.start.at = if has_several { StartAt::Marked } else { StartAt::Cell(at) };
            self.start.heading = Some(heading);
        }
        self.map = Some(map);
    }

    /// Returns the cell where a single snake's head begins, if that is the same for every seed.
    pub fn fixed_start(&self) -> Option<Point> {
        match self.start.at {
            StartAt::Centre => Some(Point::new((self.width / 2).into(), (self.height / 2).into())),
            StartAt::Cell(point) => Some(point),
            StartAt::Random | StartAt::Marked | StartAt::Battlesnake => None,
        }
    }

    /// Returns the start markers of the map, if the snakes start on them.
    pub(crate) fn marked_starts(&self) -> &[(Point, Direction)] {
        match &self.map {
            Some(map) if self.start.at == StartAt::Marked => map.markers(),
            _ => &[],
        }
    }

    /// Returns the pairs of portals that are drawn on the map.
    pub(crate) fn mapped_portals(&self) -> &[[Point; 2]] {
        match &self.map {
            Some(map) => map.portals(),
            None => &[],
        }
    }

    /// Returns the hazards that are drawn on the map.
    #[inline]
    pub(crate) fn mapped_hazards(&self) -> &[Point] {
        match &self.map {
            Some(map) => map.hazards(),
            None => &[],
        }
    }

    /// Tells whether a game has hazards by itself, without an edit or a position.
    #[inline]
    pub(crate) fn has_hazards(&self) -> bool {
        self.hazard.every > 0 || self.hazard.slime || !self.mapped_hazards().is_empty()
    }

    /// Tells whether a game adds portals or walls to the board by itself.
    pub(crate) fn changes_the_board(&self) -> bool {
        self.portals > 0 || self.bricks.every > 0
    }

    /// Tells whether the map has a wall at a point.
    pub(crate) fn is_wall(&self, point: Point) -> bool {
        self.map.as_ref().is_some_and(|map| map.is_wall(point))
    }
}
