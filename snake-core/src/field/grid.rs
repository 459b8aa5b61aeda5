//! What each cell holds, and where a move from it leads.
//!
//! Rows are padded to a power of two, with a spare row above and below: a move is one addition,
//! and the frame is cells like any other.

use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

use super::Tile;
use crate::rules::MOST_PORTALS;
use crate::{Board, Cell, Direction, Point, PositionError, Wrap};

/// A cell's place in the padded grid. Slots rise in row-major order.
pub(crate) type Slot = u32;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    row_shift: u32,
    column_mask: u32,
    /// What a move adds to a slot: 16 bits for each direction. A shift is quicker than a table.
    strides: u64,
    pub(super) width: u16,
    pub(super) height: u16,
    wrap: Wrap,
    /// Whether an edge or a portal leads anywhere.
    has_jumps: bool,
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub(super) layout: Layout,
    pub(super) tiles: Vec<Tile>,
    /// Twins side by side, and then zeros, which are no slot of the board.
    portals: [Slot; 2 * MOST_PORTALS],
}

impl Grid {
    /// A board with nothing on it yet.
    pub(crate) fn new(board: &Board) -> Self {
        let (width, height, wrap) = (board.width(), board.height(), board.wrap());
        let row = (u32::from(width) + 1).next_power_of_two();
        let offsets = Direction::ALL.map(Direction::offset).into_iter().rev();
        let strides =
            offsets.fold(0, |all, (dx, dy)| all << 16 | u64::from((dx + dy * row as i32) as u16));
        let (row_shift, column_mask) = (row.ilog2(), row - 1);
        let has_jumps = wrap != Wrap::None;
        let mut grid = Self {
            layout: Layout { row_shift, column_mask, strides, width, height, wrap, has_jumps },
            portals: [0; 2 * MOST_PORTALS],
            tiles: vec![Tile::Edge; row as usize * (usize::from(height) + 2)],
        };
        for point in board.points() {
            let closed = if board.is_wall(point) { Tile::Wall } else { Tile::Sealed };
            grid.put(point, if board.is_open(point) { Tile::Free } else { closed });
        }
        board.portals().iter().for_each(|&pair| grid.add_portals(pair));
        grid
    }

    /// The cells are on the board, and there is room in the list.
    pub(super) fn add_portals(&mut self, pair: [Point; 2]) {
        for at in pair {
            let (slot, place) = (self.slot(at), self.portals.partition_point(|&slot| slot != 0));
            (self[slot], self.portals[place], self.layout.has_jumps) = (Tile::Portal, slot, true);
        }
    }

    /// `clone_from`, keeping the buffer.
    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self) {
        if self.portals[0] | source.portals[0] != 0 {
            self.portals = source.portals;
        }
        self.layout = source.layout;
        self.tiles.clone_from(&source.tiles);
    }

    /// The point is on the board.
    #[inline]
    pub(crate) fn slot(&self, point: Point) -> Slot {
        (point.y as u32 + 1) << self.layout.row_shift | point.x as u32
    }

    #[inline]
    pub(crate) fn point(&self, slot: Slot) -> Point {
        let Layout { column_mask, row_shift, .. } = self.layout;
        Point::new((slot & column_mask) as i32, (slot >> row_shift) as i32 - 1)
    }

    /// The point may be anywhere.
    #[inline]
    pub(crate) fn cell(&self, point: Point) -> Cell {
        let Layout { width, height, .. } = self.layout;
        let is_inside = (point.x as u32) < width.into() && (point.y as u32) < height.into();
        if is_inside { self[self.slot(point)].cell() } else { Cell::Outside }
    }

    /// The point is on the board.
    pub(crate) fn put(&mut self, point: Point, tile: Tile) {
        let slot = self.slot(point);
        self[slot] = tile;
    }

    /// The slot of a point that anyone may have given, if it is free.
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

    /// Puts something to eat that anyone may have given.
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

    /// How many slots there are, the frame's too.
    pub(crate) fn slots(&self) -> usize {
        self.tiles.len()
    }

    /// The next slot in a direction: an `Edge` off the board, even where it wraps.
    #[inline(always)]
    pub(crate) fn beside(&self, slot: Slot, direction: Direction) -> Slot {
        slot.wrapping_add((self.layout.strides >> (16 * direction as u32)) as i16 as u32)
    }

    /// Where a move leads: an `Edge` if it leaves the board for good.
    #[inline(always)]
    pub(crate) fn beyond(&self, slot: Slot, direction: Direction) -> Slot {
        let next = self.beside(slot, direction);
        if self.layout.has_jumps && matches!(self[next], Tile::Edge | Tile::Portal) {
            return self.jump(next, direction);
        }
        next
    }

    /// The cell that a move ended on: just off the board, for an `Edge`.
    pub(crate) fn landing(&self, target: Slot, direction: Direction) -> Point {
        match self[target] {
            Tile::Edge => self.point(self.beside(target, direction.opposite())).toward(direction),
            _ => self.point(target),
        }
    }

    #[cold]
    #[inline(never)]
    fn jump(&self, next: Slot, direction: Direction) -> Slot {
        let next = self.through_edge(next, direction);
        if self[next] != Tile::Portal {
            return next;
        }
        let place = self.portals.iter().position(|&slot| slot == next).unwrap_or_default();
        self.through_edge(self.beside(self.portals[place ^ 1], direction), direction)
    }

    #[inline]
    fn through_edge(&self, edge: Slot, direction: Direction) -> Slot {
        let Layout { width, height, wrap, .. } = self.layout;
        if self[edge] != Tile::Edge || !wrap.lets_through(direction) {
            return edge;
        }
        let side = if direction.offset().0 == 0 { height } else { width };
        edge.wrapping_sub(self.beside(0, direction).wrapping_mul(side.into()))
    }

    /// Where each move leads, by direction.
    #[inline(always)]
    pub(crate) fn around(&self, slot: Slot) -> [Slot; 4] {
        let row = self.layout.column_mask + 1;
        if !self.layout.has_jumps {
            return [row.wrapping_neg(), 1, row, u32::MAX].map(|stride| slot.wrapping_add(stride));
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
