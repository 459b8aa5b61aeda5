//! A snake is its two ends. Its body is threaded through the grid, so the tail follows the head
//! with no list to keep or grow.

use core::{fmt, iter::FusedIterator};

use super::{Grid, Slot, Tile};
use crate::{Board, Direction, Point, PositionError};

#[derive(Clone, Copy)]
pub(crate) struct Snake {
    pub(crate) head: Slot,
    pub(crate) tail: Slot,
    pub(crate) length: u32,
    /// The move by which the head entered its cell.
    entered: Direction,
}

impl Snake {
    /// A snake that is not on the grid yet.
    pub(crate) const UNLAID: Self = Self { head: 0, tail: 0, length: 0, entered: Direction::Up };

    /// A straight snake of `length` cells, all of them free.
    pub(crate) fn lay(grid: &mut Grid, head: Point, heading: Direction, length: u32) -> Self {
        let tail = grid.slot((1..length).fold(head, |point, _| point.toward(heading.opposite())));
        let mut snake = Self { head: tail, tail, length: 1, entered: heading };
        grid[tail] = Tile::Head;
        (1..length).for_each(|_| snake.stretch(grid, heading, grid.beside(snake.head, heading)));
        snake
    }

    /// A snake on cells that anyone may have given, head first.
    pub(crate) fn thread(
        grid: &mut Grid,
        board: &Board,
        body: &[Point],
    ) -> Result<Self, PositionError> {
        let (&tail, rest) = body.split_last().ok_or(PositionError::NoBody)?;
        grid.free_slot(tail)?;
        let mut snake = Self::lay(grid, tail, Direction::Up, 1);
        for &point in rest.iter().rev() {
            let slot = grid.free_slot(point)?;
            // Where two moves lead there, stored positions rely on the first of them.
            let leads_there =
                |&way: &Direction| board.neighbour(grid.point(snake.head), way) == Some(point);
            let direction = Direction::ALL.into_iter().find(leads_there);
            snake.stretch(grid, direction.ok_or(PositionError::Disconnected(point))?, slot);
        }
        Ok(snake)
    }

    /// Moves the head to `target`, and leaves the tail where it is.
    pub(crate) fn stretch(&mut self, grid: &mut Grid, direction: Direction, target: Slot) {
        self.reach(grid, direction, target);
        grid[target] = Tile::Head;
    }

    /// Like `stretch`, but the head has yet to land: the target's tile stays as it is.
    #[inline(always)]
    pub(crate) fn reach(&mut self, grid: &mut Grid, direction: Direction, target: Slot) {
        grid[self.head] = Tile::body(self.entered, direction);
        (self.head, self.entered, self.length) = (target, direction, self.length + 1);
    }

    /// Frees the tail's cell.
    #[inline(always)]
    pub(crate) fn shrink(&mut self, grid: &mut Grid) {
        let onward = core::mem::replace(&mut grid[self.tail], Tile::Free).left();
        (self.tail, self.length) = (grid.beyond(self.tail, onward), self.length - 1);
    }

    /// `stretch` and `shrink` in one. The target may be the tail's cell.
    #[inline(always)]
    pub(crate) fn slide(&mut self, grid: &mut Grid, direction: Direction, target: Slot) {
        let (tiles, Self { head, tail, entered, .. }) = (&mut grid.tiles[..], *self);
        tiles[head as usize] = Tile::body(entered, direction);
        let onward = tiles[tail as usize].left();
        tiles[tail as usize] = Tile::Free;
        tiles[target as usize] = Tile::Head;
        (self.head, self.entered, self.tail) = (target, direction, grid.beyond(tail, onward));
    }

    #[inline]
    pub(crate) fn body(self, grid: &Grid) -> Body<'_> {
        Body { grid, rest: self }
    }
}

/// The cells of the snake, head first. Use `rev` to go from the tail.
#[derive(Clone)]
pub struct Body<'a> {
    grid: &'a Grid,
    rest: Snake,
}

impl Iterator for Body<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let (slot, rest) = (self.rest.head, &mut self.rest);
        rest.length = rest.length.checked_sub(1)?;
        if rest.length > 0 {
            rest.head = self.grid.beyond(slot, rest.entered.opposite());
            rest.entered = self.grid[rest.head].entered();
        }
        Some(self.grid.point(slot))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.length as usize, Some(self.rest.length as usize))
    }
}

impl DoubleEndedIterator for Body<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Point> {
        let (slot, rest) = (self.rest.tail, &mut self.rest);
        rest.length = rest.length.checked_sub(1)?;
        if rest.length > 0 {
            rest.tail = self.grid.beyond(slot, self.grid[slot].left());
        }
        Some(self.grid.point(slot))
    }
}

impl ExactSizeIterator for Body<'_> {}

impl FusedIterator for Body<'_> {}

impl fmt::Debug for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
