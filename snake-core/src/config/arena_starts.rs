//! Where the snakes of an arena begin, for the kinds of start that do not depend on the seed.
//!
//! Under [`StartAt::Centre`] each snake has a *lane*: a row to itself, or a column if the heading
//! is up or down. The lanes are spread evenly, and every second snake comes from the far side.

use super::{Config, StartAt};
use crate::{Direction, Point};

impl Config {
    /// Returns the cell and the heading of start number `index`, or `None` if the seed decides them.
    pub(crate) fn arena_start(&self, index: usize) -> Option<(Point, Option<Direction>)> {
        // Where the rules have no heading, a marker or a lane gives none either.
        let heading = self.start.heading;
        match (self.start.at, self.snakes) {
            (StartAt::Marked, _) => {
                let &(at, direction) = self.marked_starts().get(index)?;
                Some((at, heading.and(Some(direction))))
            }
            (StartAt::Centre, Some(snakes @ 2..)) => {
                let (at, direction) = self.lane_start(index as i32, snakes.into());
                Some((at, heading.and(Some(direction))))
            }
            _ => Some((self.fixed_start()?, heading)),
        }
    }

    /// Returns how many lanes fit side by side.
    pub(crate) fn max_lanes(&self) -> u16 {
        if self.lanes_are_columns() { self.width } else { self.height }
    }

    fn lane_length(&self) -> u16 {
        if self.lanes_are_columns() { self.height } else { self.width }
    }

    fn lanes_are_columns(&self) -> bool {
        matches!(self.start.heading, Some(Direction::Up | Direction::Down))
    }

    /// Returns where the snake of a lane begins, and which way the lane leads.
    fn lane_start(&self, index: i32, snakes: i32) -> (Point, Direction) {
        let first_heading = self.start.heading.unwrap_or(Direction::Right);
        let heading = if index % 2 == 0 { first_heading } else { first_heading.opposite() };

        // The head begins a quarter of the way along its lane.
        let length = i32::from(self.lane_length());
        let along = match heading {
            Direction::Right | Direction::Down => length / 4,
            Direction::Left | Direction::Up => length - 1 - length / 4,
        };

        // Each lane lies in the middle of an equal strip of the board. It is measured from the
        // nearer side, so that rounding leaves the board the same when it is turned upside down.
        let breadth = i32::from(self.max_lanes());
        let lanes_outside = index.min(snakes - 1 - index);
        let inset = (2 * lanes_outside + 1) * breadth / (2 * snakes);
        let across = if 2 * index < snakes { inset } else { breadth - 1 - inset };

        if self.lanes_are_columns() {
            (Point::new(across, along), heading)
        } else {
            (Point::new(along, across), heading)
        }
    }
}
