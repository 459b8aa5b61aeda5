//! The same [`Config`], checked for several snakes.

mod presets;
mod validate;

use core::fmt;

pub use presets::ArenaPreset;

use super::{Board, Config, Rules, RulesError, StartAt};
use crate::{Direction, Point};

/// The most seats that an arena has.
pub const MAX_SNAKES: usize = 16;

/// A valid set of rules for an [`Arena`](crate::arena::Arena). Clones share their data.
///
/// ```
/// use snake_core::arena::{ArenaPreset, ArenaRules};
///
/// let mut config = ArenaPreset::find("battlesnake").unwrap().config();
/// config.snakes = Some(2);
/// assert_eq!(ArenaRules::try_from(config)?.snakes(), 2);
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ArenaRules(pub(crate) Rules);

impl ArenaRules {
    /// The rules of an [`ArenaPreset`], by its name in any case.
    pub fn preset(name: &str) -> Option<Self> {
        ArenaPreset::find(name).map(ArenaPreset::rules)
    }

    /// How many seats there are.
    pub fn snakes(&self) -> usize {
        self.config().snakes.map_or(0, usize::from)
    }

    /// Every key's value. Clone it to derive other rules.
    #[inline]
    pub fn config(&self) -> &Config {
        self.0.config()
    }

    /// The size, the edges and the open cells.
    #[inline]
    pub fn board(&self) -> &Board {
        self.0.board()
    }

    /// The label of these rules.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// See [`Rules::fingerprint`].
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }

    /// The most foods that can be drawn.
    #[inline]
    pub(crate) fn most_foods(&self) -> u32 {
        self.config().food.limit().min(self.board().open_cells())
    }
}

/// Checks every key. Without `snakes`, there is one for each marked start, or else two.
impl TryFrom<Config> for ArenaRules {
    type Error = RulesError;

    fn try_from(mut config: Config) -> Result<Self, RulesError> {
        let marked = config.marked_starts().len() as u8;
        config.snakes.get_or_insert(if marked > 0 { marked } else { 2 });
        let board = validate::check(&config)?;
        Ok(Self(Rules::new(config, board)))
    }
}

impl fmt::Debug for ArenaRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ArenaRules").field(self.config()).finish()
    }
}

impl Config {
    /// The cell and heading of one of an arena's starts, unless they are drawn.
    pub(crate) fn arena_start(&self, index: usize) -> Option<(Point, Option<Direction>)> {
        let heading = self.start.heading;
        match (self.start.at, self.snakes) {
            (StartAt::Marked, _) => {
                self.marked_starts().get(index).map(|&(at, way)| (at, heading.and(Some(way))))
            }
            (StartAt::Centre, Some(count @ 2..)) => Some(self.lane(index as i32, count.into())),
            _ => self.fixed_start().map(|at| (at, heading)),
        }
    }

    /// The length of a lane, and the room that there is for lanes side by side.
    fn lane_room(&self) -> (i32, i32) {
        let (width, height) = (self.width.into(), self.height.into());
        let is_upright = self.start.heading.is_some_and(|way| way.offset().0 == 0);
        if is_upright { (height, width) } else { (width, height) }
    }

    /// Each snake has a row or column to itself, and every other one comes from the far side.
    fn lane(&self, index: i32, count: i32) -> (Point, Option<Direction>) {
        let first = self.start.heading.unwrap_or(Direction::Right);
        let way = if index % 2 == 0 { first } else { first.opposite() };
        let ((length, room), (dx, dy)) = (self.lane_room(), way.offset());
        let along = if dx + dy > 0 { length / 4 } else { length - 1 - length / 4 };
        // Counted from the nearer side, so that the board looks the same when it is turned round.
        let inset = (2 * index.min(count - 1 - index) + 1) * room / (2 * count);
        let across = if 2 * index < count { inset } else { room - 1 - inset };
        let at = if dy == 0 { Point::new(along, across) } else { Point::new(across, along) };
        (at, self.start.heading.and(Some(way)))
    }
}
