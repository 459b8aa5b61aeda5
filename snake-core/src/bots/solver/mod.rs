//! The bot that fills the board: which method plays each move. `docs/bots.md` explains them.

mod arrival;
mod certificate;
mod cost;
mod effort;
mod escape;
mod paths;
mod planner;
mod search;
mod survey;
mod terrain;
#[cfg(test)]
mod tests;
mod tour;
mod track;
mod walk;
pub(super) mod weights;
mod workspace;

use alloc::{boxed::Box, vec::Vec};

use super::Bot;
use super::greedy::Greedy;
use super::lanes::{Lanes, Releases, Spot};
use crate::draws::Stream;
use crate::{Direction, Point, View};
use certificate::Certificate;
use escape::Escape;
use planner::{Planner, PlannerScratch};
use survey::Survey;
use terrain::SiteCache;
use tour::{Kind, Tour};
use track::Track;
use walk::Walk;
pub(crate) use workspace::Workspace;

/// After a search finds nothing, at least this many moves are walked before the next.
const REST_AFTER_FAILURE: u32 = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Solver {
    survey: Option<Box<Survey>>,
    /// Between two moves in a [`Workspace`], this game's part of the shared survey is kept here.
    weaver_luck: Option<Stream>,
    /// The orientation in use. Without one, the tour plays, or else `greedy`.
    orientation: Option<usize>,
    driver: Driver,
    tour: Option<Tour>,
    /// After a tour has failed, `greedy` has its turn until this step.
    next_tour: u64,
    greedy: Greedy,
    /// The steps and the head after the last move, if it was made as chosen.
    expected: Option<(u64, Point)>,
    /// The step from which to look again for lanes or a tour that fit.
    next_fitting: u64,
}

/// Drives a snake that is on the lanes, or on its way to them.
#[derive(Clone, Debug, Default)]
struct Driver {
    table: Option<weights::Table>,
    track: Track,
    planner: Option<Planner>,
    scratch: Box<PlannerScratch>,
    /// The cells still to enter, last first.
    route: Vec<Spot>,
    /// How to pay the debt at the end of the route, wherever food appears.
    certificate: Option<Certificate>,
    escape: Escape,
    walk: Walk,
    foods_eaten: u64,
    resting: u32,
}

/// A solver with other weights.
#[cfg(feature = "tuning")]
pub fn solver_with(table: weights::Table) -> impl Bot {
    Solver { driver: Driver { table: Some(table), ..Driver::default() }, ..Solver::default() }
}

impl Solver {
    /// Picks the orientation in which the body has the least debt that it can pay, or else a tour.
    fn fit(&mut self, view: View<'_>) {
        self.orientation = None;
        let Some(survey) = &mut self.survey else { return };
        // Fitting reads the whole board, so a large one is given a pause between tries.
        self.next_fitting = view.steps().saturating_add(1 + view.board().area() as u64 / 256);
        self.tour = self.tour.take().or_else(|| survey.tour_for_endless_growth(view));
        if self.tour.as_ref().is_some_and(|tour| tour.kind() == Kind::Rigid) {
            return;
        }
        let fits = survey.atlas.best_fits(view);
        // Paying a debt is a gamble on where food appears, and a tour is not. On a tiny board that counts.
        if survey::is_tiny(view) && fits.first().is_none_or(|fit| fit.debt > 0) {
            self.tour = self.tour.take().or_else(|| survey.tour(view));
        }
        for fit in fits.into_iter().filter(|fit| fit.debt == 0 || self.tour.is_none()) {
            let Some(lanes) = survey.atlas.lanes(fit.orientation) else { continue };
            if self.driver.take_over(lanes, fit.orientation, &mut survey.sites, view) {
                (self.orientation, self.tour) = (Some(fit.orientation), None);
                return;
            }
        }
        if self.tour.is_none() && view.steps() >= self.next_tour {
            self.tour = survey.tour(view);
        }
    }

    fn move_on_lanes(&mut self, view: View<'_>) -> Option<Direction> {
        let lanes = self.survey.as_ref()?.atlas.lanes(self.orientation?)?;
        let next = self.driver.next_cell(lanes, view)?;
        let direction = lanes.direction(view, next)?;
        self.driver.track.advance(lanes, view, next);
        Some(direction)
    }

    fn move_on_tour(&mut self, view: View<'_>) -> Option<Direction> {
        let weaver = self.survey.as_mut()?.weaver()?;
        let direction = self.tour.as_mut()?.next_move(weaver, &mut self.greedy, view);
        if direction.is_none() {
            self.tour = None;
            self.next_tour = view.steps().saturating_add(view.board().open_cells().into());
        }
        direction
    }
}

impl Bot for Solver {
    fn start(&mut self, view: View<'_>, seed: u64) {
        if survey::spoils_cycles(view) {
            self.survey = None;
        } else if !self.survey.as_ref().is_some_and(|survey| survey.atlas.is_for(view.board())) {
            self.survey = Some(Box::new(Survey::new(view.board())));
        }
        if let Some(weaver) = self.survey.as_mut().and_then(|survey| survey.weaver()) {
            weaver.rewind();
        }
        self.greedy.start(view, seed);
        (self.tour, self.next_tour) = (None, 0);
        self.expected = Some((view.steps(), view.head()));
        self.fit(view);
    }

    fn choose(&mut self, view: View<'_>) -> Direction {
        if self.expected != Some((view.steps(), view.head()))
            || self.driver.track.releases.latest() > Releases::WORN_OUT
        {
            self.start(view, 0);
        }
        let mut direction = self.move_on_lanes(view);
        if direction.is_none() && view.steps() >= self.next_fitting {
            self.fit(view);
            direction = self.move_on_lanes(view);
        }
        let direction = direction.unwrap_or_else(|| {
            self.orientation = None;
            self.move_on_tour(view).unwrap_or_else(|| self.greedy.choose(view))
        });
        let head = view.board().neighbour(view.head(), direction);
        self.expected = head.map(|head| (view.steps().saturating_add(1), head));
        direction
    }
}

impl Driver {
    /// Starts from the body in view, and tells whether there is a way on from it.
    fn take_over(
        &mut self,
        lanes: &Lanes,
        orientation: usize,
        sites: &mut SiteCache,
        view: View<'_>,
    ) -> bool {
        self.track.lay(lanes, view);
        let table = self.table.unwrap_or_else(|| weights::table_for(lanes.cycle_length()));
        self.planner = Planner::new(lanes, orientation, view.board(), table, sites);
        (self.certificate, self.walk, self.resting) = (None, Walk::default(), 0);
        self.foods_eaten = view.foods_eaten();
        self.route.clear();
        self.track.debt(view) == 0 || self.find_route(lanes, view)
    }

    fn next_cell(&mut self, lanes: &Lanes, view: View<'_>) -> Option<Spot> {
        if self.foods_eaten != view.foods_eaten() {
            self.foods_eaten = view.foods_eaten();
            self.route.clear();
            (self.walk, self.resting) = (Walk::default(), 0);
        }
        if !self.route.is_empty() || self.find_route(lanes, view) {
            self.route.pop()
        } else if self.track.debt(view) == 0 {
            Some(self.walk.next_cell(lanes, &self.track, view))
        } else {
            None
        }
    }

    /// A plan if the search finds one, or else a way out of debt if there is any to pay.
    fn find_route(&mut self, lanes: &Lanes, view: View<'_>) -> bool {
        if self.resting > 0 {
            self.resting -= 1;
        } else if let Some(planner) = &self.planner
            && let Some(plan) = planner.plan(&mut self.scratch, lanes, &self.track, view)
        {
            (self.route, self.certificate) = (plan.route, plan.certificate);
        } else {
            self.resting = REST_AFTER_FAILURE.max((lanes.cycle_length() / 360).pow(2));
        }
        if self.route.is_empty() && self.track.debt(view) > 0 {
            self.route = match &mut self.certificate {
                Some(certificate) => certificate.next_route(lanes, view),
                None => self.escape.as_things_stand(lanes, &self.track, view),
            };
        } else if self.route.is_empty() {
            self.certificate = None;
            return false;
        }
        self.route.reverse();
        self.walk = Walk::default();
        !self.route.is_empty()
    }
}
