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
use crate::{Game, Rules};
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

    /// Writes an observation for each of `seen`, into a buffer that suits them.
    #[inline(always)]
    pub(super) fn write<'a>(
        &self,
        seen: impl Iterator<Item = (&'a Observer, Sight<'a>)> + Clone,
        buffer: Values<'_>,
    ) {
        let canvases = seen.clone().map(|(observer, _)| &observer.canvas);
        match (buffer, self.observation) {
            // With its side known, the usual window is copied with no loop and no call.
            (Values::Bytes(bytes), Observation::Window) if self.size == 11 * 11 => {
                for (window, canvas) in bytes.chunks_exact_mut(11 * 11).zip(canvases) {
                    canvas.crop(&self.frame, 11, window);
                }
            }
            (Values::Bytes(bytes), Observation::Window) => {
                for (window, canvas) in bytes.chunks_exact_mut(self.size).zip(canvases) {
                    canvas.crop(&self.frame, self.shape[0], window);
                }
            }
            (Values::Bytes(bytes), _) => {
                for (grid, canvas) in bytes.chunks_exact_mut(self.size).zip(canvases) {
                    grid.copy_from_slice(canvas.marks());
                }
            }
            (Values::Floats(floats), Observation::Features) => {
                for (values, (_, sight)) in floats.chunks_exact_mut(features::COUNT).zip(seen) {
                    features::write(sight, values);
                }
            }
            (Values::Floats(floats), _) => {
                for (values, (observer, sight)) in floats.chunks_exact_mut(self.size).zip(seen) {
                    let Observer { canvas, order } = observer;
                    planes::write(&self.planes, sight, canvas.marks(), order, values);
                }
            }
        }
    }
}

/// What is kept of one game to observe it quickly.
#[derive(Clone, Debug, Default)]
pub(super) struct Observer {
    canvas: Canvas,
    order: Order,
}

impl Observer {
    pub(super) fn look(&mut self, layout: &Layout, sight: Sight<'_>) {
        if layout.observation != Observation::Features {
            self.canvas.paint(&layout.frame, sight);
        }
        if layout.observation == Observation::Planes {
            self.order.lay(sight);
        }
    }

    /// After a step that has only moved the snake.
    #[inline(always)]
    pub(super) fn follow(&mut self, layout: &Layout, game: &Game) {
        match layout.observation {
            Observation::Grid | Observation::Window => self.canvas.follow(&layout.frame, game),
            Observation::Planes => self.order.follow(game),
            Observation::Features => {}
        }
    }
}
