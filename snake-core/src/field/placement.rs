//! Drawing a free cell: `pick` of `docs/rules.md`.

use core::ops::Range;

use super::{Grid, Slot, Tile};
use crate::Point;
use crate::draws::Stream;

/// Cells drawn from the whole board before the eligible ones are counted. The tries are the same
/// for every player on a seed, which is what gives them the same food.
const TRIES: u32 = 32;

impl Grid {
    /// A uniform choice among the free cells.
    pub(crate) fn pick(&self, stream: &mut Stream) -> Option<Slot> {
        self.pick_away(stream, Point::default(), 0)
    }

    /// A uniform choice among the free cells at least `distance` from `head`.
    pub(crate) fn pick_away(
        &self,
        stream: &mut Stream,
        head: Point,
        distance: u32,
    ) -> Option<Slot> {
        if let Some(slot) = self.try_cells(stream, |point| point.distance(head) >= distance) {
            return Some(slot);
        }
        let runs = || self.spans_away(head, distance).flat_map(|span| self.runs(span));
        let count = Some(runs().map(|(_, free)| free).sum()).filter(|&count| count > 0)?;
        let mut rank = stream.below(count);
        for (first, free) in runs() {
            if rank < free {
                return (first..).filter(|&slot| self[slot] == Tile::Free).nth(rank as usize);
            }
            rank -= free;
        }
        None
    }

    /// A uniform choice among the free cells that are eligible.
    pub(crate) fn pick_if(
        &self,
        stream: &mut Stream,
        is_eligible: impl Fn(Point) -> bool,
    ) -> Option<Slot> {
        self.try_cells(stream, &is_eligible).or_else(|| {
            let mut eligible = self.free_slots().filter(|&slot| is_eligible(self.point(slot)));
            let count = Some(eligible.clone().count() as u32).filter(|&count| count > 0)?;
            eligible.nth(stream.below(count) as usize)
        })
    }

    /// In row-major order.
    pub(crate) fn free_slots(&self) -> impl Iterator<Item = Slot> + Clone {
        (0..self.slots() as Slot).filter(|&slot| self[slot] == Tile::Free)
    }

    #[inline]
    fn try_cells(&self, stream: &mut Stream, is_eligible: impl Fn(Point) -> bool) -> Option<Slot> {
        let (width, height) = (u32::from(self.layout.width), u32::from(self.layout.height));
        (0..TRIES).find_map(|_| {
            let index = stream.below(width * height);
            let point = Point::new((index % width) as i32, (index / width) as i32);
            Some(self.slot(point)).filter(|&slot| self[slot] == Tile::Free && is_eligible(point))
        })
    }

    /// Runs of at most 128 cells that make up a span, each with its first slot and its number of
    /// free cells. Counted in a byte, a run takes a few vector instructions.
    fn runs(&self, span: Range<Slot>) -> impl Iterator<Item = (Slot, u32)> {
        let counts = self.tiles[span.start as usize..span.end as usize].chunks(128).map(|run| {
            run.iter().map(|tile| u8::from(matches!(tile, Tile::Free))).fold(0, u8::wrapping_add)
        });
        span.step_by(128).zip(counts.map(u32::from))
    }

    /// The spans of slots at least `distance` from `head`, in row-major order: all that lies
    /// between the rows of the diamond around it.
    fn spans_away(&self, head: Point, distance: u32) -> impl Iterator<Item = Range<Slot>> {
        let (width, height) = (self.layout.width.into(), self.layout.height.into());
        let reach = distance.min(4096) as i32 - 1;
        let too_near = ((head.y - reach).max(0)..(head.y + reach + 1).min(height)).map(move |y| {
            let half = reach - (y - head.y).abs();
            let slot = |x: i32| self.slot(Point::new(x.clamp(0, width), y));
            slot(head.x - half)..slot(head.x + half + 1)
        });
        let end = self.slot(Point::new(0, height));
        too_near
            .chain(core::iter::once(end..end))
            .scan(0, |from, gap| Some(core::mem::replace(from, gap.end)..gap.start))
    }
}
