//! Safe moves in constant time, for boards too large to search and for when a search fails.

use super::track::Track;
use crate::bots::lanes::{Exit, Lanes, Spot, Time};
use crate::{Point, View};

/// The way to one meal.
#[derive(Clone, Debug, Default)]
pub(super) struct Walk {
    target: Option<Point>,
    moves: u32,
    /// Once patience is out, the tail is taken to stand still from this time. Every move then
    /// enters a new cell, so the food cannot be missed.
    frozen_at: Option<Time>,
}

impl Walk {
    /// The body has no debt.
    pub(super) fn next_cell(&mut self, lanes: &Lanes, track: &Track, view: View<'_>) -> Spot {
        let (head, now, releases) = (lanes.cell(view.head()), track.now(view), &track.releases);
        if self.target.is_none() {
            let foods = view.foods().iter().map(|food| food.at);
            self.target = foods.min_by_key(|food| food.distance(view.head()));
        }
        self.moves = self.moves.saturating_add(1);
        let patience = 2 * u32::from(view.board().width() + view.board().height());
        let has_room = |&time: &Time| releases.latest() - time < lanes.cycle_length();
        self.frozen_at = self.frozen_at.filter(has_room).or((self.moves > patience).then_some(now));

        let time = self.frozen_at.unwrap_or(now);
        let [stay, leave] = Exit::BOTH.map(|exit| {
            let cell = lanes.exit(head, exit);
            // A snake of one cell may be heading against a lane.
            let is_possible = view.length() > 1 || lanes.direction(view, cell).is_some();
            (is_possible && releases.allows(lanes, head, exit, time)).then_some(cell)
        });
        // Going round a block passes an exit on each side, so wait for one that leads nearer.
        let is_nearer = |&cell: &Spot| {
            self.target
                .is_some_and(|food| food.distance(lanes.point(cell)) < food.distance(view.head()))
        };
        leave.filter(is_nearer).or(stay).or(leave).unwrap_or_else(|| lanes.cell(view.tail()))
    }
}
