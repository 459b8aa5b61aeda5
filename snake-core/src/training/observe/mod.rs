//! Observations. Each is read from a picture that a plain move changes in four cells, and that any
//! other step paints again.

mod canvas;
mod features;
pub mod marks;
mod planes;
mod sight;

use alloc::{vec, vec::Vec};

pub use planes::Plane;
pub(super) use sight::Sight;

use super::{Observation, Task, TrainingError, Values};
use crate::{Game, Point, Rules};
use canvas::{Canvas, Frame};
use planes::Order;

/// The shape and type of the observations of one task under one set of rules.
#[derive(Clone, Debug)]
pub struct Layout {
    observation: Observation,
    shape: Vec<usize>,
    size: usize,
    planes: Vec<Plane>,
    frame: Frame,
}

impl Layout {
    /// Also checks the rest of the task.
    pub(super) fn new(rules: &Rules, task: &Task) -> Result<Self, TrainingError> {
        task.check()?;
        let (board, side) = (rules.board(), task.window as usize);
        let (width, height) = (board.width().into(), board.height().into());
        let (mut planes, mut margin) = (Vec::new(), 0);
        let shape = match task.observation {
            Observation::Grid => vec![height, width],
            Observation::Planes => {
                planes = Plane::needed_for(rules);
                vec![planes.len(), height, width]
            }
            Observation::Window => {
                margin = side / 2;
                vec![side, side]
            }
            Observation::Features => vec![features::COUNT],
        };
        let (size, frame) = (shape.iter().product(), Frame::new(board, margin));
        Ok(Self { observation: task.observation, shape, size, planes, frame })
    }

    /// The length of each axis: planes, rows and columns, as far as there are any.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// How many values one observation has.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether they are bytes up to [`marks::LAST`]. If not, they are floats from 0 to 1.
    pub fn is_bytes(&self) -> bool {
        matches!(self.observation, Observation::Grid | Observation::Window)
    }

    /// What each plane shows. Other observations have none.
    pub fn planes(&self) -> &[Plane] {
        &self.planes
    }

    /// How many cells an observer keeps.
    pub(super) fn cells(&self) -> usize {
        self.frame.cells()
    }
}

/// What is kept of one game to observe it quickly.
#[derive(Clone, Debug, Default)]
pub(super) struct Observer {
    canvas: Canvas,
    order: Order,
}

impl Observer {
    pub(super) fn look(&mut self, layout: &Layout, sight: &Sight<'_>) {
        if layout.observation != Observation::Features {
            self.canvas.paint(&layout.frame, sight);
        }
        if layout.observation == Observation::Planes {
            self.order.lay(sight);
        }
    }

    /// After a step that has only moved the snake, whose head and tail were at `ends`.
    #[inline(always)]
    pub(super) fn follow(&mut self, layout: &Layout, ends: [Point; 2], game: &Game) {
        match layout.observation {
            Observation::Grid | Observation::Window => {
                self.canvas.follow(&layout.frame, ends, game)
            }
            Observation::Planes => self.order.follow(game),
            Observation::Features => {}
        }
    }

    /// The buffer suits the layout.
    #[inline(always)]
    pub(super) fn write<'a>(
        &self,
        layout: &Layout,
        sight: impl FnOnce() -> Sight<'a>,
        buffer: Values<'_>,
    ) {
        match (buffer, layout.observation) {
            (Values::Bytes(bytes), Observation::Window) => self.canvas.crop(&layout.frame, bytes),
            (Values::Bytes(bytes), _) => bytes.copy_from_slice(self.canvas.marks()),
            (Values::Floats(floats), Observation::Features) => features::write(&sight(), floats),
            (Values::Floats(floats), _) => {
                planes::write(&layout.planes, &sight(), self.canvas.marks(), &self.order, floats);
            }
        }
    }
}
