//! Picks a random free cell. This is the procedure `pick` of `docs/rules.md`.
//!
//! It first tries cells from the whole board, which nearly always succeeds at once. If all the
//! tries miss, it counts the eligible cells and draws one of them. Both ways are uniform.

use core::iter::once;
use core::ops::Range;

use super::{Grid, Slot, Tile};
use crate::Point;
use crate::draws::Stream;

/// This many cells are tried before the eligible ones are counted. The tries do not depend on the
/// snake, which is why two players on one seed get the same food.
const TRIES: u32 = 32;

/// Free cells are counted in chunks of this many slots. The count of a chunk fits in a byte, so
/// the compiler can add it up with a few vector instructions.
const CHUNK_LENGTH: usize = 128;

/// No two cells of any board are this far apart. Larger distances are cut to it, to avoid overflow.
const BEYOND_ANY_BOARD: u32 = 4096;

/// Up to `CHUNK_LENGTH` consecutive slots.
struct Chunk {
    first: Slot,
    free_cells: u32,
}

impl Grid {
    /// Picks any free cell.
    pub(crate) fn pick(&self, stream: &mut Stream) -> Option<Slot> {
        self.pick_away(stream, Point::default(), 0)
    }

    /// Picks a free cell that is at least `distance` from `head`.
    ///
    /// The result is the one that `pick_if` would give. This is faster on a crowded board, where
    /// the tries often miss, because it counts whole chunks and does not test each cell.
    pub(crate) fn pick_away(
        &self,
        stream: &mut Stream,
        head: Point,
        distance: u32,
    ) -> Option<Slot> {
        if let Some(slot) = self.try_cells(stream, |point| point.distance(head) >= distance) {
            return Some(slot);
        }
        let far_chunks = || self.ranges_away(head, distance).flat_map(|range| self.chunks(range));
        let count: u32 = far_chunks().map(|chunk| chunk.free_cells).sum();
        if count == 0 {
            return None;
        }
        let mut to_skip = stream.below(count);
        for chunk in far_chunks() {
            if to_skip < chunk.free_cells {
                let mut free_slots = (chunk.first..).filter(|&slot| self[slot] == Tile::Free);
                return free_slots.nth(to_skip as usize);
            }
            to_skip -= chunk.free_cells;
        }
        None
    }

    /// Picks a free cell for which `is_eligible` is true.
    pub(crate) fn pick_if(
        &self,
        stream: &mut Stream,
        is_eligible: impl Fn(Point) -> bool,
    ) -> Option<Slot> {
        self.try_cells(stream, &is_eligible).or_else(|| self.pick_by_counting(stream, is_eligible))
    }

    /// Counts the free cells that are eligible, and draws one of them.
    ///
    /// Its loop over the board compiles to fewer instructions when it is kept out of line.
    #[inline(never)]
    fn pick_by_counting(
        &self,
        stream: &mut Stream,
        is_eligible: impl Fn(Point) -> bool,
    ) -> Option<Slot> {
        let mut eligible = self.free_slots().filter(|&slot| is_eligible(self.point(slot)));
        let count = eligible.clone().count() as u32;
        if count == 0 {
            return None;
        }
        eligible.nth(stream.below(count) as usize)
    }

    /// Returns the free slots in row-major order.
    pub(crate) fn free_slots(&self) -> impl Iterator<Item = Slot> + Clone {
        (0..self.slots() as Slot).filter(|&slot| self[slot] == Tile::Free)
    }

    /// Draws up to `TRIES` cells of the board, and returns the first that is free and eligible.
    #[inline]
    fn try_cells(&self, stream: &mut Stream, is_eligible: impl Fn(Point) -> bool) -> Option<Slot> {
        let width = u32::from(self.layout.width);
        let height = u32::from(self.layout.height);
        for _ in 0..TRIES {
            let index = stream.below(width * height);
            let point = Point::new((index % width) as i32, (index / width) as i32);
            let slot = self.slot(point);
            if self[slot] == Tile::Free && is_eligible(point) {
                return Some(slot);
            }
        }
        None
    }

    /// Splits a range of slots into chunks, and counts the free cells of each.
    fn chunks(&self, range: Range<Slot>) -> impl Iterator<Item = Chunk> {
        let tiles = &self.tiles[range.start as usize..range.end as usize];
        let counts = tiles.chunks(CHUNK_LENGTH).map(count_free);
        let firsts = range.step_by(CHUNK_LENGTH);
        firsts.zip(counts).map(|(first, free_cells)| Chunk { first, free_cells })
    }

    /// Returns the ranges of slots that are at least `distance` from `head`, in row-major order.
    /// They are what lies before, between and after the ranges that are too near.
    fn ranges_away(&self, head: Point, distance: u32) -> impl Iterator<Item = Range<Slot>> {
        let end = self.slot(Point::new(0, self.layout.height.into()));
        // An empty range at the end of the board closes the last far range.
        let near_ranges = self.ranges_near(head, distance).chain(once(end..end));
        let mut start = 0;
        near_ranges.map(move |near| {
            let far = start..near.start;
            start = near.end;
            far
        })
    }

    /// Returns the slots that are less than `distance` from `head`. They form a diamond, and each
    /// range is one of its rows.
    fn ranges_near(&self, head: Point, distance: u32) -> impl Iterator<Item = Range<Slot>> {
        let width = i32::from(self.layout.width);
        let height = i32::from(self.layout.height);
        let radius = distance.min(BEYOND_ANY_BOARD) as i32 - 1;
        let rows = (head.y - radius).max(0)..(head.y + radius + 1).min(height);
        rows.map(move |y| {
            let half_width = radius - (y - head.y).abs();
            let left = (head.x - half_width).clamp(0, width);
            let past_right = (head.x + half_width + 1).clamp(0, width);
            self.slot(Point::new(left, y))..self.slot(Point::new(past_right, y))
        })
    }
}

/// Counts the free tiles of a chunk. The sum is kept in a byte so that it is vectorised.
#[inline]
fn count_free(chunk: &[Tile]) -> u32 {
    let mut count = 0_u8;
    for tile in chunk {
        count = count.wrapping_add(u8::from(matches!(tile, Tile::Free)));
    }
    count.into()
}
