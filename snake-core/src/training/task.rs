//! What an agent sees, does and earns.

use super::TrainingError;
use crate::{Direction, Directions};

/// All that an environment adds to its rules.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Task {
    /// What the agent sees.
    pub observation: Observation,
    /// The side of a [window](Observation::Window): odd, from 3 to 255. The default is 11.
    pub window: u32,
    /// What the number of an action means.
    pub actions: Actions,
    /// What it earns.
    pub rewards: Rewards,
    /// An episode is cut short after this many steps. `None` takes the number from
    /// [`Limits`](crate::Limits), which may have none.
    pub max_steps: Option<u64>,
    /// Likewise, after this many steps without food. An arena has its `health` instead.
    pub max_hunger: Option<u64>,
    /// This limit acts as Gymnasium's `TimeLimit` does. It comes on top of the others, and marks its
    /// last step as truncated even if the rules end the game there too. An arena refuses it.
    pub max_episode_steps: Option<u64>,
}

impl Default for Task {
    fn default() -> Self {
        Self {
            observation: Observation::Grid,
            window: 11,
            actions: Actions::Absolute,
            rewards: Rewards::default(),
            max_steps: None,
            max_hunger: None,
            max_episode_steps: None,
        }
    }
}

impl Task {
    pub(super) fn check(&self) -> Result<(), TrainingError> {
        let (Rewards { food, death, win, step }, window) = (self.rewards, self.window);
        let problem = if window.is_multiple_of(2) || !(3..=255).contains(&window) {
            format_args!("window: {window} is not accepted; use an odd side from 3 to 255")
        } else if ![food, death, win, step].iter().all(|reward| reward.is_finite()) {
            format_args!("rewards: each must be a finite number")
        } else if [self.max_steps, self.max_hunger].contains(&Some(0)) {
            format_args!("max_steps and max_hunger count from 1")
        } else if self.max_episode_steps == Some(0) {
            format_args!("max_episode_steps counts from 1")
        } else {
            return Ok(());
        };
        Err(TrainingError::new(problem))
    }
}

named_enum! {
    /// A way to see the game. All are in row-major order.
    #[non_exhaustive]
    pub enum Observation {
        /// One of the [`marks`](super::marks) for each cell, as bytes.
        Grid = "grid",
        /// Each [`Plane`](super::Plane) that the rules need, as floats.
        Planes = "planes",
        /// The square of the grid around the head, as bytes. It goes on through an edge that
        /// wraps, and has wall beyond one that does not.
        Window = "window",
        /// Eleven floats, each 0 or 1: danger straight on, to the right and to the left; heading
        /// left, right, up and down; and the nearest food lies left, right, up and down.
        Features = "features",
    }
}

named_enum! {
    /// How actions are numbered.
    #[non_exhaustive]
    pub enum Actions {
        /// 0 up, 1 right, 2 down and 3 left.
        Absolute = "absolute",
        /// 0 left, 1 straight on and 2 right. A snake without a heading faces up.
        Relative = "relative",
    }
}

impl Actions {
    /// How many there are.
    #[inline]
    pub const fn count(self) -> usize {
        match self {
            Self::Absolute => 4,
            Self::Relative => 3,
        }
    }

    /// The direction of action 0. The others follow clockwise.
    #[inline]
    fn first(self, heading: Option<Direction>) -> u8 {
        match self {
            Self::Absolute => Direction::Up as u8,
            Self::Relative => heading.unwrap_or(Direction::Up).turn_left() as u8,
        }
    }

    #[inline]
    pub(super) fn direction(self, action: u8, heading: Option<Direction>) -> Direction {
        Direction::from_bits(action.wrapping_add(self.first(heading)))
    }

    /// A relative reversal has no action, and counts as a turn to the right.
    pub(super) fn action(self, direction: Direction, heading: Option<Direction>) -> u8 {
        ((4 + direction as u8 - self.first(heading)) % 4).min(self.count() as u8 - 1)
    }

    /// Gives a flag for each action, and then any to spare. It allows the safe moves, or every
    /// action if none is safe, because a policy cannot be normalised over no actions.
    #[inline]
    pub(super) fn mask(self, safe: Directions, heading: Option<Direction>) -> [bool; 4] {
        let every_action = (1 << self.count()) - 1;
        let safe_actions = (safe.bits() * 0x11) >> self.first(heading) & every_action;
        let bits = if safe_actions == 0 { every_action } else { safe_actions };
        // The product has bit n in byte n.
        ((u32::from(bits) * 0x20_4081) & 0x0101_0101).to_le_bytes().map(|byte| byte != 0)
    }
}

/// What a step earns: the sum of those of these that apply.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rewards {
    /// For each point scored, and against each point lost to poison. The default is 1.
    pub food: f64,
    /// For a collision, or for going out in an arena. The default is -1.
    pub death: f64,
    /// For a win. The default is 1.
    pub win: f64,
    /// For every step. The default is 0.
    pub step: f64,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { food: 1.0, death: -1.0, win: 1.0, step: 0.0 }
    }
}

impl Rewards {
    pub(super) fn earned(&self, [before, after]: [u64; 2], died: bool, won: bool) -> f64 {
        let points = after.wrapping_sub(before) as i64 as f64;
        self.step + self.food * points + self.death * f64::from(died) + self.win * f64::from(won)
    }
}
