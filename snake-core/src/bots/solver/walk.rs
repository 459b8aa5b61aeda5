//! Walks toward the food by safe moves, in constant time for each move and without any search.
//!
//! The solver walks on boards that are too large to search, and after a search has failed. At each
//! cell it leaves its block if that is safe and leads nearer to the food, and otherwise stays.
//! Going round a block passes an exit on each side, so a useful exit soon comes up.

use super::tracked_body::TrackedBody;
use crate::bots::lanes::{Exit, Lanes, Spot, Time};
use crate::draws::{Purpose, Stream};
use crate::{Point, View};

/// The state of the walk to one meal.
#[derive(Clone, Debug, Default)]
pub(super) struct Walk {
    /// This is the index of the food that was nearest when the walk began. A food keeps its index
    /// until the next meal, even if it moves.
    target: Option<usize>,
    moves: u32,
    /// A walk that takes too long may be going in circles. It then acts as if the tail had stopped
    /// at this time. Every move enters a new cell from then on, so a food that keeps
    /// still cannot be missed.
    frozen_at: Option<Time>,
}

impl Walk {
    /// Returns the next cell to enter. The body must have no debt.
    pub(super) fn next_cell(&mut self, lanes: &Lanes, body: &TrackedBody, view: View<'_>) -> Spot {
        if self.target.is_none() {
            let foods = view.foods();
            self.target =
                (0..foods.len()).min_by_key(|&index| foods[index].at.distance(view.head()));
        }
        self.moves = self.moves.saturating_add(1);
        let time = self.update_clock(lanes, body, view);

        let stay = safe_target(lanes, body, view, Exit::Stay, time);
        let leave = safe_target(lanes, body, view, Exit::Leave, time);
        if let Some(cell) = leave
            && self.is_nearer(lanes.point(cell), view)
        {
            return cell;
        }
        // If neither exit is free, the snake fills the lanes and follows its tail.
        stay.or(leave).unwrap_or_else(|| lanes.cell(view.tail()))
    }

    /// Freezes or thaws the clock as needed, and returns the time at which to apply the lane test.
    fn update_clock(&mut self, lanes: &Lanes, body: &TrackedBody, view: View<'_>) -> Time {
        // A frozen clock must move on once the moves since then have filled the lanes.
        if let Some(time) = self.frozen_at
            && body.releases.latest() - time >= lanes.cycle_length()
        {
            self.frozen_at = None;
        }
        let now = body.now(view);
        let perimeter = 2 * u32::from(view.board().width() + view.board().height());
        if self.frozen_at.is_none() && self.moves > perimeter {
            self.frozen_at = Some(now);
        }
        self.frozen_at.unwrap_or(now)
    }

    /// Tells whether `next` is nearer to the target than the head is.
    fn is_nearer(&self, next: Point, view: View<'_>) -> bool {
        let target = self.target.and_then(|index| view.foods().get(index));
        target.is_some_and(|food| food.at.distance(next) < food.at.distance(view.head()))
    }
}

/// Returns the cell behind a random safe exit. The body must have no debt.
pub(super) fn random_cell(lanes: &Lanes, body: &TrackedBody, view: View<'_>) -> Option<Spot> {
    let mut exits = Exit::BOTH;
    Stream::new(view.steps(), Purpose::Bot, 0).shuffle(&mut exits);
    exits.into_iter().find_map(|exit| safe_target(lanes, body, view, exit, body.now(view)))
}

/// Returns the cell behind one of the head's exits, if that move passes the lane test at `time`.
#[inline]
fn safe_target(
    lanes: &Lanes,
    body: &TrackedBody,
    view: View<'_>,
    exit: Exit,
    time: Time,
) -> Option<Spot> {
    let head = lanes.cell(view.head());
    let cell = lanes.exit(head, exit);
    // A snake of one cell may be heading against a lane, and be unable to reverse.
    let is_possible = view.length() > 1 || lanes.move_to(view, cell).is_some();
    let is_safe = is_possible && body.releases.allows(lanes, head, exit, time);
    if is_safe { Some(cell) } else { None }
}
