//! Proof that a snake which eats in debt survives, wherever the next food appears.
//!
//! An [escape](super::escape) from debt depends on the tail moving on time. New food on the escape
//! would hold the tail, and the head could then run into it. A *certificate* rules that out:
//!
//! ```text
//!                  a a a a       From the food F, the forced moves f lead to a fork. Two escapes
//!   o o o F f f f +              leave it, and share no cell that food could be on. So one of
//!                  b b b b       them is free of food, and its timing holds.
//! ```
//!
//! The forced moves are checked with the tail standing still, because each of them may eat.

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::mem::take;

use super::escape::{DebtState, EscapeSearch, Passage};
use crate::View;
use crate::bots::lanes::{Exit, Lanes, ReleaseTimes, Spot, Time};

#[derive(Clone, Debug)]
pub(super) struct Certificate {
    /// These cells lead to the fork.
    forced: VecDeque<Spot>,
    escapes: [Vec<Spot>; 2],
}

impl Certificate {
    /// Returns the next cells to enter when no plan is found: one forced move, or else the whole
    /// of an escape that has no food on it.
    pub(super) fn next_route(&mut self, lanes: &Lanes, view: View<'_>) -> Vec<Spot> {
        if let Some(cell) = self.forced.pop_front() {
            return vec![cell];
        }
        let [first, second] = &mut self.escapes;
        let first_has_food = view.foods().iter().any(|food| first.contains(&lanes.cell(food.at)));
        if first_has_food { take(second) } else { take(first) }
    }
}

/// Makes certificates. Its buffers are kept to save allocations.
#[derive(Clone, Debug, Default)]
pub(super) struct Certifier {
    escape_search: EscapeSearch,
    releases: ReleaseTimes,
    /// For each spot, this tells whether the escape must avoid it. All are false between searches.
    is_forbidden: Vec<bool>,
}

impl Certifier {
    /// Looks for a certificate. `body` and `state` describe the snake just after its meal.
    pub(super) fn certify(
        &mut self,
        lanes: &Lanes,
        body: &ReleaseTimes,
        mut state: DebtState,
    ) -> Option<Certificate> {
        self.releases.copy_from(body);
        let forced = self.follow_forced_moves(lanes, &mut state)?;
        // The food that matters appears, at the latest, when the tail has made all forced moves.
        let last_food_time = state.now + forced.len() as Time;
        for exit in Exit::BOTH {
            if let Some(escapes) = self.disjoint_escapes(lanes, state, exit, last_food_time) {
                return Some(Certificate { forced, escapes });
            }
        }
        None
    }

    /// Moves the head on until both of its exits are allowed, and returns the cells that it enters.
    /// Returns `None` if it comes to a dead end.
    fn follow_forced_moves(
        &mut self,
        lanes: &Lanes,
        state: &mut DebtState,
    ) -> Option<VecDeque<Spot>> {
        let mut forced = VecDeque::new();
        loop {
            let can_stay = state.allows(lanes, &self.releases, Exit::Stay);
            let can_leave = state.allows(lanes, &self.releases, Exit::Leave);
            if can_stay && can_leave {
                return Some(forced);
            }
            if !can_stay && !can_leave {
                return None;
            }
            let exit = if can_stay { Exit::Stay } else { Exit::Leave };
            state.head = lanes.exit(state.head, exit);
            self.releases.enter(lanes, state.head);
            forced.push_back(state.head);
        }
    }

    /// Finds one escape that leaves the fork by `exit`, and then a second that avoids each cell of
    /// the first which is free by `last_food_time`, and so could get food.
    fn disjoint_escapes(
        &mut self,
        lanes: &Lanes,
        fork: DebtState,
        exit: Exit,
        last_food_time: Time,
    ) -> Option<[Vec<Spot>; 2]> {
        let start_of_second = lanes.exit(fork.head, exit.other());
        let first = self.escape_avoiding(lanes, fork, exit, &[start_of_second])?;

        let may_get_food = |&cell: &Spot| self.releases.of(cell) <= last_food_time;
        let risky_cells: Vec<Spot> = first.iter().copied().filter(may_get_food).collect();
        let second = self.escape_avoiding(lanes, fork, exit.other(), &risky_cells)?;
        Some([first, second])
    }

    fn escape_avoiding(
        &mut self,
        lanes: &Lanes,
        fork: DebtState,
        preferred: Exit,
        forbidden: &[Spot],
    ) -> Option<Vec<Spot>> {
        self.is_forbidden.resize(lanes.spot_count(), false);
        for &cell in forbidden {
            self.is_forbidden[cell as usize] = true;
        }
        let passage = |cell: Spot| {
            if self.is_forbidden[cell as usize] { Passage::Forbidden } else { Passage::Open }
        };
        let escape = self.escape_search.search(lanes, &mut self.releases, fork, preferred, passage);
        for &cell in forbidden {
            self.is_forbidden[cell as usize] = false;
        }
        escape
    }
}
