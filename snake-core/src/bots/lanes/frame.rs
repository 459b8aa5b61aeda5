//! The open part of a board, seen in one of its eight orientations.
//!
//! Lanes are always built in the same way, from the top left corner of a *frame*. Mirroring or
//! transposing the frame gives other lanes on the same board.

use core::mem::swap;

use super::layout::Spot;
use crate::{Board, Direction, Point};

/// An orientation is a number below this, made of the three bits that follow.
pub(crate) const ORIENTATIONS: usize = 8;
/// This bit swaps left and right.
const MIRROR_X: usize = 1;
/// This bit swaps top and bottom.
const MIRROR_Y: usize = 2;
/// This bit swaps rows and columns.
pub(super) const TRANSPOSE: usize = 4;

/// The smallest rectangle around the open cells, with coordinates of its own.
pub(super) struct Frame<'a> {
    board: &'a Board,
    /// This is the top left corner of the rectangle on the board.
    origin: Point,
    orientation: usize,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl<'a> Frame<'a> {
    pub(super) fn new(board: &'a Board, orientation: usize) -> Self {
        let mut low = Point::new(i32::MAX, i32::MAX);
        let mut high = Point::new(0, 0);
        for point in board.points().filter(|&point| board.is_open(point)) {
            low = Point::new(low.x.min(point.x), low.y.min(point.y));
            high = Point::new(high.x.max(point.x), high.y.max(point.y));
        }
        let mut width = high.x - low.x + 1;
        let mut height = high.y - low.y + 1;
        if orientation & TRANSPOSE != 0 {
            swap(&mut width, &mut height);
        }
        Self { board, origin: low, orientation, width, height }
    }

    /// Returns the board's cell at a point of the frame, if that cell is open.
    pub(super) fn open_cell(&self, at: Point) -> Option<Spot> {
        let point = self.board_point(at);
        let index = self.board.index(point)?;
        if self.board.is_open(point) { Some(index as Spot) } else { None }
    }

    fn board_point(&self, at: Point) -> Point {
        let Point { mut x, mut y } = at;
        if self.orientation & MIRROR_X != 0 {
            x = self.width - 1 - x;
        }
        if self.orientation & MIRROR_Y != 0 {
            y = self.height - 1 - y;
        }
        if self.orientation & TRANSPOSE != 0 {
            swap(&mut x, &mut y);
        }
        Point::new(self.origin.x + x, self.origin.y + y)
    }

    /// Tells whether the two ends of a row of the frame are neighbours.
    pub(super) fn rows_wrap(&self) -> bool {
        let wrap = self.board.wrap();
        if self.orientation & TRANSPOSE == 0 {
            wrap.lets_through(Direction::Right) && self.width == i32::from(self.board.width())
        } else {
            wrap.lets_through(Direction::Down) && self.width == i32::from(self.board.height())
        }
    }
}
