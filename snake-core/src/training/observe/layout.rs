//! Works out the shape and the type of an observation from the task and the rules.

use alloc::{vec, vec::Vec};

use super::features;
use super::frame::Frame;
use super::padding::Padding;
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
    is_bytes: bool,
    planes: Vec<Plane>,
    pub(super) scales: PlaneScales,
    pub(super) frame: Frame,
    pub(super) padding: Option<Padding>,
}

impl Layout {
    /// Makes the layout for a task that has been checked. The observations show the walls and
    /// portals of `board`, unless the rules can change those.
    pub(in crate::training) fn new(rules: &Rules, board: &Board, task: &Task) -> Self {
        let width = usize::from(board.width());
        let height = usize::from(board.height());
        let (padded_width, padded_height) = task.pad_to.unwrap_or((board.width(), board.height()));
        let padded_width = usize::from(padded_width);
        let padded_height = usize::from(padded_height);
        let window = task.window as usize;
        let planes = match (task.observation, task.planes) {
            (Observation::Planes, Some(list)) => list.planes().into(),
            (Observation::Planes, None) => Plane::needed_for(rules),
            _ => Vec::new(),
        };
        let shape = match task.observation {
            Observation::Grid => vec![padded_height, padded_width],
            Observation::Planes => vec![planes.len(), padded_height, padded_width],
            Observation::Window => vec![window, window],
            Observation::Features => vec![features::COUNT],
        };
        let margin = if task.observation == Observation::Window { window / 2 } else { 0 };
        Self {
            observation: task.observation,
            size: shape.iter().product(),
            is_bytes: matches!(task.observation, Observation::Grid | Observation::Window),
            shape,
            planes,
            scales: PlaneScales::new(rules.config()),
            frame: Frame::new(rules.config(), board, margin),
            padding: task.pad_to.map(|_| Padding { width, height, padded_width }),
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
    #[inline]
    pub fn is_bytes(&self) -> bool {
        self.is_bytes
    }

    /// Tells what each plane shows. The list is empty for the other kinds of observation.
    pub fn planes(&self) -> &[Plane] {
        &self.planes
    }

    /// Returns the number of cells of one game, with the margin of a window or with any padding.
    pub(in crate::training) fn cells(&self) -> usize {
        self.frame.cells().max(self.size / self.planes.len().max(1))
    }
}
