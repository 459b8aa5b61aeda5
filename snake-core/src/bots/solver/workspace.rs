//! Lets the solvers of many games share most of their memory.
//!
//! A solver's own state is small: where its body lies on the lanes, and the route that it follows.
//! The rest is what it knows of the board, and buffers for its searches. It borrows those from a
//! [`Workspace`] for one move at a time, and makes the same moves as it would alone.

use alloc::boxed::Box;
use core::mem::swap;

use super::Solver;
use super::effort::MOST_CELLS;
use super::planner::PlannerScratch;
use super::survey::{Survey, spoils_cycles};
use crate::bots::greedy::GreedyScratch;
use crate::{Rules, View};

// These bounds on memory are in bytes, and err on the high side.

/// A solver's route, tour and times of release take this much for each cell.
const SOLVER_PER_CELL: usize = 32;
/// A survey of a board with portals has no lanes, only a weaver.
const OWN_SURVEY_PER_CELL: usize = 128;
/// The nodes and paths of a search are limited, whatever the board.
const SEARCH: usize = 8 << 20;
/// A workspace has the lanes in every orientation, and the buffers that cover the board.
const WORKSPACE_PER_CELL: usize = 256;
/// Where the planner is used, it also has the sites in every orientation.
const SITES_PER_CELL: usize = 1536;

/// Holds what the solvers of games under one set of rules can share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Workspace {
    /// This is the survey of the board of the rules.
    survey: Option<Box<Survey>>,
    planner: Box<PlannerScratch>,
    greedy: GreedyScratch,
}

impl Workspace {
    /// Bounds the bytes that a workspace takes under these rules.
    pub(crate) fn memory_bound(rules: &Rules) -> usize {
        let cells = rules.board().area();
        let sites = if cells <= MOST_CELLS { SITES_PER_CELL * cells } else { 0 };
        SEARCH + WORKSPACE_PER_CELL * cells + sites
    }
}

/// Portals that the seed places give a game a board of its own, and so a survey of its own.
fn has_own_board(rules: &Rules) -> bool {
    rules.config().portals > 0
}

impl Solver {
    /// Bounds the bytes that a solver keeps for a game under these rules, beside the workspace.
    pub(crate) fn memory_bound(rules: &Rules) -> usize {
        let survey_per_cell = if has_own_board(rules) { OWN_SURVEY_PER_CELL } else { 0 };
        let empty = size_of::<Self>() + size_of::<Survey>() + size_of::<PlannerScratch>();
        empty + (SOLVER_PER_CELL + survey_per_cell) * rules.board().area()
    }

    /// Does `work` on the game in `view` with the memory of `workspace`. That may be another
    /// workspace at each move, but all its games must have the same rules.
    pub(crate) fn in_workspace<T>(
        &mut self,
        workspace: &mut Workspace,
        view: View<'_>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let shares_survey = !has_own_board(view.rules()) && !spoils_cycles(view);
        self.swap_scratch(workspace);
        if shares_survey {
            self.borrow_survey(workspace, view);
        }
        let result = work(self);
        if shares_survey {
            self.return_survey(workspace);
        }
        self.swap_scratch(workspace);
        result
    }

    fn swap_scratch(&mut self, workspace: &mut Workspace) {
        swap(&mut self.driver.scratch, &mut workspace.planner);
        swap(&mut self.greedy.scratch, &mut workspace.greedy);
    }

    fn borrow_survey(&mut self, workspace: &mut Workspace, view: View<'_>) {
        let board = view.board();
        let mut survey = workspace.survey.take().unwrap_or_else(|| Box::new(Survey::new(board)));
        if let Some(orientation) = self.orientation {
            survey.atlas.lay_up_to(orientation);
        }
        survey.resume(board, self.weaver_luck.take());
        self.survey = Some(survey);
    }

    fn return_survey(&mut self, workspace: &mut Workspace) {
        workspace.survey = self.survey.take();
        self.weaver_luck = workspace.survey.as_ref().and_then(|survey| survey.luck());
    }
}
