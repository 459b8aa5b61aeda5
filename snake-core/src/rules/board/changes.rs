//! Walls and portals that come to a board, and where they may.

use super::{Board, Ground};
use crate::{Direction, Point};

impl Board {
    /// The eight cells around one, as far as the board has them.
    fn ring(&self, at: Point) -> impl Iterator<Item = Option<Point>> {
        Direction::ALL.into_iter().flat_map(move |way| {
            let side = self.adjacent(at, way);
            [side, side.and_then(|side| self.adjacent(side, way.turn_right()))]
        })
    }

    /// A way leads all round it, so that a wall or a portal there cuts nothing off.
    pub(crate) fn is_clear_around(&self, at: Point) -> bool {
        self.is_open(at) && self.ring(at).all(|cell| cell.is_some_and(|cell| self.is_open(cell)))
    }

    /// One of a pair from which a move would end on a portal, or where it began.
    pub(crate) fn crowded_portal(&self, [first, second]: [Point; 2]) -> Option<Point> {
        let touches =
            |at| self.portals.as_flattened().iter().any(|&other| self.span(at, other) == 1);
        [first, second].into_iter().find(|&at| touches(at) || self.span(first, second) < 3)
    }

    /// The cell is open.
    pub(crate) fn add_wall(&mut self, at: Point) {
        self.set(at, Ground::Brick);
    }

    /// Opens a wall's cell, and all floor that it joins to the open cells. If it joins none, it is
    /// sealed floor. Bricks part nothing here, so that the order of changes does not matter.
    pub(crate) fn remove_wall(&mut self, at: Point) {
        let beside = Direction::ALL.into_iter().filter_map(|way| self.neighbour(at, way));
        let is_joined = (beside.chain([at]))
            .any(|cell| matches!(self.ground(cell), Some(Ground::Open | Ground::Brick)));
        self.set(at, Ground::Sealed);
        if is_joined {
            self.flood(at);
        }
    }

    /// The walls that were put on open cells, in row-major order.
    pub(crate) fn bricks(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&at| self.ground(at) == Some(Ground::Brick))
    }

    /// The walls of the original that were taken away, even if one was put there again.
    pub(crate) fn openings(&self, original: &Self) -> impl Iterator<Item = Point> {
        self.points().filter(|&at| original.is_wall(at) && self.ground(at) != Some(Ground::Wall))
    }

    /// The cells are on the board.
    pub(crate) fn add_portals(&mut self, pair: [Point; 2]) {
        pair.into_iter().for_each(|at| self.set(at, Ground::Portal));
        self.portals.push(pair);
    }
}
