//! Stores what each cell holds, and works out where a move from a cell leads.
//!
//! The grid is one array of tiles, and an index into it is a *slot*. Each row is padded to a power
//! of two with at least one `Edge` tile, and there is a row of `Edge` tiles above and below. A
//! board of 3x2 cells has these slots, of which those in brackets are `Edge`:
//!
//! ```text
//! [ 0] [ 1] [ 2] [ 3]
//!   4    5    6  [ 7]
//!   8    9   10  [11]
//! [12] [13] [14] [15]
//! ```
//!
//! A move is therefore one addition: -4, +1, +4 or -1 here. It needs no test of the coordinates,
//! because a move off the board ends on an `Edge`. (A move left from 8 ends on 7, the padding of
//! the row above.) The low bits of a slot are x, and the high bits are y + 1.
//!
//! A *jump* is a move through a portal or through an edge that wraps. Jumps are rare, so their
//! code is kept out of line.

use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

use super::{Cell, PositionError, Tile};
use crate::board::MAX_PORTAL_PAIRS;
use crate::{Board, Direction, Point, Wrap};

/// An index into the padded grid. Slots rise in row-major order.
pub(crate) type Slot = u32;

/// This slot marks an unused entry in the list of portals. It lies in the frame, never on the
/// board.
const NO_PORTAL: Slot = 0;

/// Each direction has this many bits in `Layout::strides`.
const STRIDE_BITS: u32 = 16;

/// The shape of a grid.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// A padded row has `1 << row_shift` slots.
    row_shift: u32,
    /// This mask selects the bits of a slot that hold x.
    column_mask: u32,
    /// A *stride* is what a move adds to a slot. The four strides are packed here as `i16`s, with
    /// that of `Up` in the lowest bits, because a shift is quicker than a look-up in a table.
    strides: u64,
    pub(super) width: u16,
    pub(super) height: u16,
    wrap: Wrap,
    /// This is true if an edge wraps or there is a portal.
    has_jumps: bool,
}

impl Layout {
    fn new(board: &Board) -> Self {
        let row_length = (u32::from(board.width()) + 1).next_power_of_two();
        let mut strides = 0;
        for direction in Direction::ALL {
            let (dx, dy) = direction.offset();
            let stride = dx + dy * row_length as i32;
            strides |= u64::from(stride as u16) << (STRIDE_BITS * direction as u32);
        }
        Self {
            row_shift: row_length.ilog2(),
            column_mask: row_length - 1,
            strides,
            width: board.width(),
            height: board.height(),
            wrap: board.wrap(),
            has_jumps: board.wrap() != Wrap::None,
        }
    }

    #[inline(always)]
    fn row_length(self) -> u32 {
        self.column_mask + 1
    }
}

/// The tiles of a board and of the frame around it. Index it with a [`Slot`].
#[derive(Clone)]
pub(crate) struct Grid {
    pub(super) layout: Layout,
    pub(super) tiles: Vec<Tile>,
    /// The two portals of a pair are side by side here. `NO_PORTAL` fills the rest.
    portals: [Slot; 2 * MAX_PORTAL_PAIRS],
}

impl Grid {
    /// Creates the grid of a board, with its walls and portals but without snakes or food.
    pub(crate) fn new(board: &Board) -> Self {
        let layout = Layout::new(board);
        let rows_with_frame = usize::from(board.height()) + 2;
        let mut grid = Self {
            layout,
            tiles: vec![Tile::Edge; layout.row_length() as usize * rows_with_frame],
            portals: [NO_PORTAL; 2 * MAX_PORTAL_PAIRS],
        };
        for point in board.points() {
            let tile = if board.is_open(point) {
                Tile::Free
            } else if board.is_wall(point) {
                Tile::Wall
            } else {
                Tile::Sealed
            };
            grid.put(point, tile);
        }
        for &pair in board.portals() {
            grid.add_portals(pair);
        }
        grid
    }

    /// Adds a pair of portals. Both must be on the board, and the list must have room for them.
    pub(crate) fn add_portals(&mut self, pair: [Point; 2]) {
        for at in pair {
            let slot = self.slot(at);
            let first_unused = self.portals.partition_point(|&portal| portal != NO_PORTAL);
            self[slot] = Tile::Portal;
            self.portals[first_unused] = slot;
        }
        self.layout.has_jumps = true;
    }

    /// Becomes a copy of `source`, and reuses its own buffer.
    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self) {
        // Most games have no portals, and then both lists are equal already.
        if self.portals[0] != NO_PORTAL || source.portals[0] != NO_PORTAL {
            self.portals = source.portals;
        }
        self.layout = source.layout;
        self.tiles.clone_from(&source.tiles);
    }

    /// Returns the slot of a point, which must be on the board.
    #[inline]
    pub(crate) fn slot(&self, point: Point) -> Slot {
        ((point.y as u32 + 1) << self.layout.row_shift) | point.x as u32
    }

    /// Returns the point of a slot.
    #[inline]
    pub(crate) fn point(&self, slot: Slot) -> Point {
        let x = (slot & self.layout.column_mask) as i32;
        let y = (slot >> self.layout.row_shift) as i32 - 1;
        Point::new(x, y)
    }

    /// Returns what is at a point, which may be off the board.
    #[inline]
    pub(crate) fn cell(&self, point: Point) -> Cell {
        let Layout { width, height, .. } = self.layout;
        // A negative coordinate becomes a huge `u32`, so one comparison checks both bounds.
        let is_inside = (point.x as u32) < width.into() && (point.y as u32) < height.into();
        if is_inside { self[self.slot(point)].cell() } else { Cell::Outside }
    }

    /// Sets the tile at a point, which must be on the board.
    pub(crate) fn put(&mut self, point: Point, tile: Tile) {
        let slot = self.slot(point);
        self[slot] = tile;
    }

    /// Checks that a point from a user is a free cell, and returns its slot.
    pub(crate) fn free_slot(&self, point: Point) -> Result<Slot, PositionError> {
        match self.cell(point) {
            Cell::Free => Ok(self.slot(point)),
            Cell::Wall | Cell::Sealed | Cell::Portal | Cell::Outside => {
                Err(PositionError::NotOpen(point))
            }
            Cell::Food | Cell::Bonus | Cell::Poison | Cell::Head | Cell::Body => {
                Err(PositionError::Overlap(point))
            }
        }
    }

    /// Checks the cell and the value of a food or bonus from a user, and sets its tile.
    pub(crate) fn put_item(
        &mut self,
        at: Point,
        value: u32,
        tile: Tile,
    ) -> Result<(), PositionError> {
        if value == 0 {
            return Err(PositionError::Worthless(at));
        }
        let slot = self.free_slot(at)?;
        self[slot] = tile;
        Ok(())
    }

    /// Returns the number of slots, including the frame.
    pub(crate) fn slots(&self) -> usize {
        self.tiles.len()
    }

    /// Returns the adjacent slot in a direction. It makes no jump, so it may be an `Edge` that
    /// wraps, or a `Portal`.
    #[inline(always)]
    pub(crate) fn beside(&self, slot: Slot, direction: Direction) -> Slot {
        let stride = (self.layout.strides >> (STRIDE_BITS * direction as u32)) as i16;
        // The cast extends the sign, so the wrapping addition subtracts for a negative stride.
        slot.wrapping_add(stride as u32)
    }

    /// Returns the slot where a move ends, after any jump. It is an `Edge` only if the move leaves
    /// the board through an edge that does not wrap.
    #[inline(always)]
    pub(crate) fn beyond(&self, slot: Slot, direction: Direction) -> Slot {
        let next = self.beside(slot, direction);
        if self.layout.has_jumps && matches!(self[next], Tile::Edge | Tile::Portal) {
            return self.jump(next, direction);
        }
        next
    }

    /// Returns the point of the slot where a move ended. For an `Edge`, it is just off the board.
    pub(crate) fn landing(&self, target: Slot, direction: Direction) -> Point {
        if self[target] != Tile::Edge {
            return self.point(target);
        }
        // One slot can be both right of a row and left of the next, so its own point may be wrong.
        let last_on_board = self.beside(target, direction.opposite());
        self.point(last_on_board).toward(direction)
    }

    /// Continues a move that has reached an `Edge` or a `Portal` at `next`.
    #[cold]
    #[inline(never)]
    fn jump(&self, next: Slot, direction: Direction) -> Slot {
        let next = self.wrap_around(next, direction);
        if self[next] != Tile::Portal {
            return next;
        }
        let index = self.portals.iter().position(|&portal| portal == next).unwrap_or_default();
        // A pair has the indices 2n and 2n + 1, which differ only in the lowest bit.
        let twin = self.portals[index ^ 1];
        self.wrap_around(self.beside(twin, direction), direction)
    }

    /// Returns the cell on the far side of the board if `slot` is an edge that wraps, and
    /// otherwise `slot` itself.
    #[inline]
    fn wrap_around(&self, slot: Slot, direction: Direction) -> Slot {
        let Layout { width, height, wrap, .. } = self.layout;
        if self[slot] != Tile::Edge || !wrap.lets_through(direction) {
            return slot;
        }
        let (dx, _) = direction.offset();
        let cells_across = if dx == 0 { height } else { width };
        let stride = self.beside(0, direction);
        slot.wrapping_sub(stride.wrapping_mul(cells_across.into()))
    }

    /// Returns the slot where each move ends, in the order of `Direction::ALL`.
    #[inline(always)]
    pub(crate) fn around(&self, slot: Slot) -> [Slot; 4] {
        let row = self.layout.row_length();
        if !self.layout.has_jumps {
            return [
                slot.wrapping_sub(row),
                slot.wrapping_add(1),
                slot.wrapping_add(row),
                slot.wrapping_sub(1),
            ];
        }
        self.around_with_jumps(slot)
    }

    #[inline(never)]
    fn around_with_jumps(&self, slot: Slot) -> [Slot; 4] {
        Direction::ALL.map(|direction| self.beyond(slot, direction))
    }
}

impl Index<Slot> for Grid {
    type Output = Tile;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &Tile {
        &self.tiles[slot as usize]
    }
}

impl IndexMut<Slot> for Grid {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut Tile {
        &mut self.tiles[slot as usize]
    }
}
