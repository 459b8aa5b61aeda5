//! Proof that a snake which eats in debt survives, wherever the next food appears.
//!
//! ```text
//!                  a a a a       From the food F, the forced moves f lead to a fork. Two ways
//!   o o o F f f f +              out of debt leave it, and share no cell that food could be on.
//!                  b b b b       So one of them is free of food, and its timing holds.
//! ```
//!
//! The forced moves are checked with the tail frozen, because each of them may eat.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::escape::{Debt, Escape, Toll};
use crate::View;
use crate::bots::lanes::{Exit, Lanes, Releases, Spot, Time};

#[derive(Clone, Debug)]
pub(super) struct Certificate {
    forced: VecDeque<Spot>,
    ways_out: [Vec<Spot>; 2],
}

impl Certificate {
    /// The next cells to enter when no plan is found: one forced move, or a whole way out.
    pub(super) fn next_route(&mut self, lanes: &Lanes, view: View<'_>) -> Vec<Spot> {
        if let Some(cell) = self.forced.pop_front() {
            return vec![cell];
        }
        let blocked =
            view.foods().iter().any(|food| self.ways_out[0].contains(&lanes.cell(food.at)));
        core::mem::take(&mut self.ways_out[usize::from(blocked)])
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Certifier {
    escape: Escape,
    releases: Releases,
    barred: Vec<bool>,
}

impl Certifier {
    /// `eaten` holds the body just after the meal.
    pub(super) fn certify(
        &mut self,
        lanes: &Lanes,
        eaten: &Releases,
        mut debt: Debt,
    ) -> Option<Certificate> {
        self.releases.copy_from(eaten);
        let mut forced = VecDeque::new();
        loop {
            let exit = match Exit::BOTH.map(|exit| debt.allows(lanes, &self.releases, exit)) {
                [true, true] => break,
                [true, false] => Exit::Stay,
                [false, true] => Exit::Leave,
                [false, false] => return None,
            };
            debt.head = lanes.exit(debt.head, exit);
            self.releases.enter(lanes, debt.head);
            forced.push_back(debt.head);
        }
        // The last food can appear once the tail has made all the forced moves.
        let last_food = debt.now + forced.len() as Time;
        let ways_out = Exit::BOTH.into_iter().find_map(|exit| {
            let first = self.way_out(lanes, debt, exit, &[lanes.exit(debt.head, exit.other())])?;
            let may_hold_food = |&cell: &Spot| self.releases.of(cell) <= last_food;
            let shared: Vec<_> = first.iter().copied().filter(may_hold_food).collect();
            Some([first, self.way_out(lanes, debt, exit.other(), &shared)?])
        })?;
        Some(Certificate { forced, ways_out })
    }

    fn way_out(
        &mut self,
        lanes: &Lanes,
        debt: Debt,
        exit: Exit,
        barred: &[Spot],
    ) -> Option<Vec<Spot>> {
        self.barred.resize(lanes.spots(), false);
        barred.iter().for_each(|&cell| self.barred[cell as usize] = true);
        let toll = |cell: Spot| if self.barred[cell as usize] { Toll::Barred } else { Toll::Free };
        let path = self.escape.search(lanes, &mut self.releases, debt, exit, toll);
        barred.iter().for_each(|&cell| self.barred[cell as usize] = false);
        path
    }
}
