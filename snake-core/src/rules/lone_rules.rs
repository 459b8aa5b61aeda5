//! [`Rules`]: a validated `Config`, with all that can be worked out before a game begins.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;
use core::hash::{Hash, Hasher};

use super::{RulesError, fingerprint, validate};
use crate::field::Grid;
use crate::{Board, Config, Reversal};

/// A valid set of rules for one snake. Clones share their data, so they are cheap.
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
pub struct Rules(Arc<Shared>);

/// The data that all clones of one `Rules` share.
struct Shared {
    config: Config,
    board: Board,
    /// Each game starts by copying this grid, which is quicker than building one from the board.
    empty_grid: Grid,
    fingerprint: u64,
    /// If the rules have a `food.script`, these are the same rules without it.
    unscripted: Option<Rules>,
}

impl Config {
    /// Checks every key, and returns the rules for one snake.
    ///
    /// # Errors
    ///
    /// A key is out of range, or conflicts with another. The error names the first such key.
    pub fn validate(self) -> Result<Rules, RulesError> {
        let board = validate::check_lone(&self)?;
        Ok(Rules::new(self, board))
    }
}

impl Rules {
    /// Wraps a `Config` that has been validated, with the board that it describes.
    pub(super) fn new(config: Config, board: Board) -> Self {
        let mut unscripted = None;
        if !config.food.script.is_empty() {
            let mut without_script = config.clone();
            without_script.food.script = Vec::new();
            unscripted = Some(Self::new(without_script, board.clone()));
        }
        let fingerprint = fingerprint::hash(&fingerprint::encode(&config, &board));
        let empty_grid = Grid::new(&board);
        Self(Arc::new(Shared { config, board, empty_grid, fingerprint, unscripted }))
    }

    /// Returns the value of every key. Clone it to derive other rules.
    #[inline]
    pub fn config(&self) -> &Config {
        &self.0.config
    }

    /// Returns the size, the edges and the open cells.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// Returns the label of these rules.
    pub fn name(&self) -> &str {
        &self.0.config.name
    }

    /// Returns the stars for a win in this many steps. The key `par` counts as [`Preset::stars`]
    /// counts the par of a built-in level.
    ///
    /// [`Preset::stars`]: crate::Preset::stars
    ///
    /// ```
    /// let mut config = snake_core::Config::default();
    /// config.par = Some(100);
    /// let rules = config.validate()?;
    /// assert_eq!([100, 125, 126].map(|steps| rules.stars(steps)), [3, 2, 1]);
    /// # Ok::<(), snake_core::RulesError>(())
    /// ```
    pub fn stars(&self, steps: u64) -> u8 {
        super::preset::stars(self.config().par, steps)
    }

    /// Returns a hash of all that affects play, which leaves out the name, the advice and the par.
    /// It is the same on every platform and in every release.
    ///
    /// ```
    /// use snake_core::{Config, Rules};
    ///
    /// let mut config = Config::default();
    /// config.name = "my level".into();
    /// assert_eq!(config.clone().validate()?.fingerprint(), Rules::default().fingerprint());
    ///
    /// config.width = 31;
    /// assert_ne!(config.validate()?.fingerprint(), Rules::default().fingerprint());
    /// # Ok::<(), snake_core::RulesError>(())
    /// ```
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    /// Tells whether a game can be won at all. That usually takes food, and either a goal or a
    /// snake that may grow to fill the board.
    ///
    /// ```
    /// use snake_core::Rules;
    ///
    /// assert!(Rules::default().allows_a_win());
    /// // This preset has no goal, and its snake stops growing at 100 cells.
    /// assert!(!Rules::preset("feast").unwrap().allows_a_win());
    /// ```
    pub fn allows_a_win(&self) -> bool {
        let Config { goal, max_length, food, start, .. } = self.config();
        // A snake that is still growing to its starting length can reach a goal without food.
        if goal.length.is_some_and(|length| length <= start.length) {
            return true;
        }
        let can_fill = max_length.is_none_or(|length| length >= self.board().open_cells());
        food.can_appear() && (goal.is_set() || can_fill)
    }

    /// Returns the same rules, except that an input opposite to the heading is ignored.
    pub(crate) fn without_reversal(&self) -> Self {
        let config = Config { reversal: Reversal::Ignored, ..self.config().clone() };
        Self::new(config, self.board().clone())
    }

    /// Returns the grid of the board, with no snake or food on it.
    pub(crate) fn empty_grid(&self) -> &Grid {
        &self.0.empty_grid
    }

    /// Returns the rules as a bot may see them: without `food.script`, which gives away the future.
    #[inline]
    pub(crate) fn unscripted(&self) -> &Self {
        self.0.unscripted.as_ref().unwrap_or(self)
    }

    /// Makes these rules a clone of `source`. If they are one already, it does not touch the
    /// reference count, which threads would contend for.
    #[inline]
    pub(crate) fn share(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.0, &source.0) {
            *self = source.clone();
        }
    }

    fn encoded(&self) -> Vec<u64> {
        fingerprint::encode(self.config(), self.board())
    }
}

/// The default is the `classic` preset.
impl Default for Rules {
    fn default() -> Self {
        Config::default().validate().expect("the default keys are valid")
    }
}

/// Equal rules have the same name and play alike, however they were spelled.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        if Arc::ptr_eq(&self.0, &other.0) {
            return true;
        }
        // Different rules could have the same fingerprint, so the last test compares them in full.
        self.fingerprint() == other.fingerprint()
            && self.name() == other.name()
            && self.encoded() == other.encoded()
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
