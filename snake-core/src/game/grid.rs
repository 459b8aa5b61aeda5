//! What each cell holds, with the body threaded through it.
//!
//! A cell is one byte. A body cell records the move that entered it and the move that left it,
//! so the tail follows the head with no list to keep or grow. Rows are padded to a power of two,
//! with a spare row above and below: a move is one addition, and the frame is cells like any other.

use alloc::{vec, vec::Vec};

use super::free_cells::FreeCells;
use crate::{Board, Direction, Point, Wrap};

pub(super) const FREE: u8 = 0;
pub(super) const FOOD: u8 = 1;
pub(super) const BONUS: u8 = 2;
/// This and everything above it is fatal. Sealed floor is stored as wall.
pub(super) const WALL: u8 = 4;
pub(super) const EDGE: u8 = 5;
/// Plus the move in, shifted left by two, plus the move out.
pub(super) const BODY: u8 = 16;

/// A cell's place in the padded grid. Slots rise in row-major order.
pub(super) type Slot = u32;

#[derive(Clone, Copy)]
struct Layout {
    row_shift: u32,
    /// What a move adds to a slot, by direction, wrapping.
    strides: [u32; 4],
    width: u16,
    height: u16,
    wrap: Wrap,
}

#[derive(Clone)]
pub(crate) struct Grid {
    layout: Layout,
    cells: Vec<u8>,
    free: FreeCells,
    head: Slot,
    tail: Slot,
    length: u32,
}

impl Grid {
    /// A board with no snake yet.
    pub(crate) fn new(board: &Board) -> Self {
        let (width, height) = (board.width(), board.height());
        let row = (u32::from(width) + 1).next_power_of_two();
        let slots = row as usize * (usize::from(height) + 2);
        let strides = [row.wrapping_neg(), 1, row, 1_u32.wrapping_neg()];
        let mut grid = Self {
            layout: Layout { row_shift: row.ilog2(), strides, width, height, wrap: board.wrap() },
            cells: vec![EDGE; slots],
            free: FreeCells::none(slots),
            head: 0,
            tail: 0,
            length: 0,
        };
        for point in board.points() {
            let slot = grid.slot(point);
            if board.is_open(point) { grid.clear(slot) } else { grid.fill(slot, WALL) }
        }
        grid
    }

    /// `clone_from`, keeping the buffers.
    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self) {
        self.layout = source.layout;
        self.cells.clone_from(&source.cells);
        self.free.copy_from(&source.free);
        (self.head, self.tail, self.length) = (source.head, source.tail, source.length);
    }

    /// The point is on the board.
    #[inline]
    pub(super) fn slot(&self, point: Point) -> Slot {
        (point.y as u32 + 1) << self.layout.row_shift | point.x as u32
    }

    #[inline]
    pub(super) fn point(&self, slot: Slot) -> Point {
        let shift = self.layout.row_shift;
        Point::new((slot & ((1 << shift) - 1)) as i32, (slot >> shift) as i32 - 1)
    }

    #[inline]
    pub(super) fn content(&self, slot: Slot) -> u8 {
        self.cells[slot as usize]
    }

    #[inline]
    pub(super) fn fill(&mut self, slot: Slot, content: u8) {
        self.cells[slot as usize] = content;
        self.free.remove(slot);
    }

    #[inline]
    pub(super) fn clear(&mut self, slot: Slot) {
        self.cells[slot as usize] = FREE;
        self.free.insert(slot);
    }

    pub(super) fn free(&self) -> &FreeCells {
        &self.free
    }

    /// Where a move leads: an `EDGE` cell if it leaves the board.
    #[inline]
    pub(super) fn beyond(&self, slot: Slot, direction: Direction) -> Slot {
        let next = slot.wrapping_add(self.layout.strides[direction as usize]);
        if self.layout.wrap != Wrap::None && self.content(next) == EDGE {
            return self.through_edge(next, direction);
        }
        next
    }

    fn through_edge(&self, edge: Slot, direction: Direction) -> Slot {
        let Layout { strides, width, height, wrap, .. } = self.layout;
        if !wrap.lets_through(direction) {
            return edge;
        }
        let side = if direction.offset().0 == 0 { height } else { width };
        edge.wrapping_sub(strides[direction as usize].wrapping_mul(side.into()))
    }

    #[inline]
    pub(super) fn head(&self) -> Slot {
        self.head
    }

    #[inline]
    pub(super) fn tail(&self) -> Slot {
        self.tail
    }

    #[inline]
    pub(super) fn length(&self) -> u32 {
        self.length
    }

    /// Begins a snake of one cell.
    pub(super) fn hatch(&mut self, slot: Slot) {
        self.fill(slot, BODY);
        (self.head, self.tail, self.length) = (slot, slot, 1);
    }

    /// Moves the head to `target`, and leaves the tail where it is.
    #[inline]
    pub(super) fn stretch(&mut self, direction: Direction, target: Slot) {
        self.cells[self.head as usize] |= direction as u8;
        self.place_head(direction, target);
        self.length += 1;
    }

    /// Moves the head to `target`, and the tail after it. The target may be the tail's cell.
    #[inline]
    pub(super) fn slide(&mut self, direction: Direction, target: Slot) {
        self.cells[self.head as usize] |= direction as u8;
        let left = self.tail;
        self.tail = self.toward_head(left);
        self.clear(left);
        self.place_head(direction, target);
    }

    #[inline]
    fn place_head(&mut self, direction: Direction, target: Slot) {
        self.fill(target, BODY | (direction as u8) << 2);
        self.head = target;
    }

    #[inline]
    pub(super) fn toward_head(&self, segment: Slot) -> Slot {
        self.beyond(segment, Direction::from_bits(self.content(segment)))
    }

    #[inline]
    pub(super) fn toward_tail(&self, segment: Slot) -> Slot {
        self.beyond(segment, Direction::from_bits(self.content(segment) >> 2).opposite())
    }
}
