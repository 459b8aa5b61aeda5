//! The expert, which tells an agent what the built-in solver would do.
//!
//! A bot is asked once for each step, and its move is played. The expert may be asked twice, or
//! not at all, and the agent may take another action.

use alloc::boxed::Box;

use super::actions::Actions;
use super::error::TrainingError;
use super::memory;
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
    game_without_reversal: Option<Game>,
}

impl ExpertWorkspace {
    /// Checks that there is memory to ask the expert about `games` games under these rules, in that
    /// many `workspaces`. It returns how many of the games it has checked for, which is at least
    /// one. Call it again before you ask about more.
    ///
    /// ```
    /// use snake_core::Rules;
    /// use snake_core::training::ExpertWorkspace;
    ///
    /// assert_eq!(ExpertWorkspace::check_memory(&Rules::default(), 8, 1), Ok(8));
    /// ```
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

/// A move that the expert has recommended.
#[derive(Clone, Copy, Debug)]
struct Advice {
    /// The advice holds for the game after this many steps.
    steps: u64,
    direction: Direction,
}

/// The expert of one game.
#[derive(Clone, Debug, Default)]
pub(super) struct Expert {
    solver: Solver,
    /// The last advice of the episode is kept, so that a second question gets the same answer.
    advice: Option<Advice>,
    /// This workspace is made only if the caller brings none.
    own_workspace: Option<Box<ExpertWorkspace>>,
}

impl Expert {
    /// Prepares for a new episode.
    pub(super) fn reset(&mut self) {
        self.advice = None;
    }

    /// Returns the solver's move, and works it out in the expert's own workspace.
    pub(super) fn choose(&mut self, game: &Game, actions: Actions) -> Direction {
        let mut workspace = self.own_workspace.take().unwrap_or_default();
        let direction = self.choose_in(&mut workspace, game, actions);
        self.own_workspace = Some(workspace);
        direction
    }

    /// Returns the solver's move, and works it out in the given workspace.
    pub(super) fn choose_in(
        &mut self,
        workspace: &mut ExpertWorkspace,
        game: &Game,
        actions: Actions,
    ) -> Direction {
        if let Some(advice) = self.advice
            && advice.steps == game.steps()
        {
            return advice.direction;
        }
        if workspace.rules.as_ref() != Some(game.rules()) {
            *workspace = ExpertWorkspace::default();
            workspace.rules = Some(game.rules().clone());
        }
        let view = match actions {
            Actions::Absolute => game.view(),
            Actions::Relative => {
                let copy = workspace
                    .game_without_reversal
                    .get_or_insert_with(|| game.fork_without_reversal());
                copy.copy_with_heading(game).view()
            }
        };
        let is_new_episode = self.advice.is_none();
        let direction = self.solver.in_workspace(&mut workspace.solver, view, |solver| {
            if is_new_episode {
                solver.start(view, game.bot_seed());
            }
            solver.choose(view)
        });
        self.advice = Some(Advice { steps: game.steps(), direction });
        direction
    }
}
