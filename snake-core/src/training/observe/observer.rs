//! Keeps what one game needs between steps to be observed quickly, and writes observations from it.

use super::body_order::BodyOrder;
use super::canvas::Canvas;
use super::features;
use super::layout::Layout;
use super::perspective::Perspective;
use super::plane_writer::PlaneWriter;
use super::values::Values;
use crate::Game;
use crate::training::error::TrainingError;
use crate::training::task::{DEFAULT_WINDOW, Observation};

const DEFAULT_SIDE: usize = DEFAULT_WINDOW as usize;
const DEFAULT_WINDOW_SIZE: usize = DEFAULT_SIDE * DEFAULT_SIDE;

/// The cached picture of one game. A new observer is empty until it is refreshed.
#[derive(Clone, Debug, Default)]
pub(in crate::training) struct Observer {
    /// A grid or a window is copied from the canvas. Planes take only the walls from it.
    canvas: Canvas,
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
        match layout.observation {
            Observation::Grid | Observation::Window => {
                self.canvas.follow_plain_move(&layout.frame, game);
            }
            Observation::Planes => self.body_order.follow_plain_move(game),
            Observation::Features => {}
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
            for (window, (observer, _)) in bytes.chunks_exact_mut(DEFAULT_WINDOW_SIZE).zip(games) {
                observer.canvas.write_window(&layout.frame, DEFAULT_SIDE, window);
            }
        }
        (Values::Bytes(bytes), Observation::Window) => {
            let side = layout.shape()[0];
            for (window, (observer, _)) in bytes.chunks_exact_mut(size).zip(games) {
                observer.canvas.write_window(&layout.frame, side, window);
            }
        }
        (Values::Bytes(bytes), _) => {
            for (grid, (observer, _)) in bytes.chunks_exact_mut(size).zip(games) {
                grid.copy_from_slice(observer.canvas.marks());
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
                writer.write(layout.planes(), values);
            }
        }
    }
}
