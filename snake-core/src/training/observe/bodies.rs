//! Lists the cells of an arena's snakes. Walking along a body is slow, so it is done once for all the
//! seats that look at it.

use alloc::vec::Vec;

use crate::Point;
use crate::arena::{ArenaSnake, ArenaView, MAX_SNAKES};

/// The cells of all living snakes.
#[derive(Clone, Debug, Default)]
pub(super) struct Bodies {
    /// These are the cells between the heads and the tails, seat by seat.
    middles: Vec<Point>,
    /// Only the entries of living seats mean anything.
    ends: [Ends; MAX_SNAKES],
    shortest: u32,
}

/// The ends of one snake, and where its other cells are listed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ends {
    pub(super) head: Point,
    pub(super) tail: Point,
    middle_start: usize,
    middle_end: usize,
}

impl Bodies {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.middles.clear();
        self.shortest = u32::MAX;
    }

    /// Adds a living snake, and calls `visit` with each cell between its ends.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        seat: usize,
        snake: ArenaSnake<'_>,
        mut visit: impl FnMut(Point),
    ) -> Ends {
        let middle_start = self.middles.len();
        if snake.length() > 2 {
            let mut body = snake.body();
            body.next_back();
            while body.len() > 1
                && let Some(cell) = body.next_back()
            {
                self.middles.push(cell);
                visit(cell);
            }
        }
        let middle_end = self.middles.len();
        self.shortest = self.shortest.min(snake.due_length());
        self.ends[seat] = Ends { head: snake.head(), tail: snake.tail(), middle_start, middle_end };
        self.ends[seat]
    }

    /// Returns the ends of a seat's snake, unless it is out.
    #[inline(always)]
    pub(super) fn ends(&self, view: ArenaView<'_>, seat: usize) -> Option<&Ends> {
        view.snake(seat).fate().is_none().then(|| &self.ends[seat])
    }

    /// Returns the cells between a snake's ends.
    #[inline(always)]
    pub(super) fn middle(&self, ends: &Ends) -> &[Point] {
        &self.middles[ends.middle_start..ends.middle_end]
    }

    /// Returns the least due length of any living snake.
    #[inline(always)]
    pub(super) fn shortest(&self) -> u32 {
        self.shortest
    }
}
