use core::{fmt, iter::FusedIterator};

use super::grid::{Grid, Slot};
use crate::Point;

/// The cells of the snake, head first. Use `rev` to go from the tail.
#[derive(Clone)]
pub struct Body<'a> {
    grid: &'a Grid,
    front: Slot,
    back: Slot,
    left: u32,
}

impl<'a> Body<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        Self { grid, front: grid.head(), back: grid.tail(), left: grid.length() }
    }
}

impl Iterator for Body<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        self.left = self.left.checked_sub(1)?;
        let point = self.grid.point(self.front);
        if self.left > 0 {
            self.front = self.grid.toward_tail(self.front);
        }
        Some(point)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left as usize, Some(self.left as usize))
    }
}

impl DoubleEndedIterator for Body<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Point> {
        self.left = self.left.checked_sub(1)?;
        let point = self.grid.point(self.back);
        if self.left > 0 {
            self.back = self.grid.toward_head(self.back);
        }
        Some(point)
    }
}

impl ExactSizeIterator for Body<'_> {}

impl FusedIterator for Body<'_> {}

impl fmt::Debug for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
