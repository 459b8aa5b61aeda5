//! Finds a way out of debt, by depth-first search along the lanes.
//!
//! A body is *in debt* while an old part of it keeps it off every Hamiltonian cycle. An *escape* is
//! a route that lasts until the tail has passed that part. It must not hit the old body meanwhile,
//! and each of its moves must pass the lane test for the body that will then be left.

use alloc::vec::Vec;

use super::tracked_body::TrackedBody;
use crate::bots::lanes::{Exit, Lanes, ReleaseTimes, Spot, Time, Undo};
use crate::{Cell, View};

/// A search may try this many moves, and [`TRIES_PER_DEBT`] more for each move of debt.
const BASE_TRIES: u32 = 100;
const TRIES_PER_DEBT: u32 = 3;

/// Where the head is, and how long the body stays in debt.
#[derive(Clone, Copy)]
pub(super) struct DebtState {
    pub(super) head: Spot,
    /// This is the clock, in moves of the tail.
    pub(super) now: Time,
    /// The debt is paid when the clock reaches this time.
    pub(super) paid_at: Time,
}

impl DebtState {
    /// Tells whether an exit is free now, and is safe for the body that is left once the debt is
    /// paid.
    pub(super) fn allows(self, lanes: &Lanes, releases: &ReleaseTimes, exit: Exit) -> bool {
        let is_free = releases.of(lanes.exit(self.head, exit)) <= self.now;
        is_free && releases.allows(lanes, self.head, exit, self.paid_at)
    }
}

/// How an escape may use a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Passage {
    /// The escape may enter the cell, and the tail moves on as usual.
    Open,
    /// The escape may enter the cell, but eats there, which holds the tail for one move.
    Eats,
    /// The escape must not enter the cell.
    Forbidden,
}

/// One move on the stack of the search.
#[derive(Clone, Debug)]
struct Step {
    cell: Spot,
    /// This is the clock after the move.
    now: Time,
    /// This exit of the previous cell is still to be tried if the move leads nowhere.
    alternative: Option<Exit>,
    undo: Undo,
}

/// The stack of the search, which is kept to save allocations. It is empty between searches.
#[derive(Clone, Debug, Default)]
pub(super) struct EscapeSearch {
    stack: Vec<Step>,
}

impl EscapeSearch {
    /// Returns the cells of an escape from `start`, if a limited search finds one. It tries the
    /// `preferred` exit first at each cell. `releases` is left as it was.
    pub(super) fn search(
        &mut self,
        lanes: &Lanes,
        releases: &mut ReleaseTimes,
        start: DebtState,
        preferred: Exit,
        passage: impl Fn(Spot) -> Passage,
    ) -> Option<Vec<Spot>> {
        let mut tries_left = BASE_TRIES + TRIES_PER_DEBT * (start.paid_at - start.now);
        let mut next_exit = Some(preferred);
        let escape = loop {
            let state = match self.stack.last() {
                Some(step) => DebtState { head: step.cell, now: step.now, ..start },
                None => start,
            };
            if state.now >= state.paid_at {
                break Some(self.stack.iter().map(|step| step.cell).collect());
            }
            let Some(exit) = next_exit else {
                // Both exits have failed, so the search backtracks.
                let Some(step) = self.stack.pop() else { break None };
                releases.undo(step.undo);
                next_exit = step.alternative;
                continue;
            };

            let cell = lanes.exit(state.head, exit);
            let alternative = if exit == preferred { Some(preferred.other()) } else { None };
            if !state.allows(lanes, releases, exit) || passage(cell) == Passage::Forbidden {
                next_exit = alternative;
                continue;
            }
            if tries_left == 0 {
                break None;
            }
            tries_left -= 1;
            let tail_moves = passage(cell) == Passage::Open;
            let now = state.now + Time::from(tail_moves);
            let undo = releases.enter_with_undo(lanes, cell);
            self.stack.push(Step { cell, now, alternative, undo });
            next_exit = Some(preferred);
        };

        while let Some(step) = self.stack.pop() {
            releases.undo(step.undo);
        }
        escape
    }

    /// Returns an escape for a snake that was handed over in debt, or no cells if none is found.
    ///
    /// The escape avoids food if it can. It is sure to work only until more food appears.
    pub(super) fn without_certificate(
        &mut self,
        lanes: &Lanes,
        body: &TrackedBody,
        view: View<'_>,
    ) -> Vec<Spot> {
        let mut releases = ReleaseTimes::default();
        let growth = body.rebase_into(&mut releases, lanes, view);
        let start =
            DebtState { head: lanes.cell(view.head()), now: 0, paid_at: body.debt(view) + growth };

        for food_passage in [Passage::Forbidden, Passage::Eats] {
            let passage = |cell| match view.cell(lanes.point(cell)) {
                Cell::Food => food_passage,
                _ => Passage::Open,
            };
            for preferred in Exit::BOTH {
                if let Some(escape) = self.search(lanes, &mut releases, start, preferred, passage) {
                    return escape;
                }
            }
        }
        Vec::new()
    }
}
