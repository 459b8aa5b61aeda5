//! The solver as an adviser, which may be asked twice, or not at all, or be overruled.

use alloc::boxed::Box;

use super::{Actions, TrainingError, memory};
use crate::bots::{Bot, Solver, Workspace};
use crate::{Direction, Game, Rules};

/// Holds the memory that the experts of many games can share: what they know of the board, and the
/// buffers of their searches. No advice depends on which workspace is used.
///
/// Keep one for each thread and set of rules, since it starts afresh whenever the rules change.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Autoreset, Batch, ExpertWorkspace, Task};
///
/// let mut batch = Batch::new(&Rules::default(), &Task::default(), Autoreset::NextStep, 8, 0)?;
/// let mut workspace = ExpertWorkspace::default();
/// for env in batch.envs_mut() {
///     let action = env.expert_action_in(&mut workspace);
///     assert!(!env.step(action.into())?.terminated);
/// }
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ExpertWorkspace {
    /// The other fields are for these rules.
    rules: Option<Rules>,
    solver: Workspace,
    /// Relative actions cannot turn back, so the solver is shown a game that does not either.
    stand_in: Option<Game>,
}

impl ExpertWorkspace {
    /// Checks that there is memory to ask the expert about `games` games under these rules, in that
    /// many `workspaces`. It returns how many of the games it has checked for, which is at least
    /// one. Call it again before you ask about more.
    ///
    /// # Errors
    ///
    /// The program is [out of memory](TrainingError::is_out_of_memory).
    pub fn check_memory(
        rules: &Rules,
        games: usize,
        workspaces: usize,
    ) -> Result<usize, TrainingError> {
        let per_game = Solver::memory_bound(rules);
        let checked = games.min(memory::items_per_check(per_game)).max(workspaces).max(1);
        let shared = workspaces.saturating_mul(Workspace::memory_bound(rules));
        memory::check(checked.saturating_mul(per_game).saturating_add(shared))?;
        Ok(checked)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Expert {
    solver: Solver,
    /// The last advice of this episode, and the step at which it was given.
    advice: Option<(u64, Direction)>,
    /// This workspace is made only if the caller brings none.
    own_workspace: Option<Box<ExpertWorkspace>>,
}

impl Expert {
    pub(super) fn forget(&mut self) {
        self.advice = None;
    }

    pub(super) fn choose(&mut self, game: &Game, actions: Actions) -> Direction {
        let mut workspace = self.own_workspace.take().unwrap_or_default();
        let direction = self.choose_in(&mut workspace, game, actions);
        self.own_workspace = Some(workspace);
        direction
    }

    pub(super) fn choose_in(
        &mut self,
        workspace: &mut ExpertWorkspace,
        game: &Game,
        actions: Actions,
    ) -> Direction {
        if let Some((steps, direction)) = self.advice
            && steps == game.steps()
        {
            return direction;
        }
        if workspace.rules.as_ref() != Some(game.rules()) {
            *workspace = ExpertWorkspace::default();
            workspace.rules = Some(game.rules().clone());
        }
        let view = match actions {
            Actions::Absolute => game.view(),
            Actions::Relative => {
                let stand_in =
                    workspace.stand_in.get_or_insert_with(|| game.fork_without_reversal());
                stand_in.copy_with_heading(game).view()
            }
        };
        let is_new_episode = self.advice.is_none();
        let direction = self.solver.in_workspace(&mut workspace.solver, view, |solver| {
            if is_new_episode {
                solver.start(view, game.bot_seed());
            }
            solver.choose(view)
        });
        self.advice = Some((game.steps(), direction));
        direction
    }
}
