//! Writes the observations of several seats of one arena.
//!
//! The seats see the same board, and differ only in the marks of the snakes. So for a grid or a window
//! the board is painted once, with every snake as a rival. Each seat copies that, and then corrects its
//! own snake and the heads of shorter rivals in its copy.

use super::bodies::Bodies;
use super::canvas::head_mark;
use super::layout::Layout;
use super::marks;
use super::observer::{Observer, write_all};
use super::perspective::Perspective;
use super::values::Values;
use crate::Point;
use crate::arena::{ArenaView, SeatSet};
use crate::training::task::{DEFAULT_WINDOW, Observation};

/// The memory that it takes to observe an arena. It keeps nothing of one arena for the next.
#[derive(Clone, Debug, Default)]
pub(in crate::training) struct SeatObserver {
    observer: Observer,
    bodies: Bodies,
}

impl SeatObserver {
    /// Writes an observation for each seat in `observed`, and zeros for the others. The buffer holds
    /// those of the first seats, and the caller has checked it.
    #[inline]
    pub(in crate::training) fn write_seats(
        &mut self,
        layout: &Layout,
        view: ArenaView<'_>,
        observed: SeatSet,
        mut buffer: Values<'_>,
    ) {
        match &mut buffer {
            Values::Bytes(bytes) => bytes.fill(0),
            Values::Floats(floats) => floats.fill(0.0),
        }
        // A window that goes through an edge may show a cell in several places, and is not corrected.
        if let Values::Bytes(bytes) = &mut buffer
            && !layout.frame.has_copies
        {
            let shape = Shape::of(layout);
            // The first call gets its own copy of the code, in which the shape is a constant.
            if shape == Shape::DEFAULT_WINDOW {
                self.copy_and_correct(layout, view, observed, bytes, Shape::DEFAULT_WINDOW);
            } else {
                self.copy_and_correct(layout, view, observed, bytes, shape);
            }
            return;
        }
        let mut next_seat = 0;
        for seat in observed {
            buffer.split_off((seat - next_seat) * layout.size());
            next_seat = seat + 1;
            let perspective = Perspective::Seat(view, seat);
            self.observer.refresh(layout, perspective);
            let game = core::iter::once((&self.observer, perspective));
            write_all(layout, game, buffer.split_off(layout.size()));
        }
    }

    #[inline(always)]
    fn copy_and_correct(
        &mut self,
        layout: &Layout,
        view: ArenaView<'_>,
        observed: SeatSet,
        bytes: &mut [u8],
        shape: Shape,
    ) {
        let Shape { width, height, is_window } = shape;
        let canvas = &mut self.observer.canvas;
        canvas.paint_for_nobody(&layout.frame, view, &mut self.bodies);
        let size = (width * height) as usize;
        for seat in observed {
            let values = &mut bytes[seat * size..][..size];
            let own = self.bodies.ends(view, seat);
            let centre = own.map_or_else(|| Perspective::Seat(view, seat).head(), |own| own.head);
            canvas.look_from(&layout.frame, centre);
            canvas.write(layout, values);

            let mut corner = Point::default();
            if is_window {
                let reach = (width / 2) as i32;
                corner = Point::new(centre.x - reach, centre.y - reach);
            }
            let mut picture = Picture { values, corner, width, height };
            let snake = view.snake(seat);
            picture.mark_shorter_heads(view, snake.due_length(), &self.bodies);
            if let Some(own) = own {
                for &cell in self.bodies.middle(own) {
                    picture.put(cell, marks::BODY);
                }
                picture.put(own.tail, marks::TAIL);
                picture.put(own.head, head_mark(snake.heading()));
            }
        }
    }
}

/// The kind and the size of a picture.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    width: u32,
    height: u32,
    is_window: bool,
}

impl Shape {
    const DEFAULT_WINDOW: Self =
        Self { width: DEFAULT_WINDOW, height: DEFAULT_WINDOW, is_window: true };

    #[inline]
    fn of(layout: &Layout) -> Self {
        Self {
            width: layout.shape()[1] as u32,
            height: layout.shape()[0] as u32,
            is_window: layout.observation == Observation::Window,
        }
    }
}

/// One seat's grid or window.
struct Picture<'a> {
    values: &'a mut [u8],
    /// This cell of the board is at the top left.
    corner: Point,
    width: u32,
    height: u32,
}

impl Picture<'_> {
    /// Marks a cell of the board, if it is in the picture.
    #[inline(always)]
    fn put(&mut self, cell: Point, mark: u8) {
        // A negative offset becomes a huge `u32`, so one comparison checks both bounds.
        let x = (cell.x - self.corner.x) as u32;
        let y = (cell.y - self.corner.y) as u32;
        if x < self.width && y < self.height {
            self.values[(y * self.width + x) as usize] = mark;
        }
    }

    #[inline(always)]
    fn mark_shorter_heads(&mut self, view: ArenaView<'_>, own_length: u32, bodies: &Bodies) {
        if own_length <= bodies.shortest() {
            return;
        }
        for rival in view.living().map(|seat| view.snake(seat)) {
            if rival.due_length() < own_length {
                self.put(rival.head(), marks::SHORTER_HEAD);
            }
        }
    }
}
