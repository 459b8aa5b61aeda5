//! [`ArenaRules`]: a `Config` that has been validated for several snakes.

use core::fmt;

use super::{Rules, RulesError, validate};
use crate::{Board, Config};

/// An arena has this many snakes, unless `snakes` or the markers of a map give another number.
const DEFAULT_SNAKES: u8 = 2;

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
// The inner `Rules` only holds the data. It is never given to a game of one snake.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ArenaRules(pub(crate) Rules);

impl ArenaRules {
    /// Returns the number of snakes, which is also the number of seats.
    pub fn snakes(&self) -> usize {
        self.config().snakes.map_or(0, usize::from)
    }

    /// Tells whether the last snake left wins. A lone snake does not, and no snake does under
    /// `solo`.
    #[inline]
    pub fn last_snake_wins(&self) -> bool {
        self.snakes() > 1 && !self.config().solo
    }

    /// Returns the value of every key. Clone it to derive other rules.
    #[inline]
    pub fn config(&self) -> &Config {
        self.0.config()
    }

    /// Returns the size, the edges and the open cells.
    #[inline]
    pub fn board(&self) -> &Board {
        self.0.board()
    }

    /// Returns the label of these rules.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// Returns a hash of everything but the name, as [`Rules::fingerprint`] does.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }

    /// Returns the most foods that the rules can put on the board.
    #[inline]
    pub(crate) fn most_foods(&self) -> u32 {
        self.config().food.limit().min(self.board().open_cells())
    }
}

/// This checks every key. Without `snakes`, there is a snake for each marked start, or else two.
impl TryFrom<Config> for ArenaRules {
    type Error = RulesError;

    fn try_from(mut config: Config) -> Result<Self, RulesError> {
        if config.snakes.is_none() {
            let marked = config.marked_starts().len() as u8;
            config.snakes = Some(if marked > 0 { marked } else { DEFAULT_SNAKES });
        }
        let board = validate::check_arena(&config)?;
        Ok(Self(Rules::new(config, board)))
    }
}

impl fmt::Debug for ArenaRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ArenaRules").field(self.config()).finish()
    }
}
