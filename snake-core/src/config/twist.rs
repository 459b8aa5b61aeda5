//! Twists: named rules that a menu can switch on without asking for any numbers.

use super::Config;

/// [`Twist::Portals`] places a pair for every so many cells of the board.
const CELLS_PER_PORTAL_PAIR: u32 = 200;
const MAX_TWIST_PORTAL_PAIRS: u32 = 5;
/// [`Twist::Poison`] puts out a poison for every so many cells of the board.
const CELLS_PER_POISON: u32 = 40;
const MAX_TWIST_POISONS: u32 = 100;
/// Under [`Twist::Chase`], a food moves once in this many steps.
const CHASE_STEPS: u32 = 3;
/// A [`Twist::Sprint`] lasts this long at the starting speed.
const SPRINT_MS: u64 = 60_000;

named_enum! {
    /// A rule that changes how a game is played. Each twist combines with every other, and has a
    /// preset of the same name that shows it.
    ///
    /// ```
    /// use snake_core::{Config, Twist};
    ///
    /// let mut config = Config::default();
    /// Twist::Sprint.apply(&mut config);
    /// assert_eq!(config.time_limit, Some(500));
    /// assert!(Twist::Sprint.is_in(&config));
    /// assert!(!Twist::Zen.is_in(&config));
    /// ```
    #[non_exhaustive]
    pub enum Twist {
        /// Nothing kills the snake.
        Zen = "zen",
        /// Eating makes walls appear.
        Bricks = "bricks",
        /// Pairs of cells lead to each other.
        Portals = "portals",
        /// Some food does harm.
        Poison = "poison",
        /// Food moves.
        Chase = "chase",
        /// The game ends after about a minute.
        Sprint = "sprint",
    }
}

impl Twist {
    /// This list holds every twist.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// Turns the twist on, with numbers that suit the size of the board and the speed.
    pub fn apply(self, config: &mut Config) {
        let area = u32::from(config.width) * u32::from(config.height);
        match self {
            Self::Zen => config.harmless = true,
            Self::Bricks => config.bricks.every = 1,
            Self::Portals => {
                config.portals = (area / CELLS_PER_PORTAL_PAIR).clamp(1, MAX_TWIST_PORTAL_PAIRS);
            }
            Self::Poison => {
                config.poison.count = (area / CELLS_PER_POISON).clamp(1, MAX_TWIST_POISONS);
            }
            Self::Chase => config.food.moves_every = CHASE_STEPS,
            Self::Sprint => config.time_limit = Some(SPRINT_MS / u64::from(config.speed.ms.max(1))),
        }
    }

    /// Turns the twist off. Portals that are drawn on the map stay.
    pub fn remove(self, config: &mut Config) {
        match self {
            Self::Zen => config.harmless = false,
            Self::Bricks => config.bricks.every = 0,
            Self::Portals => config.portals = 0,
            Self::Poison => config.poison.count = 0,
            Self::Chase => config.food.moves_every = 0,
            Self::Sprint => config.time_limit = None,
        }
    }

    /// Tells whether the twist is on, whatever its numbers are.
    pub fn is_in(self, config: &Config) -> bool {
        match self {
            Self::Zen => config.harmless,
            Self::Bricks => config.bricks.every > 0,
            Self::Portals => config.portals > 0 || !config.mapped_portals().is_empty(),
            Self::Poison => config.poison.count > 0,
            Self::Chase => config.food.moves_every > 0,
            Self::Sprint => config.time_limit.is_some(),
        }
    }
}
