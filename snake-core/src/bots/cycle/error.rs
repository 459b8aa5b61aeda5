//! The error for a board on which the `cycle` bot cannot play.

use core::fmt;

use crate::Rules;

/// The error when the `cycle` bot is built for a board without a known Hamiltonian cycle.
///
/// ```
/// use snake_core::Config;
/// use snake_core::bots::BotKind;
///
/// let mut config = Config::default();
/// config.width = 5;
/// config.height = 7;
/// let error = BotKind::Cycle.build(&config.validate()?).unwrap_err();
/// assert!(error.to_string().contains("a 5x7 board has none"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NoCycle {
    width: u16,
    height: u16,
    has_walls: bool,
    /// This is true if the board depends on the seed, or changes during play.
    board_changes: bool,
}

impl NoCycle {
    pub(super) fn under(rules: &Rules) -> Self {
        let board = rules.board();
        Self {
            width: board.width(),
            height: board.height(),
            has_walls: board.open_cells() as usize != board.area(),
            board_changes: rules.config().changes_the_board(),
        }
    }
}

impl fmt::Display for NoCycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, has_walls, board_changes } = *self;
        f.write_str("the cycle bot needs a Hamiltonian cycle, and ")?;
        if board_changes {
            f.write_str("none holds in every game; set portals and bricks.every to 0")?;
        } else if has_walls {
            f.write_str("it finds none on this map; a floor of aligned 2x2 blocks always has one")?;
        } else {
            write!(f, "a {width}x{height} board has none; make a side even, or set wrap")?;
        }
        f.write_str(", or choose another bot")
    }
}

impl core::error::Error for NoCycle {}
