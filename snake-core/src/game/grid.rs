//! What each cell holds, with the body threaded through it.
//!
//! A cell is one byte. A body cell records the move that entered it and the move that left it,
//! so the tail follows the head with no list to keep or grow. Rows are padded to a power of two,
//! with a spare row above and below: a move is one addition, and the frame is cells like any other.

use alloc::{vec, vec::Vec};
use core::ops::Range;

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
    column_mask: u32,
    /// What a move adds to a slot: 16 bits for each direction. A shift is quicker than a table.
    strides: u64,
    width: u16,
    height: u16,
    wrap: Wrap,
}

#[derive(Clone)]
pub(crate) struct Grid {
    layout: Layout,
    cells: Vec<u8>,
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
        let offsets = Direction::ALL.map(Direction::offset).into_iter().rev();
        let strides =
            offsets.fold(0, |all, (dx, dy)| all << 16 | u64::from((dx + dy * row as i32) as u16));
        let mut grid = Self {
            layout: Layout {
                row_shift: row.ilog2(),
                column_mask: row - 1,
                strides,
                width,
                height,
                wrap: board.wrap(),
            },
            cells: vec![EDGE; slots],
            head: 0,
            tail: 0,
            length: 0,
        };
        for point in board.points() {
            let slot = grid.slot(point);
            grid.fill(slot, if board.is_open(point) { FREE } else { WALL });
        }
        grid
    }

    /// `clone_from`, keeping the buffers.
    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self) {
        self.layout = source.layout;
        self.cells.clone_from(&source.cells);
        (self.head, self.tail, self.length) = (source.head, source.tail, source.length);
    }

    /// The point is on the board.
    #[inline]
    pub(super) fn slot(&self, point: Point) -> Slot {
        (point.y as u32 + 1) << self.layout.row_shift | point.x as u32
    }

    #[inline]
    pub(super) fn point(&self, slot: Slot) -> Point {
        Point::new(
            (slot & self.layout.column_mask) as i32,
            (slot >> self.layout.row_shift) as i32 - 1,
        )
    }

    #[inline]
    pub(super) fn content(&self, slot: Slot) -> u8 {
        self.cells[slot as usize]
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, slot: Slot, content: u8) {
        self.cells[slot as usize] = content;
    }

    /// Runs of at most 128 cells that make up the spans, each with its first slot and its number
    /// of free cells. Counted in a byte, a run takes a few vector instructions.
    fn runs(&self, spans: impl Iterator<Item = Range<Slot>>) -> impl Iterator<Item = (Slot, u32)> {
        spans.flat_map(|span| {
            let runs = self.cells[span.start as usize..span.end as usize].chunks(128);
            let counts = runs.map(|run| {
                run.iter().map(|&cell| u8::from(cell == FREE)).fold(0, u8::wrapping_add)
            });
            span.step_by(128).zip(counts.map(u32::from))
        })
    }

    pub(super) fn count_free(&self, spans: impl Iterator<Item = Range<Slot>>) -> u32 {
        self.runs(spans).map(|(_, count)| count).sum()
    }

    /// The free cell of the spans that has `rank` of them before it.
    pub(super) fn select_free(
        &self,
        spans: impl Iterator<Item = Range<Slot>>,
        mut rank: u32,
    ) -> Option<Slot> {
        for (first, count) in self.runs(spans) {
            if rank < count {
                return (first..).filter(|&slot| self.content(slot) == FREE).nth(rank as usize);
            }
            rank -= count;
        }
        None
    }

    /// The next slot in a direction: an `EDGE` cell off the board, even where it wraps.
    #[inline(always)]
    pub(super) fn beside(&self, slot: Slot, direction: Direction) -> Slot {
        slot.wrapping_add((self.layout.strides >> (16 * direction as u32)) as i16 as u32)
    }

    /// Where a move leads: an `EDGE` cell if it leaves the board for good.
    #[inline(always)]
    pub(super) fn beyond(&self, slot: Slot, direction: Direction) -> Slot {
        let next = self.beside(slot, direction);
        if self.layout.wrap != Wrap::None && self.content(next) == EDGE {
            return self.through_edge(next, direction);
        }
        next
    }

    #[cold]
    #[inline(never)]
    fn through_edge(&self, edge: Slot, direction: Direction) -> Slot {
        let Layout { width, height, wrap, .. } = self.layout;
        if !wrap.lets_through(direction) {
            return edge;
        }
        let side = if direction.offset().0 == 0 { height } else { width };
        edge.wrapping_sub(self.beside(0, direction).wrapping_mul(side.into()))
    }

    /// Where each move of the head leads, by direction.
    #[inline(always)]
    pub(super) fn around_head(&self) -> [Slot; 4] {
        let (head, row) = (self.head, self.layout.column_mask + 1);
        if self.layout.wrap == Wrap::None {
            return [
                head.wrapping_sub(row),
                head.wrapping_add(1),
                head.wrapping_add(row),
                head.wrapping_sub(1),
            ];
        }
        self.around_head_with_wrap()
    }

    #[inline(never)]
    fn around_head_with_wrap(&self) -> [Slot; 4] {
        Direction::ALL.map(|direction| self.beyond(self.head, direction))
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
    pub(super) fn stretch(&mut self, direction: Direction, target: Slot) {
        self.cells[self.head as usize] |= direction as u8;
        self.fill(target, entered(direction));
        self.head = target;
        self.length += 1;
    }

    /// Moves the head to `target`, and the tail after it. The target may be the tail's cell.
    #[inline(always)]
    pub(super) fn slide(&mut self, direction: Direction, target: Slot) {
        let (cells, head, tail) = (&mut self.cells[..], self.head, self.tail);
        cells[head as usize] |= direction as u8;
        let onward = Direction::from_bits(cells[tail as usize]);
        cells[tail as usize] = FREE;
        cells[target as usize] = entered(direction);
        (self.head, self.tail) = (target, self.beyond(tail, onward));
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

/// A head that has come in by this move.
#[inline(always)]
fn entered(direction: Direction) -> u8 {
    BODY + 4 * direction as u8
}
