//! Builds a board from a `Config`, and works out which of its cells are open.
//!
//! A *region* is a set of floor cells that moves connect. Floor is *open* if a snake can reach it,
//! and *sealed* if not. All floor begins as sealed, and then the regions in which snakes start are
//! opened.

use alloc::{vec, vec::Vec};

use super::{Board, Ground};
use crate::{Config, Direction, Point};

impl Board {
    /// Builds the board of a `Config` whose size is valid.
    ///
    /// The `starts` must be on the floor. If there are none, the seed will pick them, and the
    /// largest region is the open one.
    pub(crate) fn new(config: &Config, starts: &[Point]) -> Self {
        let mut board = Self::all_sealed(config);
        for &start in starts {
            board.open_region(start);
        }
        if starts.is_empty()
            && let Some(cell) = board.cell_of_largest_region()
        {
            board.open_region(cell);
        }
        board
    }

    fn all_sealed(config: &Config) -> Self {
        let mut board = Self {
            width: config.width,
            height: config.height,
            wrap: config.wrap,
            ground: Vec::new(),
            portals: Vec::new(),
            open_cells: 0,
        };
        let ground_at = |point| if config.is_wall(point) { Ground::Wall } else { Ground::Sealed };
        board.ground = board.points().map(ground_at).collect();
        for &pair in config.mapped_portals() {
            board.add_portals(pair);
        }
        board
    }

    /// Returns a cell of the largest sealed region. Of equal regions, it takes the one whose first
    /// cell comes first in row-major order.
    fn cell_of_largest_region(&self) -> Option<Point> {
        // Each region is opened on a copy, so that it is measured only once.
        let mut copy = self.clone();
        let mut largest = None;
        let mut largest_size = 0;
        for point in self.points() {
            if copy.ground(point) != Some(Ground::Sealed) {
                continue;
            }
            let size = copy.open_region(point);
            if size > largest_size {
                largest = Some(point);
                largest_size = size;
            }
        }
        largest
    }

    /// Opens the sealed region around `start` with a flood fill, and returns its size.
    pub(super) fn open_region(&mut self, start: Point) -> u32 {
        let mut pending = vec![start];
        let mut size = 0;
        while let Some(point) = pending.pop() {
            if self.ground(point) != Some(Ground::Sealed) {
                continue;
            }
            self.set_ground(point, Ground::Open);
            size += 1;
            for direction in Direction::ALL {
                if let Some(next) = self.neighbour(point, direction) {
                    pending.push(next);
                }
            }
        }
        size
    }
}
