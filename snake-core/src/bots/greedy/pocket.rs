//! Escapes for a snake that its own body has shut in.
//!
//! The *pocket* is the set of cells that the head can reach. Every shortest path to the body that
//! surrounds it arrives too early, but a longer path may not. There are two kinds to try: a path
//! that winds about and enters a cell of the body after the tail has left it, and a loop within
//! the pocket that is long enough to hold the whole snake.

use alloc::vec::Vec;

use super::visit::{Visit, body_openings};
use super::winding::lengthen;
use crate::{Direction, Point, View};

/// This many routes of each kind are tried.
const ROUTES_TRIED: usize = 3;

pub(super) struct Pocket<'a> {
    pub(super) view: View<'a>,
    /// The escape must work even if the tail is this many moves late.
    pub(super) delay: u32,
    /// There is one visit for each cell of the pocket, in the order of the search.
    pub(super) visits: &'a [Visit],
    /// For each cell of the board, this holds the index of its visit plus 1, or else 0.
    pub(super) visit_numbers: &'a [u32],
}

impl Pocket<'_> {
    pub(super) fn winding_escape(&self) -> Option<Vec<Direction>> {
        self.escape_through_body().or_else(|| self.escape_round_a_loop())
    }

    /// Looks for a route into the body, trying first the cells that open soonest.
    fn escape_through_body(&self) -> Option<Vec<Direction>> {
        let mut tries = 0;
        for (at, first_move) in self.openings_in_time() {
            let Some((last, outward)) = self.entrance_to(at) else { continue };
            let mut route = last.route(self.visits);
            route.push(outward);
            let escape = lengthen(self.view, route, 0, first_move + last.eaten);
            tries += 1;
            if escape.is_some() || tries == ROUTES_TRIED {
                return escape;
            }
        }
        None
    }

    /// Looks for a loop that can hold the snake, trying first the cells that were visited last.
    fn escape_round_a_loop(&self) -> Option<Vec<Direction>> {
        // The loop must take as many moves as the head's own cell takes to open.
        let head_place = self.view.length() as usize - 1;
        let (_, loop_length) = self.openings_in_time().nth(head_place)?;

        let mut tries = 0;
        for last in self.visits.iter().rev() {
            let Some((other, across)) = self.other_branch_beside(last) else { continue };
            // The route goes out along one branch of the search tree, crosses to the other, and
            // follows that back to where the two part. The moves before that are the stem.
            let mut route = last.route(self.visits);
            let other_route = other.route(self.visits);
            let stem = route.iter().zip(&other_route).take_while(|(a, b)| a == b).count();
            route.push(across);
            route.extend(other_route[stem..].iter().rev().map(|direction| direction.opposite()));

            let escape = lengthen(self.view, route, stem, loop_length + last.eaten + other.eaten);
            tries += 1;
            if escape.is_some() || tries == ROUTES_TRIED {
                return escape;
            }
        }
        None
    }

    /// Returns the cells of the body that open before the snake has used up the pocket, each with
    /// the first move that may enter it.
    fn openings_in_time(&self) -> impl Iterator<Item = (Point, u32)> {
        let room = self.visits.len();
        body_openings(self.view, self.delay)
            .take_while(move |&(_, first_move)| first_move as usize <= room)
    }

    /// Returns a visit beside a cell of the body, and the move from that visit into the cell.
    fn entrance_to(&self, at: Point) -> Option<(&Visit, Direction)> {
        for direction in Direction::ALL {
            if let Some(visit) = self.visit_beside(at, direction) {
                return Some((visit, direction.opposite()));
            }
        }
        None
    }

    /// Returns a visit to the left or right of `visit` that was not reached through it, and the
    /// move that leads there.
    fn other_branch_beside(&self, visit: &Visit) -> Option<(&Visit, Direction)> {
        for direction in [visit.direction.turn_left(), visit.direction.turn_right()] {
            let Some(other) = self.visit_beside(visit.at, direction) else { continue };
            if other.moves > 0 && self.visits[other.parent as usize].at != visit.at {
                return Some((other, direction));
            }
        }
        None
    }

    fn visit_beside(&self, at: Point, direction: Direction) -> Option<&Visit> {
        let board = self.view.board();
        let neighbour = board.neighbour(at, direction)?;
        let number = self.visit_numbers[board.index(neighbour)?];
        let index = number.checked_sub(1)?;
        self.visits.get(index as usize)
    }
}
