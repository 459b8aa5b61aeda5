//! Lets the solvers of many games share most of their memory.
//!
//! A solver's own state is small: where its body lies on the lanes, and the route that it follows.
//! The rest is what it knows of the board, and buffers for its searches. It borrows those from a
//! [`Workspace`] for one move at a time, and makes the same moves as it would alone.

use alloc::boxed::Box;
use core::mem::swap;

use super::Solver;
use super::analysis::{BoardAnalysis, MAX_CELLS_FOR_CIRCUIT, has_obstacles, needs_no_analysis};
use super::effort::MAX_SEARCHED_CELLS;
use super::planner::PlannerScratch;
use crate::bots::greedy::GreedyScratch;
use crate::{Rules, View};

// These bounds on memory are in bytes, and err on the high side.

/// A solver's route, tour and release times take this much for each cell.
const SOLVER_BYTES_PER_CELL: usize = 32;
/// The analysis of a board with portals takes this much. It has a cycle finder, but no lanes.
const OWN_ANALYSIS_BYTES_PER_CELL: usize = 128;
/// A circuit, with its graph of the board, takes this much.
const CIRCUIT_BYTES_PER_CELL: usize = 96;
/// The nodes and paths of a beam search take this much, whatever the board.
const SEARCH_BYTES: usize = 8 << 20;
/// The lanes in every orientation, and the buffers that cover the board, take this much.
const WORKSPACE_BYTES_PER_CELL: usize = 256;
/// The move tables of every orientation take this much, on a board that is searched.
const MOVE_TABLE_BYTES_PER_CELL: usize = 1536;

/// Holds what the solvers of games under one set of rules can share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Workspace {
    /// This is the analysis of the board of the rules.
    analysis: Option<Box<BoardAnalysis>>,
    planner: Box<PlannerScratch>,
    greedy: GreedyScratch,
}

impl Workspace {
    /// Returns an upper bound on the bytes that a workspace takes under these rules.
    pub(crate) fn memory_bound(rules: &Rules) -> usize {
        let cells = rules.board().area();
        let mut per_cell = WORKSPACE_BYTES_PER_CELL;
        if cells <= MAX_SEARCHED_CELLS {
            per_cell += MOVE_TABLE_BYTES_PER_CELL;
        }
        SEARCH_BYTES + per_cell * cells
    }
}

/// Tells whether the seed places portals, so that each game needs an analysis of its own.
fn has_own_board(rules: &Rules) -> bool {
    rules.config().portals > 0
}

impl Solver {
    /// Returns an upper bound on the bytes that a solver keeps for one game under these rules, not
    /// counting the workspace.
    pub(crate) fn memory_bound(rules: &Rules) -> usize {
        let mut per_cell = SOLVER_BYTES_PER_CELL;
        if has_own_board(rules) {
            per_cell += OWN_ANALYSIS_BYTES_PER_CELL;
        }
        if has_obstacles(rules.config()) && rules.board().area() <= MAX_CELLS_FOR_CIRCUIT {
            per_cell += CIRCUIT_BYTES_PER_CELL;
        }
        let fixed = size_of::<Self>() + size_of::<BoardAnalysis>() + size_of::<PlannerScratch>();
        fixed + per_cell * rules.board().area()
    }

    /// Does `work` on the game in `view` with the memory of `workspace`.
    ///
    /// A solver may use a different workspace at each move, but all games that use one workspace
    /// must have the same rules.
    pub(crate) fn in_workspace<T>(
        &mut self,
        workspace: &mut Workspace,
        view: View<'_>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let shares_analysis = !has_own_board(view.rules()) && !needs_no_analysis(view);
        self.swap_scratch(workspace);
        if shares_analysis {
            self.borrow_analysis(workspace, view);
        }
        let result = work(self);
        if shares_analysis {
            self.return_analysis(workspace);
        }
        self.swap_scratch(workspace);
        result
    }

    fn swap_scratch(&mut self, workspace: &mut Workspace) {
        swap(&mut self.driver.scratch, &mut workspace.planner);
        swap(&mut self.greedy.scratch, &mut workspace.greedy);
    }

    fn borrow_analysis(&mut self, workspace: &mut Workspace, view: View<'_>) {
        let board = view.board();
        let shared = workspace.analysis.take();
        let mut analysis = shared.unwrap_or_else(|| Box::new(BoardAnalysis::new(board)));
        // The solver may have chosen its orientation in another workspace.
        if let Some(orientation) = self.orientation {
            analysis.orientations.build_up_to(orientation);
        }
        analysis.restore_finder_rng(board, self.saved_finder_rng.take());
        self.analysis = Some(analysis);
    }

    fn return_analysis(&mut self, workspace: &mut Workspace) {
        self.saved_finder_rng = self.analysis.as_deref().and_then(BoardAnalysis::save_finder_rng);
        workspace.analysis = self.analysis.take();
    }
}
