//! Moves a snake on the grid, and lists its cells.
//!
//! A `Snake` stores only its two ends. The body is a linked list inside the grid: the tile of each
//! cell records the move by which the head entered it and the move by which the head left it. The
//! tail follows the exits, so a move takes constant time and growth allocates nothing.

use core::{fmt, iter::FusedIterator};

use super::{Grid, PositionError, Slot, Tile};
use crate::{Board, Direction, Point};

/// The two ends of a snake that lies on a grid.
#[derive(Clone, Copy)]
pub(crate) struct Snake {
    pub(crate) head: Slot,
    pub(crate) tail: Slot,
    pub(crate) length: u32,
    /// The head entered its cell by this move. The `Head` tile does not record it.
    head_entry: Direction,
}

impl Snake {
    /// This stands in for a snake that is not on the grid.
    pub(crate) const UNLAID: Self = Self { head: 0, tail: 0, length: 0, head_entry: Direction::Up };

    /// Lays a straight snake that ends at `head`. All of its `length` cells must be free.
    pub(crate) fn lay(grid: &mut Grid, head: Point, heading: Direction, length: u32) -> Self {
        let mut tail_point = head;
        for _ in 1..length {
            tail_point = tail_point.toward(heading.opposite());
        }
        let tail = grid.slot(tail_point);
        grid[tail] = Tile::Head;
        let mut snake = Self { head: tail, tail, length: 1, head_entry: heading };
        for _ in 1..length {
            let target = grid.beside(snake.head, heading);
            snake.stretch(grid, heading, target);
        }
        snake
    }

    /// Checks a body from a user, which is given head first, and lays a snake on its cells.
    pub(crate) fn thread(
        grid: &mut Grid,
        board: &Board,
        body: &[Point],
    ) -> Result<Self, PositionError> {
        let (&tail, rest) = body.split_last().ok_or(PositionError::NoBody)?;
        grid.free_slot(tail)?;
        let mut snake = Self::lay(grid, tail, Direction::Up, 1);
        for &point in rest.iter().rev() {
            let target = grid.free_slot(point)?;
            let from = grid.point(snake.head);
            // If two moves lead to the cell, stored positions rely on the first of them.
            let direction = Direction::ALL
                .into_iter()
                .find(|&direction| board.neighbour(from, direction) == Some(point))
                .ok_or(PositionError::Disconnected(point))?;
            snake.stretch(grid, direction, target);
        }
        Ok(snake)
    }

    /// Moves the head to `target` and leaves the tail where it is, so the snake grows by one cell.
    pub(crate) fn stretch(&mut self, grid: &mut Grid, direction: Direction, target: Slot) {
        self.reach(grid, direction, target);
        grid[target] = Tile::Head;
    }

    /// Does what `stretch` does, but leaves the tile at `target` alone. An arena sets that tile
    /// later, when it knows which snakes survive the turn.
    #[inline(always)]
    pub(crate) fn reach(&mut self, grid: &mut Grid, direction: Direction, target: Slot) {
        grid[self.head] = Tile::body(self.head_entry, direction);
        self.head = target;
        self.head_entry = direction;
        self.length += 1;
    }

    /// Frees the tail's cell, so the snake shrinks by one cell.
    #[inline(always)]
    pub(crate) fn shrink(&mut self, grid: &mut Grid) {
        let old_tile = core::mem::replace(&mut grid[self.tail], Tile::Free);
        self.tail = grid.beyond(self.tail, old_tile.exit());
        self.length -= 1;
    }

    /// Moves the head to `target` and the tail after it. The target may be the tail's cell.
    #[inline(always)]
    pub(crate) fn slide(&mut self, grid: &mut Grid, direction: Direction, target: Slot) {
        // With local copies, the compiler need not read these again after each write to a tile.
        let Self { head, tail, head_entry, .. } = *self;
        let tiles = &mut grid.tiles[..];

        // The order matters. At length 1 the tail's exit is the one that is written here, and the
        // head is written last because it may take the cell that the tail frees.
        tiles[head as usize] = Tile::body(head_entry, direction);
        let tail_exit = tiles[tail as usize].exit();
        tiles[tail as usize] = Tile::Free;
        tiles[target as usize] = Tile::Head;

        let new_tail = grid.beyond(tail, tail_exit);
        self.head = target;
        self.head_entry = direction;
        self.tail = new_tail;
    }

    #[inline]
    pub(crate) fn body(self, grid: &Grid) -> Body<'_> {
        Body { grid, rest: self }
    }
}

/// An iterator over the cells of a snake, head first. Use `rev` to start from the tail.
///
/// ```
/// use snake_core::{Game, Point, Rules};
///
/// let game = Game::new(&Rules::default(), 0);
/// let cells: Vec<Point> = game.body().collect();
/// assert_eq!(cells, [Point::new(15, 10), Point::new(14, 10), Point::new(13, 10)]);
/// assert_eq!(game.body().next_back(), Some(game.tail()));
/// ```
#[derive(Clone)]
pub struct Body<'a> {
    grid: &'a Grid,
    /// This part of the snake has not been visited yet.
    rest: Snake,
}

impl Iterator for Body<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let rest = &mut self.rest;
        let slot = rest.head;
        rest.length = rest.length.checked_sub(1)?;
        if rest.length > 0 {
            rest.head = self.grid.beyond(slot, rest.head_entry.opposite());
            rest.head_entry = self.grid[rest.head].entry();
        }
        Some(self.grid.point(slot))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = self.rest.length as usize;
        (length, Some(length))
    }
}

impl DoubleEndedIterator for Body<'_> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<Point> {
        let rest = &mut self.rest;
        let slot = rest.tail;
        rest.length = rest.length.checked_sub(1)?;
        if rest.length > 0 {
            rest.tail = self.grid.beyond(slot, self.grid[slot].exit());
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
