//! A beam search for cheap paths to the food, over cells and times, with the tail moving.
//!
//! The search grows all its paths by one move at a time. The paths of one length form a *layer*.
//! Of the candidates for the next layer it keeps only the cheapest few for each cell, and of those
//! only the most promising overall: that is the beam. Paths that could no longer reach a goal by
//! the deadline are never made.
//!
//! The search sees each path's own cells only approximately (see [`PathView`]). So it merely
//! proposes paths, and the caller replays them exactly before it trusts them.

mod candidates;
mod deadlines;
mod path_sets;
mod problem;

use alloc::vec::Vec;

pub(super) use problem::{Mode, Problem};

use super::cost::PathView;
use super::move_table::{ALL_MOVES, LANE_MOVES};
use crate::bots::lanes::{Spot, Time};
use candidates::{Candidates, Node};
use deadlines::Deadlines;
use path_sets::PathSets;

/// A patient search is guided toward the goals from this many times the expected distance.
const PATIENT_RANGE: Time = 4;

/// A patient search then postpones its deadline by this much, which is as good as having none.
const PATIENT_EXTENSION: Time = 1 << 24;

/// Copying a path's set of this many words takes about as long as the rest of the work on a node.
const WORDS_PER_NODE: usize = 128;

/// A path that reaches a goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    last: Node,
    /// The arrivals are sorted by this cost, which includes the debt at the meal.
    cost_with_debt: f32,
}

impl Arrival {
    /// Returns the cost of the path's moves.
    pub(super) fn cost(&self) -> f32 {
        self.last.cost
    }
}

/// Where a layer stands in time.
#[derive(Clone, Copy)]
struct Timing {
    /// The paths of the layer have made this many moves.
    time: Time,
    /// A path is expected to take about this many moves in all.
    expected: Time,
    /// No path may take more moves than this.
    deadline: Time,
}

/// The buffers of the search, which are kept to save allocations.
#[derive(Clone, Debug, Default)]
pub(super) struct BeamSearch {
    /// These are the nodes of all layers so far, in order. The first is the head.
    nodes: Vec<Node>,
    deadlines: Deadlines,
    candidates: Candidates,
    path_sets: PathSets,
    arrivals: Vec<Arrival>,
}

impl BeamSearch {
    /// Finds paths that take about `expected` moves. It may make `budget` nodes, and returns how
    /// much of that budget is left.
    pub(super) fn run(
        &mut self,
        problem: &Problem<'_>,
        mode: Mode,
        expected: Time,
        mut budget: usize,
    ) -> usize {
        let effort = &problem.effort;
        let slack = if mode == Mode::Anywhere { effort.slack_off_lanes } else { effort.slack };
        let deadline = self.set_deadlines(problem, mode, expected, slack);
        self.begin(problem);

        let mut layer = 0..1;
        let mut last_time = deadline;
        for time in 0.. {
            // Once some path has arrived, the others get only `slack` more moves.
            if !self.arrivals.is_empty() {
                last_time = last_time.min(time.max(expected) + slack);
            }
            if time >= last_time || layer.is_empty() || budget == 0 {
                break;
            }
            let timing = Timing { time, expected, deadline };
            for index in layer.clone() {
                self.expand(problem, mode, index, index - layer.start, timing);
            }
            self.add_layer(problem, layer.start, timing);
            layer = layer.end..self.nodes.len();

            let work = layer.len() * (WORDS_PER_NODE + self.path_sets.words()) / WORDS_PER_NODE;
            budget = budget.saturating_sub(work);
        }
        self.arrivals.sort_by(|a, b| a.cost_with_debt.total_cmp(&b.cost_with_debt));
        budget
    }

    /// Returns the paths that the last search found, cheapest first.
    pub(super) fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
    }

    /// Replaces `route` with the cells that a path enters, in order.
    pub(super) fn write_route(&self, arrival: &Arrival, route: &mut Vec<Spot>) {
        route.clear();
        let mut node = &arrival.last;
        while !node.is_root() {
            route.push(node.cell);
            node = &self.nodes[node.parent as usize];
        }
        route.reverse();
    }

    /// Works out the deadline of every cell, and returns that of the goals.
    fn set_deadlines(
        &mut self,
        problem: &Problem<'_>,
        mode: Mode,
        expected: Time,
        slack: Time,
    ) -> Time {
        let range = if mode == Mode::Patient { PATIENT_RANGE * expected } else { expected };
        let mut deadline = range + slack;
        self.deadlines.work_back_from_goals(problem, mode, deadline);
        if mode == Mode::Patient {
            deadline += PATIENT_EXTENSION;
            self.deadlines.postpone_all(PATIENT_EXTENSION);
        }
        for &cell in problem.forbidden {
            self.deadlines.forbid(cell);
        }
        deadline
    }

    /// Makes the first layer, whose one path has not left the head's cell.
    fn begin(&mut self, problem: &Problem<'_>) {
        self.arrivals.clear();
        self.candidates.prepare(problem.move_table.len());
        self.nodes.clear();
        self.nodes.push(Node::root(problem.head, problem.debt));
        // No path may return to the head's cell, which keeps a snake of one cell from reversing.
        self.path_sets.begin(problem.lanes.spot_count(), problem.head);
    }

    /// Tries each move from the node at `index`, which has the place `place` in its layer.
    ///
    /// This is the solver's innermost loop. It uses `|` and `&` on conditions that are hard to
    /// predict, because `||` and `&&` would each add a branch.
    #[inline]
    fn expand(
        &mut self,
        problem: &Problem<'_>,
        mode: Mode,
        index: usize,
        place: usize,
        timing: Timing,
    ) {
        let Timing { time, expected, deadline } = timing;
        let node = self.nodes[index];
        let path = self.path_sets.view(place, problem.body, time);
        // A debt that is paid by this time does no harm, because the snake cannot eat any sooner.
        let grace = if mode.allows_debt() { time.max(expected - 1) } else { time };
        let moves = &problem.move_table[node.cell as usize].moves;
        let move_count = if mode == Mode::Anywhere { ALL_MOVES } else { LANE_MOVES };

        for (slot, step) in moves.iter().enumerate().take(move_count) {
            let cell_deadline = self.deadlines.of(step.to);
            if (cell_deadline <= time) | (path.release(step.to) > time) {
                continue;
            }
            // The moves are stored in pairs, so flipping the lowest bit gives the other of a pair.
            let other_release = path.release(moves[slot ^ 1].to);
            let safe_from = node.safe_from.max(time);
            let risk = if slot < LANE_MOVES {
                Risk::on_lane(problem, path.release(step.gate), other_release, safe_from, grace)
            } else {
                Risk::off_lane(problem, path)
            };

            // Only a goal has the search's own deadline.
            let is_goal = cell_deadline == deadline;
            let pay_by = if is_goal { time } else { grace };
            if !mode.may_eat_in_debt() && risk.safe_from > pay_by {
                continue;
            }

            let is_turn = node.direction.is_some_and(|direction| direction != step.direction);
            let is_forced = other_release > time;
            let move_cost = problem.costs.of_move(step, path, is_turn, is_forced);
            let next = Node {
                parent: index as u32,
                cell: step.to,
                cost: node.cost + risk.penalty + move_cost,
                safe_from: risk.safe_from,
                direction: Some(step.direction),
            };
            if is_goal {
                let cost_with_debt = next.cost + problem.costs.debt(next.safe_from - time);
                self.arrivals.push(Arrival { last: next, cost_with_debt });
            } else {
                self.candidates.offer(next, problem.effort.paths_per_cell);
            }
        }
    }

    /// Makes the next layer from the most promising candidates. The nodes of the current layer
    /// begin at `first_parent`.
    fn add_layer(&mut self, problem: &Problem<'_>, first_parent: usize, timing: Timing) {
        let expected_moves_left = timing.expected.saturating_sub(timing.time + 1);
        let estimate_total_cost = |node: &Node| {
            let moves_to_goal = timing.deadline - self.deadlines.of(node.cell);
            node.cost + problem.costs.of_plain_moves(moves_to_goal.max(expected_moves_left))
        };
        let first_new = self.nodes.len();
        self.candidates.take_best(&problem.effort, estimate_total_cost, &mut self.nodes);

        let new_paths = self.nodes[first_new..].iter().map(|node| {
            let parent_place = node.parent as usize - first_parent;
            (parent_place, problem.lanes.spots_of(node.cell))
        });
        self.path_sets.advance(new_paths);
    }
}

/// What one move does to the safety of a path.
struct Risk {
    /// After the move, the body lies on a Hamiltonian cycle from this time on.
    safe_from: Time,
    /// This is added to the cost of the path.
    penalty: f32,
}

impl Risk {
    /// Applies the lane test to a move along a lane, given when its gate and the other exit are
    /// released. The test fails while the other exit is free and the gate is not.
    #[inline(always)]
    fn on_lane(
        problem: &Problem<'_>,
        gate_release: Time,
        other_release: Time,
        safe_from: Time,
        grace: Time,
    ) -> Self {
        let has_choice = other_release <= safe_from;
        let safe_from = if has_choice { safe_from.max(gate_release) } else { safe_from };
        // A move that still fails the test at the meal has cut the free cells in two.
        let is_cut = (other_release <= grace) & (gate_release > grace);
        let penalty = if is_cut { problem.costs.cut(gate_release - grace) } else { 0.0 };
        Self { safe_from, penalty }
    }

    /// Rates a move against the lanes, which is a fault until the tail has made that move too.
    #[inline(always)]
    fn off_lane(problem: &Problem<'_>, path: PathView<'_>) -> Self {
        Self { safe_from: path.head_release(), penalty: problem.costs.off_lane() }
    }
}
