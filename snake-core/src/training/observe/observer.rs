//! Keeps what one game needs between steps to be observed quickly, and writes observations from it.

use super::body_order::BodyOrder;
use super::canvas::{Canvas, DEFAULT_WINDOW_SIZE};
use super::features;
use super::layout::Layout;
use super::perspective::Perspective;
use super::plane_writer::PlaneWriter;
use super::values::Values;
use crate::training::error::TrainingError;
use crate::training::task::Observation;
use crate::{Direction, Game};

/// The cached picture of one game. A new observer is empty until it is refreshed.
#[derive(Clone, Debug, Default)]
pub(in crate::training) struct Observer {
    /// A grid or a window is copied from the canvas. Planes take only the walls from it.
    pub(super) canvas: Canvas,
    /// Only planes need the order of the body.
    body_order: BodyOrder,
}

impl Observer {
    /// Rebuilds the picture from the state of the game.
    pub(in crate::training) fn refresh(&mut self, layout: &Layout, perspective: Perspective<'_>) {
        if layout.observation != Observation::Features {
            self.canvas.paint(&layout.frame, perspective);
        }
        if layout.observation == Observation::Planes {
            self.body_order.refresh(perspective.board(), perspective.body());
        }
    }

    /// Updates the picture after a step in which the snake has moved, and nothing else happened.
    #[inline(always)]
    pub(in crate::training) fn follow_plain_move(&mut self, layout: &Layout, game: &Game) {
        if layout.is_bytes() {
            let heading = game.heading().unwrap_or(Direction::Up);
            self.canvas.follow_plain_move(&layout.frame, game, heading);
        } else if layout.observation == Observation::Planes {
            self.body_order.follow_plain_move(game);
        }
    }

    /// Updates the picture after a fatal step, which only turns the head.
    #[inline]
    pub(in crate::training) fn follow_collision(&mut self, layout: &Layout, game: &Game) {
        if layout.is_bytes() {
            self.canvas.turn_head(&layout.frame, game.heading());
        }
    }

    /// Checks the buffer, and writes the observation of any state into it.
    pub(in crate::training) fn refresh_and_write(
        &mut self,
        layout: &Layout,
        perspective: Perspective<'_>,
        buffer: Values<'_>,
    ) -> Result<(), TrainingError> {
        buffer.check(layout, 1)?;
        self.refresh(layout, perspective);
        write_all(layout, core::iter::once((&*self, perspective)), buffer);
        Ok(())
    }
}

/// Writes an observation for each game, whose observer must be up to date. The caller has checked
/// the buffer.
///
/// Each kind of observation has its own loop, so that the kind is chosen once for all games.
#[inline(always)]
pub(in crate::training) fn write_all<'a>(
    layout: &Layout,
    games: impl Iterator<Item = (&'a Observer, Perspective<'a>)>,
    buffer: Values<'_>,
) {
    let size = layout.size();
    match (buffer, layout.observation) {
        // With its side as a constant, the default window is copied with no loop and no call.
        (Values::Bytes(bytes), Observation::Window) if size == DEFAULT_WINDOW_SIZE => {
            for (window, (observer, _)) in bytes.as_chunks_mut().0.iter_mut().zip(games) {
                observer.canvas.write_default_window(&layout.frame, window);
            }
        }
        (Values::Bytes(bytes), _) => {
            for (marks, (observer, _)) in bytes.chunks_exact_mut(size).zip(games) {
                observer.canvas.write(layout, marks);
            }
        }
        (Values::Floats(floats), Observation::Features) => {
            for (values, (_, perspective)) in floats.chunks_exact_mut(features::COUNT).zip(games) {
                features::write(perspective, values);
            }
        }
        (Values::Floats(floats), _) => {
            for (values, (observer, perspective)) in floats.chunks_exact_mut(size).zip(games) {
                let writer = PlaneWriter {
                    perspective,
                    scales: &layout.scales,
                    marks: observer.canvas.marks(),
                    body_order: &observer.body_order,
                };
                writer.write(layout.planes(), layout.padding, values);
            }
        }
    }
}
