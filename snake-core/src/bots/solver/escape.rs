//! Ways out of debt: lane moves that miss the old body until it is gone, and keep the new one safe.

use alloc::vec::Vec;

use super::track::Track;
use crate::bots::lanes::{Exit, Lanes, Releases, Spot, Time};
use crate::{Cell, View};

/// What a way out must do.
#[derive(Clone, Copy)]
pub(super) struct Debt {
    pub(super) head: Spot,
    pub(super) now: Time,
    pub(super) paid_at: Time,
}

impl Debt {
    /// Whether an exit is free now, and safe for the body that will be left when the debt is paid.
    pub(super) fn allows(self, lanes: &Lanes, releases: &Releases, exit: Exit) -> bool {
        releases.of(lanes.exit(self.head, exit)) <= self.now
            && releases.allows(lanes, self.head, exit, self.paid_at)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Toll {
    Free,
    /// A food: it holds the tail for a move.
    Delay,
    Barred,
}

#[derive(Clone, Debug)]
struct Step {
    cell: Spot,
    /// The clock after this move.
    now: Time,
    /// Whether the other exit of the cell before is still to be tried.
    has_alternative: bool,
    undo: [(Spot, Time); 3],
}

#[derive(Clone, Debug, Default)]
pub(super) struct Escape {
    steps: Vec<Step>,
}

impl Escape {
    /// A bounded depth-first search that tries `preferred` first at each cell. `releases` is left
    /// as it was.
    pub(super) fn search(
        &mut self,
        lanes: &Lanes,
        releases: &mut Releases,
        debt: Debt,
        preferred: Exit,
        toll: impl Fn(Spot) -> Toll,
    ) -> Option<Vec<Spot>> {
        let mut budget = 100 + 3 * (debt.paid_at - debt.now);
        let mut exit = Some(preferred);
        let path = loop {
            let here =
                self.steps.last().map_or(debt, |s| Debt { head: s.cell, now: s.now, ..debt });
            if here.now >= debt.paid_at {
                break Some(self.steps.iter().map(|step| step.cell).collect());
            }
            let Some(tried) = exit else {
                let Some(step) = self.steps.pop() else { break None };
                releases.retreat(step.undo);
                exit = step.has_alternative.then_some(preferred.other());
                continue;
            };
            let (cell, has_alternative) = (lanes.exit(here.head, tried), tried == preferred);
            if !here.allows(lanes, releases, tried) || toll(cell) == Toll::Barred {
                exit = has_alternative.then_some(preferred.other());
            } else if budget == 0 {
                break None;
            } else {
                budget -= 1;
                let now = here.now + Time::from(toll(cell) == Toll::Free);
                self.steps.push(Step {
                    cell,
                    now,
                    has_alternative,
                    undo: releases.probe(lanes, cell),
                });
                exit = Some(preferred);
            }
        };
        self.steps.drain(..).rev().for_each(|step| releases.retreat(step.undo));
        path
    }

    /// A way out for a snake that was handed over in debt, or nothing. It shuns food if it can,
    /// and holds only until more appears.
    pub(super) fn as_things_stand(
        &mut self,
        lanes: &Lanes,
        track: &Track,
        view: View<'_>,
    ) -> Vec<Spot> {
        let mut releases = Releases::default();
        let growing = track.rebase_into(&mut releases, lanes, view);
        let debt =
            Debt { head: lanes.cell(view.head()), now: 0, paid_at: track.debt(view) + growing };
        let mut tries =
            [Toll::Barred, Toll::Delay].into_iter().flat_map(|t| Exit::BOTH.map(|e| (t, e)));
        let path = tries.find_map(|(on_food, preferred)| {
            let has_food = |cell| view.cell(lanes.point(cell)) == Cell::Food;
            let toll = |cell| if has_food(cell) { on_food } else { Toll::Free };
            self.search(lanes, &mut releases, debt, preferred, toll)
        });
        path.unwrap_or_default()
    }
}
