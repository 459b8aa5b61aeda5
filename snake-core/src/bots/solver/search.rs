//! The search for cheap paths to the food, over cells and times, with the tail moving.
//!
//! Each layer is one move later than the last, and keeps the cheapest few paths to each cell.
//! The search only proposes: the planner replays its paths before it trusts them.

use alloc::vec::Vec;

use super::cost::{Costs, Surroundings};
use super::effort::Effort;
use super::paths::Paths;
use super::terrain::Site;
use crate::Direction;
use crate::bots::lanes::{Lanes, Releases, Spot, Time};

/// Which moves a path may make.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Freedom {
    /// Any direction, whatever the debt.
    Anywhere,
    /// The lanes, whatever the debt.
    Lanes,
    /// The lanes, with debt that is paid before the meal.
    PaidByArrival,
    /// The lanes, never in debt.
    AlwaysSafe,
    /// The same, for as long as it takes. Such a path enters no cell twice and is never stuck, so it
    /// cannot miss the food.
    Patient,
}

impl Freedom {
    pub(super) fn allows_debt(self) -> bool {
        !matches!(self, Self::AlwaysSafe | Self::Patient)
    }
}

/// What a patient search adds to its deadline.
const AGES: Time = 1 << 24;

/// The position to search from, with the clock at 0.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub(super) lanes: &'a Lanes,
    pub(super) sites: &'a [Site],
    pub(super) body: &'a Releases,
    pub(super) head: Spot,
    pub(super) debt: Time,
    pub(super) goals: &'a [Spot],
    /// Cells that no path may enter.
    pub(super) barred: &'a [Spot],
    pub(super) costs: Costs,
    pub(super) effort: Effort,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    cell: Spot,
    cost: f32,
    safe_from: Time,
    direction: Option<Direction>,
}

/// A path that reaches a goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    last: Node,
    rank: f32,
}

impl Arrival {
    pub(super) fn cost(&self) -> f32 {
        self.last.cost
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    nodes: Vec<Node>,
    /// For each cell, the last time at which the head can be there and still make the deadline.
    last_chance: Vec<Time>,
    frontier: Vec<Spot>,
    /// The next layer: `effort.paths` places for each cell reached, and where a cell's begin.
    offers: Vec<Node>,
    first_offer: Vec<u32>,
    promises: Vec<f32>,
    paths: Paths,
    arrivals: Vec<Arrival>,
}

const NO_OFFER: u32 = u32::MAX;

impl Search {
    /// Finds paths that take about `expected` moves, and tells how much of `budget` is left.
    pub(super) fn run(
        &mut self,
        problem: &Problem<'_>,
        freedom: Freedom,
        expected: Time,
        mut budget: usize,
    ) -> usize {
        let effort = &problem.effort;
        let slack = if freedom == Freedom::Anywhere { effort.off_lane_slack } else { effort.slack };
        // A patient search is guided from further out, and then lets its deadline go.
        let mut deadline =
            if freedom == Freedom::Patient { 4 * expected } else { expected } + slack;
        self.work_back_from_goals(problem, freedom, deadline);
        if freedom == Freedom::Patient {
            deadline += AGES;
            self.last_chance.iter_mut().for_each(|chance| *chance += AGES);
        }
        problem.barred.iter().for_each(|&cell| self.last_chance[cell as usize] = 0);
        self.begin(problem);
        let (mut layer, mut last_time) = (0..1, deadline);
        for time in 0.. {
            if !self.arrivals.is_empty() {
                last_time = last_time.min(time.max(expected) + slack);
            }
            if time >= last_time || layer.is_empty() || budget == 0 {
                break;
            }
            for index in layer.clone() {
                self.expand(
                    problem,
                    freedom,
                    (index, index - layer.start),
                    (time, expected, deadline),
                );
            }
            self.settle_layer(problem, layer.start, (time, expected, deadline));
            layer = layer.end..self.nodes.len();
            // Copying a set of 128 words takes about as long as the rest of a node.
            budget = budget.saturating_sub(layer.len() * (128 + self.paths.words()) / 128);
        }
        self.arrivals.sort_by(|a, b| a.rank.total_cmp(&b.rank));
        budget
    }

    /// The paths found, cheapest first.
    pub(super) fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
    }

    /// Writes the cells that a path enters, in order.
    pub(super) fn trace(&self, arrival: &Arrival, route: &mut Vec<Spot>) {
        route.clear();
        let mut node = &arrival.last;
        while node.direction.is_some() {
            route.push(node.cell);
            node = &self.nodes[node.parent as usize];
        }
        route.reverse();
    }

    fn work_back_from_goals(&mut self, problem: &Problem<'_>, freedom: Freedom, deadline: Time) {
        let wall = problem.lanes.wall();
        self.last_chance.clear();
        self.last_chance.resize(problem.sites.len() + 1, 0);
        self.frontier.clear();
        self.frontier.extend(problem.goals);
        problem.goals.iter().for_each(|&goal| self.last_chance[goal as usize] = deadline);
        let mut next = 0;
        while let Some(&cell) = self.frontier.get(next) {
            next += 1;
            let (site, chance) = (&problem.sites[cell as usize], self.last_chance[cell as usize]);
            if problem.body.of(cell) >= chance || chance <= 1 {
                continue;
            }
            let mut reach = |from: Spot| {
                if from != wall && self.last_chance[from as usize] == 0 {
                    self.last_chance[from as usize] = chance - 1;
                    self.frontier.push(from);
                }
            };
            match freedom {
                Freedom::Anywhere => site.ways.iter().for_each(|way| reach(way.to)),
                _ => site.entries.into_iter().for_each(reach),
            }
        }
    }

    fn begin(&mut self, problem: &Problem<'_>) {
        self.arrivals.clear();
        self.first_offer.resize(problem.sites.len(), NO_OFFER);
        self.nodes.clear();
        self.nodes.push(Node {
            parent: 0,
            cell: problem.head,
            cost: 0.0,
            safe_from: problem.debt,
            direction: None,
        });
        // No path returns to the head, which keeps a snake of one cell from reversing.
        self.paths.begin(problem.lanes.spots(), problem.head);
    }

    #[inline]
    fn expand(
        &mut self,
        problem: &Problem<'_>,
        freedom: Freedom,
        (index, place): (usize, usize),
        (time, expected, deadline): (Time, Time, Time),
    ) {
        let (node, (bits, path)) = (self.nodes[index], self.paths.get(place));
        let around = Surroundings { body: problem.body, bits, path, time };
        // Debt that is paid by this time is no cut: the snake cannot eat sooner.
        let grace = if freedom.allows_debt() { time.max(expected - 1) } else { time };
        let ways = &problem.sites[node.cell as usize].ways;
        for (exit, way) in
            ways.iter().enumerate().take(if freedom == Freedom::Anywhere { 4 } else { 2 })
        {
            let chance = self.last_chance[way.to as usize];
            if (chance <= time) | (around.release(way.to) > time) {
                continue;
            }
            let mut safe_from = node.safe_from.max(time);
            let other = around.release(ways[exit ^ 1].to);
            let penalty = if exit < 2 {
                let gate = around.release(way.gate);
                safe_from = if other <= safe_from { safe_from.max(gate) } else { safe_from };
                if (other <= grace) & (gate > grace) {
                    problem.costs.cut(gate - grace)
                } else {
                    0.0
                }
            } else {
                safe_from = problem.body.latest() + time;
                problem.costs.off_lane()
            };
            let is_goal = chance == deadline;
            let must_pay = !matches!(freedom, Freedom::Anywhere | Freedom::Lanes);
            if must_pay && safe_from > if is_goal { time } else { grace } {
                continue;
            }
            let turns = node.direction.is_some_and(|direction| direction != way.direction);
            let cost =
                node.cost + penalty + problem.costs.entering(way, around, turns, other > time);
            let next = Node {
                parent: index as u32,
                cell: way.to,
                cost,
                safe_from,
                direction: Some(way.direction),
            };
            if is_goal {
                self.arrivals.push(Arrival {
                    last: next,
                    rank: cost + problem.costs.debt(safe_from - time),
                });
                continue;
            }
            let (first, kept) = (&mut self.first_offer[way.to as usize], problem.effort.paths);
            if *first == NO_OFFER {
                *first = self.offers.len() as u32;
                self.offers.push(next);
                self.offers.extend((1..kept).map(|_| Node { cost: f32::INFINITY, ..next }));
            } else {
                let rivals = self.offers[*first as usize..][..kept].iter_mut();
                let worst = rivals
                    .reduce(|worst, rival| if rival.cost > worst.cost { rival } else { worst });
                if let Some(worst) = worst.filter(|worst| cost < worst.cost) {
                    *worst = next;
                }
            }
        }
    }

    /// Turns the offers that are not far behind into the next layer.
    fn settle_layer(
        &mut self,
        problem: &Problem<'_>,
        first_parent: usize,
        (time, expected, deadline): (Time, Time, Time),
    ) {
        let promise = |offer: &Node| {
            let to_go = (deadline - self.last_chance[offer.cell as usize])
                .max(expected.saturating_sub(time + 1));
            offer.cost + problem.costs.step() * to_go as i32 as f32
        };
        let best = self.offers.iter().map(promise).fold(f32::MAX, |a, b| if b < a { b } else { a });
        let (mut limit, width) = (best + problem.effort.margin, problem.effort.width);
        if self.offers.len() > width {
            self.promises.clear();
            self.promises.extend(self.offers.iter().map(promise));
            limit = limit.min(*self.promises.select_nth_unstable_by(width - 1, f32::total_cmp).1);
        }
        let first_new = self.nodes.len();
        for offer in self.offers.drain(..) {
            self.first_offer[offer.cell as usize] = NO_OFFER;
            if promise(&offer) <= limit {
                self.nodes.push(offer);
            }
        }
        self.paths.extend(self.nodes[first_new..].iter().map(|node| {
            let [block, face] = problem.lanes.groups(node.cell);
            (node.parent as usize - first_parent, [node.cell, block, face])
        }));
    }
}
