//! The settings of an environment: what an agent sees, does and earns, and when it is stopped.

use super::actions::Actions;
use super::error::TrainingError;
use super::observe::PlaneList;
use super::rewards::Rewards;
use crate::Board;
use crate::config::SIDES;

pub(super) const DEFAULT_WINDOW: u32 = 11;
const MIN_WINDOW: u32 = 3;
const MAX_WINDOW: u32 = 255;

/// Everything that an environment adds to the rules of its game.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Actions, Env, Observation, Task};
///
/// let mut task = Task::default();
/// task.observation = Observation::Window;
/// task.window = 7;
/// task.actions = Actions::Relative;
/// let env = Env::new(&Rules::default(), &task, 0)?;
/// assert_eq!(env.layout().shape(), [7, 7]);
/// assert_eq!(env.mask().len(), 3);
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Task {
    /// The agent gets this kind of observation.
    pub observation: Observation,
    /// A [window](Observation::Window) has this side, which is odd and from 3 to 255. The default
    /// is 11.
    pub window: u32,
    /// An observation of planes has just these, whatever the rules. With `None`, it has those that
    /// the rules need.
    pub planes: Option<PlaneList>,
    /// A grid or a plane has this width and height, whatever the size of the board. The board lies at
    /// the top left, and the rest is wall.
    pub pad_to: Option<(u16, u16)>,
    /// The actions are numbered in this way.
    pub actions: Actions,
    /// The agent earns these rewards.
    pub rewards: Rewards,
    /// An episode is truncated after this many steps. `None` takes the number from
    /// [`Limits`](crate::Limits), which may have none.
    pub max_steps: Option<u64>,
    /// An episode is truncated after this many steps without food. `None` takes the number from
    /// [`Limits`](crate::Limits). An arena refuses this limit, because it has the rule `health`.
    pub max_hunger: Option<u64>,
    /// This limit acts as Gymnasium's `TimeLimit` does. It comes on top of the others, and marks
    /// its last step as truncated even if the rules end the game there too. An arena refuses it.
    pub max_episode_steps: Option<u64>,
}

impl Default for Task {
    fn default() -> Self {
        Self {
            observation: Observation::Grid,
            window: DEFAULT_WINDOW,
            planes: None,
            pad_to: None,
            actions: Actions::Absolute,
            rewards: Rewards::default(),
            max_steps: None,
            max_hunger: None,
            max_episode_steps: None,
        }
    }
}

impl Task {
    /// Checks that every setting is in its range, and suits this board.
    pub(super) fn check(&self, board: &Board) -> Result<(), TrainingError> {
        if self.planes.is_some() && self.observation != Observation::Planes {
            return Err(TrainingError::new("planes: this is only for the observation planes"));
        }
        self.check_padding(board)?;
        let window = self.window;
        if window.is_multiple_of(2) || !(MIN_WINDOW..=MAX_WINDOW).contains(&window) {
            return Err(TrainingError::new(format_args!(
                "window: {window} is not accepted; \
                 use an odd side from {MIN_WINDOW} to {MAX_WINDOW}"
            )));
        }
        if !self.rewards.are_finite() {
            return Err(TrainingError::new("rewards: each must be a finite number"));
        }
        if self.max_steps == Some(0) || self.max_hunger == Some(0) {
            return Err(TrainingError::new("max_steps and max_hunger count from 1"));
        }
        if self.max_episode_steps == Some(0) {
            return Err(TrainingError::new("max_episode_steps counts from 1"));
        }
        Ok(())
    }

    fn check_padding(&self, board: &Board) -> Result<(), TrainingError> {
        let Some((width, height)) = self.pad_to else { return Ok(()) };
        if !matches!(self.observation, Observation::Grid | Observation::Planes) {
            return Err(TrainingError::new("pad_to: this is only for a grid or planes"));
        }
        let longest = *SIDES.end();
        let fits = |side, least| (least..=longest).contains(&side);
        if !fits(width, board.width()) || !fits(height, board.height()) {
            return Err(TrainingError::new(format_args!(
                "pad_to: {width}x{height} is not accepted; use from {}x{}, which is the board, up \
                 to {longest}x{longest}",
                board.width(),
                board.height()
            )));
        }
        Ok(())
    }
}

named_enum! {
    /// A kind of observation. The values of every kind are in row-major order.
    ///
    /// ```
    /// use snake_core::training::Observation;
    ///
    /// assert_eq!("planes".parse(), Ok(Observation::Planes));
    /// ```
    #[non_exhaustive]
    pub enum Observation {
        /// The agent sees one of the [`marks`](super::marks) for each cell, as bytes.
        Grid = "grid",
        /// The agent sees each [`Plane`](super::Plane) that the rules need, as floats.
        Planes = "planes",
        /// The agent sees the square of the grid around its head, as bytes. The square continues
        /// through an edge that wraps, and has wall beyond an edge that does not.
        Window = "window",
        /// The agent sees eleven floats, each 0 or 1: danger straight on, to the right and to the
        /// left; heading left, right, up and down; and the nearest food lies left, right, up and
        /// down.
        Features = "features",
    }
}
