//! One plan for each food: which searches to run, and which of their paths to take.

use alloc::{sync::Arc, vec::Vec};

use super::arrival::{Arrivals, OFF_LANE, Outlook, PHYSICAL, SAFE};
use super::certificate::{Certificate, Certifier};
use super::cost::Costs;
use super::effort::{Effort, MOST_CELLS, MOST_NODES};
use super::escape::Debt;
use super::search::{Freedom, Problem, Search};
use super::terrain::{Site, SiteCache};
use super::track::Track;
use super::weights::Table;
use crate::bots::lanes::{Lanes, Releases, Spot, Time};
use crate::{Board, Growth, View};

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// The cells to enter, in order.
    pub(super) route: Vec<Spot>,
    /// Present if the route ends in debt.
    pub(super) certificate: Option<Certificate>,
    cost: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Planner {
    table: Table,
    sites: Arc<Vec<Site>>,
}

/// These buffers hold nothing from one plan to the next, so several games can share them.
#[derive(Clone, Debug, Default)]
pub(super) struct PlannerScratch {
    body: Releases,
    tools: Tools,
}

#[derive(Clone, Debug, Default)]
struct Tools {
    search: Search,
    arrivals: Arrivals,
    certifier: Certifier,
    eaten: Releases,
    route: Vec<Spot>,
    is_goal: Vec<bool>,
    best: Option<Plan>,
    nodes_left: usize,
}

/// Debt needs the tail to keep time: one food, which grows the snake at once and is replaced at once.
fn may_borrow(lanes: &Lanes, view: View<'_>) -> bool {
    let rules = view.rules().config();
    (rules.food.min, rules.food.limit(), rules.bonus.every) == (1, 1, 0)
        && rules.growth == Growth::Immediate
        && rules.max_length.is_none_or(|cap| cap >= lanes.cycle_length())
        && view.due_length() == view.length()
        && view.bonus().is_none()
        && !lanes.has_twins()
}

impl Planner {
    pub(super) fn new(
        lanes: &Lanes,
        orientation: usize,
        board: &Board,
        table: Table,
        cache: &mut SiteCache,
    ) -> Option<Self> {
        // A corridor of single blocks has one cycle, and so nothing to search for.
        let is_corridor = board.width().min(board.height()) < 4 && board.area() > 200;
        if board.area() > MOST_CELLS || is_corridor {
            return None;
        }
        Some(Self { table, sites: cache.get(lanes, orientation, board) })
    }

    pub(super) fn plan(
        &self,
        scratch: &mut PlannerScratch,
        lanes: &Lanes,
        track: &Track,
        view: View<'_>,
    ) -> Option<Plan> {
        let (may_borrow, debt) = (may_borrow(lanes, view), track.debt(view));
        if debt > 0 && !may_borrow {
            return None;
        }
        let cells = lanes.cycle_length();
        track.rebase_into(&mut scratch.body, lanes, view);
        let head = lanes.cell(view.head());
        let foods: Vec<_> = view.foods().iter().map(|food| lanes.cell(food.at)).collect();
        let neighbours = self.sites[head as usize].ways.iter().map(|way| way.to);
        let reversal =
            |&cell: &Spot| scratch.body.of(cell) == 0 && lanes.direction(view, cell).is_none();
        let barred: Vec<_> = neighbours.filter(reversal).collect();
        let costs = Costs::new(&self.table, scratch.body.latest(), cells);
        let problem = Problem {
            lanes,
            sites: &self.sites,
            body: &scratch.body,
            head,
            debt,
            goals: &foods,
            barred: &barred,
            costs,
            effort: Effort::new(cells, view.length()),
        };
        if let Some(bonus) = view.bonus().filter(|_| may_chase_bonus(view)) {
            let (goals, barred) = (&[lanes.cell(bonus.at)], &[&barred[..], &foods].concat());
            let plan = scratch.tools.plan(&Problem { goals, barred, ..problem }, false);
            if plan.as_ref().is_some_and(|plan| plan.route.len() <= bonus.steps_left as usize) {
                return plan;
            }
        }
        scratch.tools.plan(&problem, may_borrow)
    }
}

/// A bonus is out of the way for a snake that only has to reach a length.
fn may_chase_bonus(view: View<'_>) -> bool {
    let goal = &view.rules().config().goal;
    goal.length.is_none() || goal.score.is_some()
}

impl Tools {
    fn plan(&mut self, problem: &Problem<'_>, may_borrow: bool) -> Option<Plan> {
        self.is_goal.clear();
        self.is_goal.resize(problem.sites.len(), false);
        problem.goals.iter().for_each(|&goal| self.is_goal[goal as usize] = true);
        let (length, cells) = (problem.body.latest(), problem.lanes.cycle_length());
        let (effort, fill) = (problem.effort, length as f32 / cells as f32);
        self.nodes_left = MOST_NODES;
        self.best = None;
        if may_borrow && (fill < effort.debt_fill || problem.debt > 0) {
            if fill < effort.off_lane_fill {
                let expected = self.earliest::<OFF_LANE>(problem)?;
                self.try_search(problem, Freedom::Anywhere, expected);
            }
            let expected = self.earliest::<PHYSICAL>(problem)?;
            self.try_search(problem, Freedom::Lanes, expected);
            if self.best.as_ref().is_some_and(|plan| plan.certificate.is_none()) {
                return self.best.take();
            }
        }
        // With no debt, a walk through every free cell would reach the food in this many moves.
        let free = cells.saturating_sub(length).max(1);
        let freedom = if may_borrow { Freedom::PaidByArrival } else { Freedom::AlwaysSafe };
        let hoped = self.earliest::<SAFE>(problem)?.min(free).max(problem.debt + 1);
        for doubling in 0..effort.deadlines {
            let expected = hoped + (effort.extension << doubling) - effort.extension;
            self.try_search(problem, freedom, expected.min(free + problem.debt));
            if self.best.is_some() || expected >= free + problem.debt || self.nodes_left == 0 {
                break;
            }
        }
        if self.best.is_none() && problem.debt == 0 {
            self.nodes_left += MOST_NODES / 2;
            self.try_search(problem, Freedom::Patient, hoped);
        }
        self.best.take()
    }

    fn earliest<const RULE: u8>(&mut self, problem: &Problem<'_>) -> Option<Time> {
        let is_goal = |cell: Spot| self.is_goal[cell as usize];
        self.arrivals.earliest::<RULE>(problem.sites, problem.body, problem.head, is_goal)
    }

    /// Searches, and keeps the best of the first few paths that prove sound.
    fn try_search(&mut self, problem: &Problem<'_>, freedom: Freedom, expected: Time) {
        self.nodes_left = self.search.run(problem, freedom, expected, self.nodes_left);
        let mut wanted = problem.effort.arrivals;
        for index in 0..self.search.arrivals().len().min(4 * wanted) {
            let arrival = self.search.arrivals()[index];
            self.search.trace(&arrival, &mut self.route);
            wanted -= usize::from(self.consider(problem, freedom, arrival.cost()).is_some());
            if wanted == 0 {
                break;
            }
        }
    }

    /// Replays the route with exact times. `None` if it is not sound.
    fn consider(&mut self, problem: &Problem<'_>, freedom: Freedom, cost: f32) -> Option<()> {
        let Problem { lanes, sites, costs, .. } = *problem;
        self.eaten.copy_from(problem.body);
        let mut meal = Debt { head: problem.head, now: 0, paid_at: problem.debt };
        for (now, &cell) in (0..).zip(&self.route) {
            let is_free = self.eaten.of(cell) <= now;
            let paid_at = self.eaten.follow(lanes, (meal.head, cell), meal.paid_at.max(now));
            if !is_free || (!freedom.allows_debt() && paid_at > now) {
                return None;
            }
            meal = Debt { head: cell, now, paid_at };
        }
        let free = lanes.cycle_length().saturating_sub(problem.body.latest() + 1);
        let debt = if free == 0 { 0 } else { meal.paid_at - meal.now };
        let certificate = match debt {
            0 => None,
            _ => Some(self.certifier.certify(lanes, &self.eaten, meal)?),
        };
        let from = (meal.head, meal.now);

        // The only path of the last search has nothing to be compared with.
        let outlook = match (freedom, problem.effort.arrivals) {
            (Freedom::Patient, 1) => Outlook::default(),
            _ => self.arrivals.outlook(sites, &self.eaten, from, free),
        };
        let cost = cost + costs.meal(self.route.len(), debt, outlook);
        if self.best.as_ref().is_none_or(|best| cost < best.cost) {
            self.best = Some(Plan { route: self.route.clone(), certificate, cost });
        }
        Some(())
    }
}
