//! Laying lanes on a board.
//!
//! The open cells must be whole 2x2 blocks, but for one last row and one last column. Those are
//! visited by detours from the blocks beside them, on moves that every cycle makes anyway:
//!
//! ```text
//!   an odd height     odd by odd: either T     odd by odd with wrap: the
//!                     or t, on each lap        last row is one long detour
//!       o < o             o < o < o                  o < o < o
//!       v   ^             v       ^                  v       ^
//!       o   o             o   T > o                  o   o > o
//!       v   ^             v   ^   ^                  v   ^
//!       o > o             o > o > t                < o   o < o <
//! ```

use alloc::{vec, vec::Vec};

use super::{Junction, Lanes, Spot};
use crate::bots::partition::Partition;
use crate::{Board, Direction, Point};

/// The smallest rectangle around the open cells, seen in one of its eight orientations.
struct Frame<'a> {
    board: &'a Board,
    corner: Point,
    width: i32,
    height: i32,
    orientation: usize,
}

impl<'a> Frame<'a> {
    fn new(board: &'a Board, orientation: usize) -> Self {
        let (mut low, mut high) = (Point::new(i32::MAX, i32::MAX), Point::new(0, 0));
        for point in board.points().filter(|&point| board.is_open(point)) {
            low = Point::new(low.x.min(point.x), low.y.min(point.y));
            high = Point::new(high.x.max(point.x), high.y.max(point.y));
        }
        let (width, height) = (high.x - low.x + 1, high.y - low.y + 1);
        let (width, height) = if orientation & 4 == 0 { (width, height) } else { (height, width) };
        Self { board, corner: low, width, height, orientation }
    }

    fn point(&self, x: i32, y: i32) -> Point {
        let x = if self.orientation & 1 == 0 { x } else { self.width - 1 - x };
        let y = if self.orientation & 2 == 0 { y } else { self.height - 1 - y };
        let (x, y) = if self.orientation & 4 == 0 { (x, y) } else { (y, x) };
        Point::new(self.corner.x + x, self.corner.y + y)
    }

    fn open_cell(&self, x: i32, y: i32) -> Option<Spot> {
        let point = self.point(x, y);
        self.board.index(point).filter(|_| self.board.is_open(point)).map(|index| index as Spot)
    }

    /// Whether the ends of a row are neighbours.
    fn rows_wrap(&self) -> bool {
        let (along, side) = match self.orientation & 4 {
            0 => (Direction::Right, self.board.width()),
            _ => (Direction::Down, self.board.height()),
        };
        self.board.wrap().lets_through(along) && self.width == i32::from(side)
    }
}

struct Builder<'a> {
    frame: Frame<'a>,
    /// Blocks across and down.
    columns: i32,
    rows: i32,
    lanes: Lanes,
}

/// The lanes in one orientation, if they cover the board.
pub(super) fn build(board: &Board, orientation: usize) -> Option<Lanes> {
    let frame = Frame::new(board, orientation);
    let (columns, rows) = (frame.width / 2, frame.height / 2);
    let wall = board.area() as Spot;
    // Cells that are on no lane share one spare spot, so that the wall's own is never written.
    let unused = Junction { exits: [wall; 2], block: wall + 1, face: wall + 1 };
    let lanes = Lanes {
        width: board.width().into(),
        junctions: vec![unused; board.area() + 1],
        spots: board.area() + 2 + (columns * rows + (columns + 1) * (rows + 1)) as usize,
        cycle_length: 0,
        twins: None,
    };
    let mut builder = Builder { frame, columns, rows, lanes };
    builder.blocks_are_connected().then_some(())?;
    builder.lay_blocks()?;
    builder.lay_detours()?;
    let lanes = builder.lanes;
    (lanes.cycle_length + u32::from(lanes.has_twins()) == board.open_cells()).then_some(lanes)
}

impl Builder<'_> {
    fn block_is_open(&self, column: i32, row: i32) -> bool {
        (0..self.columns).contains(&column)
            && (0..self.rows).contains(&row)
            && self.frame.open_cell(2 * column, 2 * row).is_some()
    }

    fn open_blocks(&self) -> Vec<(i32, i32)> {
        let blocks = (0..self.rows).flat_map(|row| (0..self.columns).map(move |c| (c, row)));
        blocks.filter(|&(column, row)| self.block_is_open(column, row)).collect()
    }

    fn blocks_are_connected(&self) -> bool {
        let mut regions = Partition::new(self.columns * self.rows);
        let mut count = 0;
        for (column, row) in self.open_blocks() {
            let block = row * self.columns + column;
            let left = self.block_is_open(column - 1, row) && regions.join(block, block - 1);
            let up =
                self.block_is_open(column, row - 1) && regions.join(block, block - self.columns);
            count += 1 - i32::from(left) - i32::from(up);
        }
        count == 1
    }

    /// The corners of the blocks, with all that touch the border or one island of wall joined.
    fn faces(&self) -> Partition {
        let stride = self.columns + 1;
        let mut faces = Partition::new(stride * (self.rows + 1));
        for corner in 0..stride * (self.rows + 1) {
            let (column, row) = (corner % stride, corner / stride);
            if column == 0 || row == 0 || column == self.columns || row == self.rows {
                faces.join(0, corner);
            }
            if column < self.columns && row < self.rows && !self.block_is_open(column, row) {
                for offset in [1, stride, stride + 1] {
                    faces.join(corner, corner + offset);
                }
            }
        }
        faces
    }

    fn lay_blocks(&mut self) -> Option<()> {
        let mut faces = self.faces();
        let wall = self.lanes.wall();
        let first_face = wall + 2 + (self.columns * self.rows) as Spot;
        for (column, row) in self.open_blocks() {
            for (dx, dy) in [(0, 0), (0, 1), (1, 1), (1, 0)] {
                let (x, y) = (2 * column + dx, 2 * row + dy);
                let (along, across) = ((x + 2 * dy - 1, y), (x, y + 1 - 2 * dx));
                let (stay, leave) = if dx == dy { (across, along) } else { (along, across) };
                let can_leave = self.block_is_open(leave.0.div_euclid(2), leave.1.div_euclid(2));
                let leave = if can_leave { self.frame.open_cell(leave.0, leave.1)? } else { wall };
                self.lanes.junctions[self.frame.open_cell(x, y)? as usize] = Junction {
                    exits: [self.frame.open_cell(stay.0, stay.1)?, leave],
                    block: wall + 2 + (row * self.columns + column) as Spot,
                    face: first_face + faces.root((row + dy) * (self.columns + 1) + column + dx),
                };
            }
            self.lanes.cycle_length += 4;
        }
        Some(())
    }

    fn lay_detours(&mut self) -> Option<()> {
        let (right, bottom) = (self.frame.width - 1, self.frame.height - 1);
        let (extra_column, extra_row) = (right % 2 == 0, bottom % 2 == 0);
        if extra_column {
            for y in (0..self.rows).map(|row| 2 * row) {
                self.detour((right - 1, y + 1), [(right, y + 1), (right, y)].into_iter())?;
            }
        }
        if extra_row && extra_column && self.frame.rows_wrap() {
            let ring = core::iter::once(0).chain((1..=right).rev()).map(|x| (x, bottom));
            return self.detour((0, bottom - 1), ring);
        }
        if extra_row {
            for x in (0..self.columns).map(|column| 2 * column) {
                self.detour((x, bottom - 1), [(x, bottom), (x + 1, bottom)].into_iter())?;
            }
        }
        if extra_row && extra_column {
            let spare = self.frame.open_cell(right, bottom);
            self.lanes.twins = spare.zip(self.frame.open_cell(right - 1, bottom - 1));
        }
        Some(())
    }

    /// Sends the staying exit of a border cell through more cells before it goes on as before.
    fn detour(&mut self, from: (i32, i32), via: impl Iterator<Item = (i32, i32)>) -> Option<()> {
        let mut last = self.frame.open_cell(from.0, from.1)?;
        let onward = self.lanes.junctions[last as usize];
        (onward.exits[0] != self.lanes.wall()).then_some(())?;
        for (x, y) in via {
            let cell = self.frame.open_cell(x, y)?;
            self.lanes.junctions[last as usize].exits[0] = cell;
            self.lanes.junctions[cell as usize] = onward;
            self.lanes.cycle_length += 1;
            last = cell;
        }
        Some(())
    }
}
