//! Where a move on the board leads, and how far apart two cells are.

use super::Board;
use crate::{Direction, Point};

impl Board {
    /// Returns the cell that a move leads to, even if that is a wall.
    ///
    /// The result is `None` at an edge that does not wrap. A move into a portal goes on from the
    /// portal's twin.
    ///
    /// ```
    /// use snake_core::{Config, Direction, Point};
    ///
    /// let mut config = Config::default();
    /// config.set_map(">1...1.\n.......".parse()?);
    /// let rules = config.validate()?;
    ///
    /// let board = rules.board();
    /// let corner = Point::new(0, 0);
    /// assert_eq!(board.neighbour(corner, Direction::Up), None);
    /// assert_eq!(board.neighbour(corner, Direction::Right), Some(Point::new(6, 0)));
    /// assert_eq!(board.adjacent(corner, Direction::Right), Some(Point::new(1, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        let next = self.adjacent(point, direction)?;
        match self.portal_at(next) {
            Some((_, twin)) => self.adjacent(twin, direction),
            None => Some(next),
        }
    }

    /// Returns the cell beside a point, through an edge that wraps. Unlike
    /// [`neighbour`](Self::neighbour), it treats a portal as a cell like any other.
    #[inline]
    pub fn adjacent(&self, point: Point, direction: Direction) -> Option<Point> {
        let next = point.toward(direction);
        if self.contains(next) {
            return Some(next);
        }
        if !self.contains(point) || !self.wrap.lets_through(direction) {
            return None;
        }
        let x = next.x.rem_euclid(self.width.into());
        let y = next.y.rem_euclid(self.height.into());
        Some(Point::new(x, y))
    }

    /// Returns a move that leads from one cell to the other, if they are neighbours.
    ///
    /// The move goes through an edge or a portal only if there is no other. That matters on a board
    /// that wraps and is two cells across.
    ///
    /// ```
    /// use snake_core::{Direction, Point, Rules};
    ///
    /// let rules = Rules::preset("arcade").unwrap(); // Its board is 30 cells wide, and wraps.
    /// let board = rules.board();
    /// let corner = Point::new(0, 0);
    /// assert_eq!(board.direction_between(corner, Point::new(29, 0)), Some(Direction::Left));
    /// assert_eq!(board.direction_between(corner, Point::new(5, 5)), None);
    /// ```
    pub fn direction_between(&self, from: Point, to: Point) -> Option<Direction> {
        let leads_there = |&direction: &Direction| self.neighbour(from, direction) == Some(to);
        let any = Direction::ALL.into_iter().find(leads_there)?;
        let direct = Direction::ALL.into_iter().find(|&direction| from.toward(direction) == to);
        Some(direct.unwrap_or(any))
    }

    /// Returns how many moves lead from one cell to another, if nothing is in the way.
    ///
    /// This is the Manhattan distance, through edges that wrap, and through one portal where that
    /// is shorter. Walls and snakes are ignored. The result has no meaning for a point that is off
    /// the board or on a portal.
    ///
    /// ```
    /// use snake_core::{Point, Rules};
    ///
    /// let left = Point::new(0, 5);
    /// let right = Point::new(29, 7);
    /// assert_eq!(Rules::default().board().distance(left, right), 31);
    ///
    /// // This board has the same size, and its edges wrap.
    /// let arcade = Rules::preset("arcade").unwrap();
    /// assert_eq!(arcade.board().distance(left, right), 3);
    /// ```
    #[inline]
    pub fn distance(&self, from: Point, to: Point) -> u32 {
        let mut shortest = self.span(from, to);
        for &[first, second] in &self.portals {
            shortest = shortest.min(self.distance_through(from, first, second, to));
            shortest = shortest.min(self.distance_through(from, second, first, to));
        }
        shortest
    }

    /// Counts the moves of a path that goes into the portal `entry` and comes out of `exit`.
    #[inline]
    fn distance_through(&self, from: Point, entry: Point, exit: Point, to: Point) -> u32 {
        let both_parts = self.span(from, entry).saturating_add(self.span(exit, to));
        // Going in and coming out are one move, which both parts have counted.
        both_parts.saturating_sub(1)
    }

    /// Returns the Manhattan distance between two cells, through edges that wrap but no portals.
    #[inline]
    pub(crate) fn span(&self, from: Point, to: Point) -> u32 {
        let columns = self.shorter_way(from.x.abs_diff(to.x), self.width, Direction::Right);
        let rows = self.shorter_way(from.y.abs_diff(to.y), self.height, Direction::Down);
        columns.saturating_add(rows)
    }

    /// Returns a `gap` along one axis, or the way around through the edge if that is shorter.
    #[inline]
    fn shorter_way(&self, gap: u32, side: u16, axis: Direction) -> u32 {
        if self.wrap.lets_through(axis) {
            // A point off the board can have a gap wider than the side, which must not panic.
            gap.min(u32::from(side).wrapping_sub(gap))
        } else {
            gap
        }
    }
}
