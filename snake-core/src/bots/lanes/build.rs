//! Builds the lanes of a board.
//!
//! The open cells must form whole 2x2 blocks, except for one last row and one last column. Those
//! are visited by detours from the blocks beside them. Each detour replaces a move along the
//! border, which every cycle makes anyway:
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
//!
//! The cell `t` is the *spare corner*. All points in this file are in the coordinates of a
//! [`Frame`].

use alloc::{vec, vec::Vec};

use super::frame::Frame;
use super::layout::{Exit, Junction, Lanes, SpareCorner, Spot};
use crate::bots::union_find::UnionFind;
use crate::{Board, Direction, Point};

/// One of the four cells of a block, with the directions of its exits.
struct BlockCell {
    dx: i32,
    dy: i32,
    stay: Direction,
    leave: Direction,
}

/// The staying exits go anticlockwise round a block.
const BLOCK_CELLS: [BlockCell; 4] = [
    BlockCell { dx: 0, dy: 0, stay: Direction::Down, leave: Direction::Left },
    BlockCell { dx: 0, dy: 1, stay: Direction::Right, leave: Direction::Down },
    BlockCell { dx: 1, dy: 1, stay: Direction::Up, leave: Direction::Right },
    BlockCell { dx: 1, dy: 0, stay: Direction::Left, leave: Direction::Up },
];

/// The error when the lanes need a cell that the board does not offer.
struct DoesNotFit;

/// Returns the lanes in one orientation, if they cover the board.
pub(super) fn build(board: &Board, orientation: usize) -> Option<Lanes> {
    let mut builder = Builder::new(board, orientation);
    if !builder.blocks_are_connected() {
        return None;
    }
    builder.add_blocks().ok()?;
    builder.add_detours().ok()?;

    let lanes = builder.lanes;
    let covered_cells = lanes.cycle_length + u32::from(lanes.has_spare_corner());
    if covered_cells == board.open_cells() { Some(lanes) } else { None }
}

struct Builder<'a> {
    frame: Frame<'a>,
    /// The frame has this many columns and rows of blocks.
    columns: i32,
    rows: i32,
    /// The first block and the first face have these spot numbers.
    first_block: Spot,
    first_face: Spot,
    lanes: Lanes,
}

impl<'a> Builder<'a> {
    /// Starts with a board on which no cell has a lane.
    fn new(board: &'a Board, orientation: usize) -> Self {
        let frame = Frame::new(board, orientation);
        let columns = frame.width / 2;
        let rows = frame.height / 2;

        let wall = board.area() as Spot;
        let nowhere = wall + 1;
        let first_block = nowhere + 1;
        let first_face = first_block + (columns * rows) as Spot;
        let corner_count = (columns + 1) * (rows + 1);
        // A cell without lanes has `nowhere` as its block and face, so that entering it can never
        // overwrite the wall's release time.
        let no_lanes = Junction { exits: [wall; 2], block: nowhere, face: nowhere };
        let lanes = Lanes {
            width: board.width().into(),
            junctions: vec![no_lanes; board.area() + 1],
            spot_count: first_face as usize + corner_count as usize,
            cycle_length: 0,
            spare_corner: None,
        };
        Self { frame, columns, rows, first_block, first_face, lanes }
    }

    fn cell(&self, at: Point) -> Result<Spot, DoesNotFit> {
        self.frame.open_cell(at).ok_or(DoesNotFit)
    }

    fn block_number(&self, column: i32, row: i32) -> u32 {
        (row * self.columns + column) as u32
    }

    /// Numbers the corners of the blocks. A block shares its column and row with its top left one.
    fn corner_number(&self, column: i32, row: i32) -> u32 {
        (row * (self.columns + 1) + column) as u32
    }

    /// Tells whether the top left cell of a block is open. The others are checked as they are used.
    fn block_is_open(&self, column: i32, row: i32) -> bool {
        (0..self.columns).contains(&column)
            && (0..self.rows).contains(&row)
            && self.frame.open_cell(Point::new(2 * column, 2 * row)).is_some()
    }

    /// Returns the column and the row of each open block.
    fn open_blocks(&self) -> Vec<(i32, i32)> {
        let mut blocks = Vec::new();
        for row in 0..self.rows {
            for column in 0..self.columns {
                if self.block_is_open(column, row) {
                    blocks.push((column, row));
                }
            }
        }
        blocks
    }

    fn blocks_are_connected(&self) -> bool {
        let mut regions = UnionFind::new((self.columns * self.rows) as u32);
        let mut region_count = 0;
        for (column, row) in self.open_blocks() {
            region_count += 1;
            let block = self.block_number(column, row);
            for (other_column, other_row) in [(column - 1, row), (column, row - 1)] {
                if self.block_is_open(other_column, other_row)
                    && regions.join(block, self.block_number(other_column, other_row))
                {
                    region_count -= 1;
                }
            }
        }
        region_count == 1
    }

    /// Groups the corners of the blocks into faces. All corners on the border form one face, and so
    /// do all corners that touch one island of wall. Every other corner is a face of its own.
    fn faces(&self) -> UnionFind {
        let mut faces = UnionFind::new(self.corner_number(self.columns, self.rows) + 1);
        let border = self.corner_number(0, 0);
        for row in 0..=self.rows {
            for column in 0..=self.columns {
                let corner = self.corner_number(column, row);
                if column == 0 || row == 0 || column == self.columns || row == self.rows {
                    faces.join(border, corner);
                }
                if column < self.columns && row < self.rows && !self.block_is_open(column, row) {
                    faces.join(corner, self.corner_number(column + 1, row));
                    faces.join(corner, self.corner_number(column, row + 1));
                    faces.join(corner, self.corner_number(column + 1, row + 1));
                }
            }
        }
        faces
    }

    /// Fills in the junctions of the cells of every open block.
    fn add_blocks(&mut self) -> Result<(), DoesNotFit> {
        let mut faces = self.faces();
        for (column, row) in self.open_blocks() {
            for BlockCell { dx, dy, stay, leave } in BLOCK_CELLS {
                let at = Point::new(2 * column + dx, 2 * row + dy);
                let corner = self.corner_number(column + dx, row + dy);
                let junction = Junction {
                    exits: [self.cell(at.toward(stay))?, self.leaving_exit(at.toward(leave))?],
                    block: self.first_block + self.block_number(column, row),
                    face: self.first_face + faces.root(corner),
                };
                let cell = self.cell(at)?;
                self.lanes.junctions[cell as usize] = junction;
                self.lanes.cycle_length += 1;
            }
        }
        Ok(())
    }

    /// Returns the cell at `target` if it belongs to an open block, and otherwise the wall.
    fn leaving_exit(&self, target: Point) -> Result<Spot, DoesNotFit> {
        if self.block_is_open(target.x.div_euclid(2), target.y.div_euclid(2)) {
            self.cell(target)
        } else {
            Ok(self.lanes.wall())
        }
    }

    /// Adds the detours through the last column of an odd width, and the last row of an odd height.
    fn add_detours(&mut self) -> Result<(), DoesNotFit> {
        let right = self.frame.width - 1;
        let bottom = self.frame.height - 1;
        let has_extra_column = self.frame.width % 2 == 1;
        let has_extra_row = self.frame.height % 2 == 1;
        let is_odd_by_odd = has_extra_column && has_extra_row;

        if has_extra_column {
            for row in 0..self.rows {
                let y = 2 * row;
                let via = [Point::new(right, y + 1), Point::new(right, y)];
                self.add_detour(Point::new(right - 1, y + 1), &via)?;
            }
        }
        if is_odd_by_odd && self.frame.rows_wrap() {
            // The detour goes down, leftward through the edge, and along the whole last row.
            let mut via = vec![Point::new(0, bottom)];
            via.extend((1..=right).rev().map(|x| Point::new(x, bottom)));
            return self.add_detour(Point::new(0, bottom - 1), &via);
        }
        if has_extra_row {
            for column in 0..self.columns {
                let x = 2 * column;
                let via = [Point::new(x, bottom), Point::new(x + 1, bottom)];
                self.add_detour(Point::new(x, bottom - 1), &via)?;
            }
        }
        if is_odd_by_odd
            && let Some(corner) = self.frame.open_cell(Point::new(right, bottom))
            && let Some(diagonal) = self.frame.open_cell(Point::new(right - 1, bottom - 1))
        {
            self.lanes.spare_corner = Some(SpareCorner { corner, diagonal });
        }
        Ok(())
    }

    /// Sends the staying exit of the border cell `from` through the cells `via`, after which it
    /// goes on as before. Those cells share the block and the face of `from`.
    fn add_detour(&mut self, from: Point, via: &[Point]) -> Result<(), DoesNotFit> {
        let mut previous = self.cell(from)?;
        if self.lanes.exit(previous, Exit::Stay) == self.lanes.wall() {
            return Err(DoesNotFit);
        }
        let original = self.lanes.junctions[previous as usize];
        for &at in via {
            let cell = self.cell(at)?;
            self.lanes.junctions[previous as usize].exits[Exit::Stay as usize] = cell;
            self.lanes.junctions[cell as usize] = original;
            self.lanes.cycle_length += 1;
            previous = cell;
        }
        Ok(())
    }
}
