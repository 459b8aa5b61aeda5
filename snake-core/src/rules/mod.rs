//! An open [`Config`], checked once into [`Rules`].

mod arena;
mod board;
mod config;
mod error;
mod fingerprint;
mod key;
mod levels;
mod map;
mod presets;
mod twist;
mod validate;

use alloc::sync::Arc;
use core::fmt;
use core::hash::{Hash, Hasher};

pub use arena::{ArenaPreset, ArenaRules, MAX_SNAKES};
pub use board::Board;
pub(crate) use board::MOST_PORTALS;
pub use config::{
    BonusRules, BrickRules, Config, FoodRules, GoalRules, Growth, HazardRules, PoisonRules,
    Reversal, SpeedRules, StartAt, StartRules, Tail, Wrap,
};
pub use error::RulesError;
pub(crate) use key::Key;
pub(crate) use map::portal_digit;
pub use map::{Map, MapError};
pub use presets::Preset;
pub use twist::Twist;

use crate::field::Grid;

/// A valid set of rules. Clones share their data, so they are cheap.
///
/// ```
/// use snake_core::{Config, Rules, Wrap};
///
/// let mut config = Config::default();
/// config.wrap = Wrap::Both;
/// config.food.min = 5;
/// let rules = config.validate()?;
/// assert_eq!(rules.board().open_cells(), 600);
///
/// assert_eq!(Rules::preset("classic"), Some(Rules::default()));
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone)]
pub struct Rules(Arc<Checked>);

struct Checked {
    config: Config,
    board: Board,
    empty_grid: Grid,
    fingerprint: u64,
    /// What a bot may see, where that differs.
    unscripted: Option<Rules>,
}

impl Rules {
    fn new(config: Config, board: Board) -> Self {
        let unscripted = (!config.food.script.is_empty()).then(|| {
            let mut config = config.clone();
            config.food.script = alloc::vec::Vec::new();
            Self::new(config, board.clone())
        });
        let fingerprint = fingerprint::hash(&fingerprint::meaning(&config, &board));
        let empty_grid = Grid::new(&board);
        Self(Arc::new(Checked { config, board, empty_grid, fingerprint, unscripted }))
    }

    /// The rules of a preset or built-in level, by its name in any case.
    pub fn preset(name: &str) -> Option<Self> {
        Preset::find(name).map(Preset::rules)
    }

    /// Every key's value. Clone it to derive other rules.
    #[inline]
    pub fn config(&self) -> &Config {
        &self.0.config
    }

    /// The size, the edges and the open cells.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The label of these rules.
    pub fn name(&self) -> &str {
        &self.0.config.name
    }

    /// A hash of everything but the name, the same on every platform and in every release.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    /// Whether a game can be won at all: there is food, and a goal or room to fill the board.
    pub fn allows_a_win(&self) -> bool {
        let Config { goal, max_length, food, start, .. } = self.config();
        let can_fill = max_length.is_none_or(|cap| cap >= self.board().open_cells());
        let unfolds_to_goal = goal.length.is_some_and(|goal| goal <= start.length);
        unfolds_to_goal
            || (food.can_appear() && (goal.score.is_some() || goal.length.is_some() || can_fill))
    }

    pub(crate) fn without_reversal(&self) -> Self {
        let config = Config { reversal: Reversal::Ignored, ..self.config().clone() };
        Self::new(config, self.board().clone())
    }

    pub(crate) fn empty_grid(&self) -> &Grid {
        &self.0.empty_grid
    }

    #[inline]
    pub(crate) fn unscripted(&self) -> &Self {
        self.0.unscripted.as_ref().unwrap_or(self)
    }

    /// Like `clone_from`, but leaves alone the reference count that threads would contend for.
    #[inline]
    pub(crate) fn share(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.0, &source.0) {
            *self = source.clone();
        }
    }
}

/// The `classic` preset.
impl Default for Rules {
    fn default() -> Self {
        Preset::variants()[0].rules()
    }
}

/// Equal rules have the same name and play alike, however they were spelled.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        let meaning = |rules: &Self| fingerprint::meaning(rules.config(), rules.board());
        Arc::ptr_eq(&self.0, &other.0)
            || (self.fingerprint() == other.fingerprint()
                && self.name() == other.name()
                && meaning(self) == meaning(other))
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.config()).finish()
    }
}

impl TryFrom<Config> for Rules {
    type Error = RulesError;

    fn try_from(config: Config) -> Result<Self, RulesError> {
        config.validate()
    }
}
