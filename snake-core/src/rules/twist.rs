use super::Config;

named_enum! {
    /// A rule that changes how a game is played. Each combines with every other, and has a preset
    /// of its name that shows it.
    #[non_exhaustive]
    pub enum Twist {
        /// Nothing kills.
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
    /// Every twist.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// Turns it on, in a measure that suits the board and the pace.
    ///
    /// ```
    /// use snake_core::{Config, Twist};
    ///
    /// let mut config = Config::default();
    /// Twist::Sprint.apply(&mut config);
    /// assert_eq!(config.time_limit, Some(500));
    /// assert!(Twist::Sprint.is_in(&config) && !Twist::Zen.is_in(&config));
    /// ```
    pub fn apply(self, config: &mut Config) {
        let area = u32::from(config.width) * u32::from(config.height);
        match self {
            Self::Zen => config.harmless = true,
            Self::Bricks => config.bricks.every = 1,
            Self::Portals => config.portals = (area / 200).clamp(1, 5),
            Self::Poison => config.poison.count = (area / 40).clamp(1, 100),
            Self::Chase => config.food.moves_every = 3,
            Self::Sprint => config.time_limit = Some(60_000 / u64::from(config.speed.ms.max(1))),
        }
    }

    /// Whether it is on, in any measure.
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
