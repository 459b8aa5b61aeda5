//! Paints a game as one mark for each cell, and copies windows out of that picture. `frame.rs`
//! explains where the cells lie on the canvas.

use alloc::vec::Vec;

use super::bodies::Bodies;
use super::frame::Frame;
use super::layout::Layout;
use super::marks;
use super::perspective::Perspective;
use crate::arena::ArenaView;
use crate::training::task::{DEFAULT_WINDOW, Observation};
use crate::{Body, Direction, Game, Point};

/// The head of a snake without a heading has the mark after those of the four directions.
const HEAD_AT_REST: u8 = marks::HEAD + Direction::ALL.len() as u8;

const DEFAULT_SIDE: usize = DEFAULT_WINDOW as usize;
pub(super) const DEFAULT_WINDOW_SIZE: usize = DEFAULT_SIDE * DEFAULT_SIDE;

/// The processor copies this many bytes with one instruction.
const VECTOR_BYTES: usize = 16;

/// The marks of one game.
#[derive(Clone, Debug, Default)]
pub(super) struct Canvas {
    marks: Vec<u8>,
    /// The agent's head is at this index.
    head: usize,
    /// The agent's tail is at this index.
    tail: usize,
}

/// The marks for the parts of one snake.
struct SnakeMarks {
    head: u8,
    body: u8,
    tail: u8,
}

impl Canvas {
    pub(super) fn marks(&self) -> &[u8] {
        &self.marks
    }

    /// Paints the whole game. What is painted later covers what was painted before.
    pub(super) fn paint(&mut self, frame: &Frame, perspective: Perspective<'_>) {
        self.head = frame.index(perspective.head());
        self.tail = perspective.body().next_back().map_or(self.head, |tail| frame.index(tail));
        frame.clear(&mut self.marks, perspective.board());

        let canvas = &mut self.marks[..];
        paint_items(canvas, frame, perspective);
        perspective.visit_rivals(|rival| {
            let head = if rival.is_shorter { marks::SHORTER_HEAD } else { marks::RIVAL_HEAD };
            let parts = SnakeMarks { head, body: marks::RIVAL_BODY, tail: marks::RIVAL_TAIL };
            paint_snake(canvas, frame, rival.snake.body(), parts);
        });
        let head = head_mark(perspective.heading());
        let parts = SnakeMarks { head, body: marks::BODY, tail: marks::TAIL };
        paint_snake(canvas, frame, perspective.body(), parts);
    }

    /// Paints an arena with every snake as a rival that is not shorter, and notes their cells. The
    /// frame must have no copies.
    #[inline(always)]
    pub(super) fn paint_for_nobody(
        &mut self,
        frame: &Frame,
        view: ArenaView<'_>,
        bodies: &mut Bodies,
    ) {
        frame.clear(&mut self.marks, view.board());
        let canvas = &mut self.marks[..];
        for &hazard in view.hazards() {
            canvas[frame.index(hazard)] = marks::HAZARD;
        }
        for food in view.foods() {
            canvas[frame.index(food.at)] = marks::FOOD;
        }
        bodies.clear();
        for seat in view.living() {
            let ends = bodies.add(seat, view.snake(seat), |cell| {
                canvas[frame.index(cell)] = marks::RIVAL_BODY;
            });
            canvas[frame.index(ends.tail)] = marks::RIVAL_TAIL;
            canvas[frame.index(ends.head)] = marks::RIVAL_HEAD;
        }
    }

    /// Moves the centre of the window.
    #[inline]
    pub(super) fn look_from(&mut self, frame: &Frame, cell: Point) {
        self.head = frame.index(cell);
    }

    #[inline]
    pub(super) fn turn_head(&mut self, frame: &Frame, heading: Option<Direction>) {
        frame.put_all(&mut self.marks, [(self.head, head_mark(heading))]);
    }

    /// Writes the grid or the window.
    #[inline(always)]
    pub(super) fn write(&self, layout: &Layout, values: &mut [u8]) {
        match layout.observation {
            Observation::Window => match values.try_into() {
                Ok(window) => self.write_default_window(&layout.frame, window),
                Err(_) => self.write_window(&layout.frame, layout.shape()[0], values),
            },
            _ => {
                values[..self.marks.len()].copy_from_slice(&self.marks);
                if let Some(padding) = layout.padding {
                    padding.spread(values, marks::WALL);
                }
            }
        }
    }

    /// Repaints the four cells that change when the snake moves and nothing else happens.
    #[inline(always)]
    pub(super) fn follow_plain_move(&mut self, frame: &Frame, game: &Game, heading: Direction) {
        let head = frame.index(game.head());
        let tail = frame.index(game.tail());
        // The order matters, because some of these are the same cell for a short snake.
        let changes = [
            (self.head, marks::BODY),
            (self.tail, marks::FREE),
            (tail, marks::TAIL),
            (head, head_mark(Some(heading))),
        ];
        self.head = head;
        self.tail = tail;
        frame.put_all(&mut self.marks, changes);
    }

    /// Writes the window of the default side. If the length of a row is a constant too, that takes
    /// two instructions a row.
    #[inline(always)]
    pub(super) fn write_default_window(
        &self,
        frame: &Frame,
        window: &mut [u8; DEFAULT_WINDOW_SIZE],
    ) {
        let source = &self.marks[self.head - frame.origin..];
        match frame.row_length {
            16 => copy_default_window::<16>(source, window),
            20 => copy_default_window::<20>(source, window),
            24 => copy_default_window::<24>(source, window),
            28 => copy_default_window::<28>(source, window),
            36 => copy_default_window::<36>(source, window),
            _ => self.write_window(frame, DEFAULT_SIDE, window),
        }
    }

    /// Writes the window around the head.
    #[inline]
    fn write_window(&self, frame: &Frame, side: usize, window: &mut [u8]) {
        // The window's corner is as far from the head as the canvas's corner is from the origin.
        let mut source = &self.marks[self.head - frame.origin..];
        // It is faster to copy a whole vector than a part of one. The next row overwrites the
        // excess, so that must not be longer than a row, and the last row is copied exactly.
        let copies_vectors = (VECTOR_BYTES / 2..VECTOR_BYTES).contains(&side);
        let count = if copies_vectors { VECTOR_BYTES } else { side };
        let last_row = side - 1;
        for row in 0..last_row {
            window[row * side..][..count].copy_from_slice(&source[..count]);
            source = &source[frame.row_length..];
        }
        window[last_row * side..][..side].copy_from_slice(&source[..side]);
    }
}

/// Does what `write_window` does, with a single check of the bounds.
#[inline(always)]
fn copy_default_window<const ROW_LENGTH: usize>(
    source: &[u8],
    window: &mut [u8; DEFAULT_WINDOW_SIZE],
) {
    const LAST_ROW: usize = DEFAULT_SIDE - 1;

    let source = &source[..LAST_ROW * ROW_LENGTH + DEFAULT_SIDE];
    for row in 0..LAST_ROW {
        let vector = &source[row * ROW_LENGTH..][..VECTOR_BYTES];
        window[row * DEFAULT_SIDE..][..VECTOR_BYTES].copy_from_slice(vector);
    }
    window[LAST_ROW * DEFAULT_SIDE..].copy_from_slice(&source[LAST_ROW * ROW_LENGTH..]);
}

/// Paints the hazards, the foods, the bonus and the poisons.
#[inline]
fn paint_items(canvas: &mut [u8], frame: &Frame, perspective: Perspective<'_>) {
    for &hazard in perspective.hazards() {
        frame.put(canvas, hazard, marks::HAZARD);
    }
    for (index, food) in perspective.foods().iter().enumerate() {
        let mark = match perspective.drifts().get(index) {
            Some(&drift) => marks::MOVING_FOOD + drift as u8,
            None => marks::FOOD,
        };
        frame.put(canvas, food.at, mark);
    }
    if let Some(bonus) = perspective.bonus() {
        frame.put(canvas, bonus.at, marks::BONUS);
    }
    for &poison in perspective.poisons() {
        frame.put(canvas, poison, marks::POISON);
    }
}

fn paint_snake(canvas: &mut [u8], frame: &Frame, mut body: Body<'_>, parts: SnakeMarks) {
    if let Some(head) = body.next() {
        frame.put(canvas, head, parts.head);
    }
    if let Some(tail) = body.next_back() {
        frame.put(canvas, tail, parts.tail);
    }
    for cell in body {
        frame.put(canvas, cell, parts.body);
    }
}

#[inline]
pub(super) fn head_mark(heading: Option<Direction>) -> u8 {
    match heading {
        Some(direction) => marks::HEAD + direction as u8,
        None => HEAD_AT_REST,
    }
}
