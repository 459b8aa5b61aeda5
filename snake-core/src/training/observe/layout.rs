//! Works out the shape and the type of an observation from the task and the rules.

use alloc::{vec, vec::Vec};

use super::features;
use super::frame::Frame;
use super::plane::{Plane, PlaneScales};
use crate::training::task::{Observation, Task};
use crate::{Board, Rules};

/// The shape and type of the observations of one task under one set of rules.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Env, Observation, Task};
///
/// let mut task = Task::default();
/// task.observation = Observation::Planes;
/// let env = Env::new(&Rules::default(), &task, 0)?;
/// assert_eq!(env.layout().shape(), [5, 20, 30]);
/// assert_eq!(env.layout().size(), 3000);
/// assert!(!env.layout().is_bytes());
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) observation: Observation,
    shape: Vec<usize>,
    size: usize,
    planes: Vec<Plane>,
    pub(super) scales: PlaneScales,
    pub(super) frame: Frame,
}

impl Layout {
    /// Makes the layout for a task that has been checked. The observations show the walls and
    /// portals of `board`, unless the rules can change those.
    pub(in crate::training) fn new(rules: &Rules, board: &Board, task: &Task) -> Self {
        let width = usize::from(board.width());
        let height = usize::from(board.height());
        let window = task.window as usize;
        let planes = match task.observation {
            Observation::Planes => Plane::needed_for(rules),
            _ => Vec::new(),
        };
        let shape = match task.observation {
            Observation::Grid => vec![height, width],
            Observation::Planes => vec![planes.len(), height, width],
            Observation::Window => vec![window, window],
            Observation::Features => vec![features::COUNT],
        };
        let margin = if task.observation == Observation::Window { window / 2 } else { 0 };
        Self {
            observation: task.observation,
            size: shape.iter().product(),
            shape,
            planes,
            scales: PlaneScales::new(rules.config()),
            frame: Frame::new(rules.config(), board, margin),
        }
    }

    /// Returns the length of each axis. Planes have three axes, a grid or a window has rows and
    /// columns, and features have one axis.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// Returns the number of values in one observation.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Tells whether the values are bytes up to [`marks::LAST`](super::marks::LAST). If not, they
    /// are floats from 0 to 1.
    pub fn is_bytes(&self) -> bool {
        matches!(self.observation, Observation::Grid | Observation::Window)
    }

    /// Tells what each plane shows. The list is empty for the other kinds of observation.
    pub fn planes(&self) -> &[Plane] {
        &self.planes
    }

    /// Returns the number of cells that an observer keeps for one game.
    pub(in crate::training) fn canvas_cells(&self) -> usize {
        self.frame.cells()
    }
}
