//! Maps the cells of a board to places on a canvas.
//!
//! A *canvas* is the board as one mark for each cell, inside a margin that is as wide as a window
//! can reach beyond the board. A window is then always a plain rectangle of the canvas. The margin
//! is wall, except beyond an edge that wraps, where it holds copies of the board's cells.

use alloc::{vec, vec::Vec};

use super::marks;
use crate::{Board, Config, Direction, Point, Wrap};

/// The geometry and the background of a canvas. All games of a batch share one frame.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    /// The board's top left cell has this index.
    pub(super) origin: usize,
    /// A row of the canvas has this many cells, with its margins.
    pub(super) row_length: usize,
    /// The copies of a cell are this many columns apart. If the board does not wrap that way, this
    /// is the width of the canvas, so no copy fits.
    column_period: usize,
    /// The copies of a cell are this many rows apart, or the height of the canvas if none fits.
    row_period: usize,
    pub(super) has_copies: bool,
    /// The rules can add walls or portals, so those of the background may be out of date.
    board_changes: bool,
    /// The background is a canvas with only the walls and the portals on it.
    background: Vec<u8>,
}

impl Frame {
    pub(super) fn new(config: &Config, board: &Board, margin: usize) -> Self {
        let width = usize::from(board.width());
        let height = usize::from(board.height());
        let wrap = board.wrap();
        let wraps_across = wrap.lets_through(Direction::Right);
        // A margin of wall serves both as the end of one row and as the start of the next.
        let mut row_length = width + if wraps_across { 2 * margin } else { margin };
        if margin > 0 {
            // Windows are copied faster from rows of a few common lengths.
            row_length = row_length.next_multiple_of(4).max(16);
        }
        let rows = height + 2 * margin;
        let mut frame = Self {
            origin: margin * row_length + margin,
            row_length,
            column_period: if wraps_across { width } else { row_length },
            row_period: if wrap.lets_through(Direction::Down) { height } else { rows + 1 },
            has_copies: margin > 0 && wrap != Wrap::None,
            board_changes: config.changes_the_board(),
            background: Vec::new(),
        };
        // The last window reaches into one more row, since its margin is that of the next.
        let mut background = vec![marks::WALL; row_length * (rows + usize::from(margin > 0))];
        frame.put_board(&mut background, board);
        frame.background = background;
        frame
    }

    /// Returns the number of cells of a canvas.
    pub(super) fn cells(&self) -> usize {
        self.background.len()
    }

    /// Makes the canvas show this board with nothing on it.
    #[inline]
    pub(super) fn clear(&self, canvas: &mut Vec<u8>, board: &Board) {
        canvas.clone_from(&self.background);
        if self.board_changes {
            self.put_board(canvas, board);
        }
    }

    /// Marks the floor, the walls and the portals.
    fn put_board(&self, canvas: &mut [u8], board: &Board) {
        for point in board.points() {
            let mark = if board.is_open(point) { marks::FREE } else { marks::WALL };
            self.put(canvas, point, mark);
        }
        for (pair, mark) in board.portals().iter().zip(marks::PORTAL..) {
            for &portal in pair {
                self.put(canvas, portal, mark);
            }
        }
    }

    /// Returns the index on the canvas of a cell of the board.
    #[inline(always)]
    pub(super) fn index(&self, point: Point) -> usize {
        point.y as usize * self.row_length + point.x as usize + self.origin
    }

    /// Marks a cell of the board, and its copies.
    #[inline(always)]
    pub(super) fn put(&self, canvas: &mut [u8], point: Point, mark: u8) {
        self.put_all(canvas, [(self.index(point), mark)]);
    }

    /// Puts each mark at its index and on the copies of that cell, in order. It tests only once
    /// whether there are copies.
    #[inline(always)]
    pub(super) fn put_all<const N: usize>(&self, canvas: &mut [u8], changes: [(usize, u8); N]) {
        if self.has_copies {
            for (index, mark) in changes {
                self.put_with_copies(canvas, index, mark);
            }
        } else {
            for (index, mark) in changes {
                canvas[index] = mark;
            }
        }
    }

    /// Marks every place that shows the same cell as `index`. A window that is larger than the
    /// board shows a cell many times.
    #[inline(never)]
    fn put_with_copies(&self, canvas: &mut [u8], index: usize, mark: u8) {
        let first_column = index % self.row_length % self.column_period;
        let first_row = index / self.row_length % self.row_period;
        let mut row_start = first_row * self.row_length;
        while let Some(row) = canvas.get_mut(row_start..row_start + self.row_length) {
            let mut column = first_column;
            while let Some(cell) = row.get_mut(column) {
                *cell = mark;
                column += self.column_period;
            }
            row_start += self.row_period * self.row_length;
        }
    }
}
