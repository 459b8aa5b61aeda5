//! Adds walls and portals to a board and takes walls away, and says where they are allowed.

use super::{Board, Ground, MIN_TWIN_SPAN};
use crate::{Direction, Point};

impl Board {
    /// Tells whether a cell and all eight cells around it are open. A path then leads all the way
    /// around it, so a wall or a portal there cuts nothing off.
    pub(crate) fn is_clear_around(&self, at: Point) -> bool {
        self.is_open(at) && Direction::ALL.into_iter().all(|side| self.is_clear_toward(at, side))
    }

    /// Tells whether the cell on one side is open, and also the corner that follows it clockwise.
    fn is_clear_toward(&self, at: Point, side: Direction) -> bool {
        let Some(beside) = self.adjacent(at, side) else { return false };
        let Some(corner) = self.adjacent(beside, side.turn_right()) else { return false };
        self.is_open(beside) && self.is_open(corner)
    }

    /// Returns a portal of the pair that is too close to its twin, or that touches another portal.
    /// A move through it could end where it began, or on a portal.
    pub(crate) fn crowded_portal(&self, [first, second]: [Point; 2]) -> Option<Point> {
        if self.span(first, second) < MIN_TWIN_SPAN || self.touches_a_portal(first) {
            Some(first)
        } else if self.touches_a_portal(second) {
            Some(second)
        } else {
            None
        }
    }

    fn touches_a_portal(&self, at: Point) -> bool {
        self.portals.as_flattened().iter().any(|&portal| self.span(at, portal) == 1)
    }

    /// Adds a pair of portals, whose cells must be on the board.
    pub(crate) fn add_portals(&mut self, pair: [Point; 2]) {
        for at in pair {
            self.set_ground(at, Ground::Portal);
        }
        self.portals.push(pair);
    }

    /// Puts a wall on a cell, which must be open.
    pub(crate) fn add_wall(&mut self, at: Point) {
        self.set_ground(at, Ground::Brick);
    }

    /// Turns a wall into floor. If the cell joins the open cells, it becomes open, and so does all
    /// sealed floor that it connects. Otherwise it becomes sealed floor.
    pub(crate) fn remove_wall(&mut self, at: Point) {
        let mut neighbours = Direction::ALL.into_iter().filter_map(|side| self.neighbour(at, side));
        let is_joined =
            self.is_open_or_brick(at) || neighbours.any(|cell| self.is_open_or_brick(cell));
        self.set_ground(at, Ground::Sealed);
        if is_joined {
            self.open_region(at);
        }
    }

    /// A brick counts as open when a wall is removed, so that the order of changes does not matter.
    fn is_open_or_brick(&self, at: Point) -> bool {
        matches!(self.ground(at), Some(Ground::Open | Ground::Brick))
    }

    /// Returns the walls that were put on open cells, in row-major order.
    pub(crate) fn bricks(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&at| self.ground(at) == Some(Ground::Brick))
    }

    /// Returns the walls of the `original` board that were taken away, even where a brick has been
    /// put since.
    pub(crate) fn openings(&self, original: &Self) -> impl Iterator<Item = Point> {
        self.points().filter(|&at| original.is_wall(at) && self.ground(at) != Some(Ground::Wall))
    }
}
