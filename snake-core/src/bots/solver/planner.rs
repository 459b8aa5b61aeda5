//! Turns the state of a game into a search problem, once for each food.
//!
//! This file decides what to aim for, and whether the rules allow the snake to eat *in debt*, that
//! is, before its body lies on a Hamiltonian cycle again. [`PlanFinder`] then runs the searches.

use alloc::{sync::Arc, vec::Vec};

use super::cost::Costs;
use super::effort::{Effort, MAX_SEARCHED_CELLS};
use super::move_table::{CellMoves, MoveTableCache};
use super::plan::{Plan, PlanFinder};
use super::pursuit::{is_worth_a_search, pursue};
use super::search::Problem;
use super::tracked_body::TrackedBody;
use super::weights::Table;
use crate::bots::lanes::{Lanes, ReleaseTimes, Spot};
use crate::{Board, Growth, Twist, View};

/// A board that is narrower than this has a single row of blocks, and so only one cycle.
const TWO_BLOCKS: u16 = 4;

/// Such a corridor is searched only if it has at most this many cells.
const MAX_SEARCHED_CORRIDOR: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Planner {
    weights: Table,
    move_table: Arc<Vec<CellMoves>>,
}

/// Buffers that hold nothing from one plan to the next, so that several games can share them.
#[derive(Clone, Debug, Default)]
pub(super) struct PlannerScratch {
    body: ReleaseTimes,
    finder: PlanFinder,
}

impl Planner {
    /// Returns `None` if the board is too large to search, or offers nothing to search for.
    pub(super) fn new(
        lanes: &Lanes,
        orientation: usize,
        board: &Board,
        weights: Table,
        cache: &mut MoveTableCache,
    ) -> Option<Self> {
        let is_corridor = board.width().min(board.height()) < TWO_BLOCKS;
        let max_cells = if is_corridor { MAX_SEARCHED_CORRIDOR } else { MAX_SEARCHED_CELLS };
        if board.area() > max_cells {
            return None;
        }
        Some(Self { weights, move_table: cache.get(lanes, orientation, board) })
    }

    /// Plans a route to the bonus if that can be reached in time, and otherwise to a food.
    pub(super) fn plan(
        &self,
        scratch: &mut PlannerScratch,
        lanes: &Lanes,
        body: &TrackedBody,
        view: View<'_>,
    ) -> Option<Plan> {
        let allows_debt = rules_allow_debt(lanes, view);
        let debt = body.debt(view);
        if debt > 0 && !allows_debt {
            return None;
        }
        let food_moves = Twist::Chase.is_in(view.rules().config());
        if food_moves && !is_worth_a_search(lanes, view) {
            return None;
        }

        body.rebase_into(&mut scratch.body, lanes, view);
        let cells = lanes.cycle_length();
        let foods: Vec<Spot> = view.foods().iter().map(|food| lanes.cell(food.at)).collect();
        let forbidden = self.forbidden_neighbours(lanes, &scratch.body, view);
        let problem = Problem {
            lanes,
            move_table: &self.move_table,
            body: &scratch.body,
            head: lanes.cell(view.head()),
            debt,
            goals: &foods,
            forbidden: &forbidden,
            costs: Costs::new(&self.weights, scratch.body.latest(), cells),
            effort: Effort::new(cells, view.length()),
        };
        if let Some(plan) = plan_for_bonus(&mut scratch.finder, &problem, view) {
            return Some(plan);
        }
        if food_moves {
            return pursue(&mut scratch.finder, &problem, view);
        }
        scratch.finder.find(&problem, allows_debt)
    }

    /// Returns the free cells beside the head that the snake may not enter now. A snake of one cell
    /// has such a neighbour if the rules do not let it reverse.
    fn forbidden_neighbours(
        &self,
        lanes: &Lanes,
        body: &ReleaseTimes,
        view: View<'_>,
    ) -> Vec<Spot> {
        let head = lanes.cell(view.head());
        let neighbours = self.move_table[head as usize].moves.iter().map(|step| step.to);
        neighbours
            .filter(|&cell| body.of(cell) == 0 && lanes.move_to(view, cell).is_none())
            .collect()
    }
}

/// Plans a route to the bonus, if there is one that helps and the snake can reach it in time.
fn plan_for_bonus(
    finder: &mut PlanFinder,
    food_problem: &Problem<'_>,
    view: View<'_>,
) -> Option<Plan> {
    let bonus = view.bonus()?;
    // A bonus does not help a snake whose only goal is a length.
    let goal = &view.rules().config().goal;
    if goal.length.is_some() && goal.score.is_none() {
        return None;
    }

    // A food on the way would hold the tail, and so upset the timing of the route.
    let forbidden = [food_problem.forbidden, food_problem.goals].concat();
    let goals = [food_problem.lanes.cell(bonus.at)];
    let problem = Problem { goals: &goals, forbidden: &forbidden, ..*food_problem };
    let plan = finder.find(&problem, false)?;
    if plan.route.len() <= bonus.steps_left as usize { Some(plan) } else { None }
}

/// Tells whether the tail's moves are predictable enough to go into debt. That needs a single food,
/// which keeps still, grows the snake at once and is replaced at once.
fn rules_allow_debt(lanes: &Lanes, view: View<'_>) -> bool {
    let config = view.rules().config();
    let has_single_food = config.food.min == 1 && config.food.limit() == 1;
    let has_no_bonus = config.bonus.every == 0 && view.bonus().is_none();
    let grows_at_once = config.growth == Growth::Immediate && view.due_length() == view.length();
    let can_fill_the_lanes = config.max_length.is_none_or(|cap| cap >= lanes.cycle_length());
    has_single_food
        && !Twist::Chase.is_in(config)
        && has_no_bonus
        && grows_at_once
        && can_fill_the_lanes
        && !lanes.has_spare_corner()
}
