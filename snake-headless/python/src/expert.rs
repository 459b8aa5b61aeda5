//! Asks the expert about every game of a batch.
//!
//! That can take minutes and gigabytes, so the work is done in short rounds. Between two rounds,
//! Python handles its signals, and the memory for the next round is checked. The expert remembers
//! its advice, so a call that was cut short loses nothing.

use std::iter::Zip;
use std::slice::IterMut;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use snake_core::training::{Env, ExpertWorkspace};

use crate::arguments::training_error;
use crate::threads::Threads;

/// A thread begins no new game once a round has lasted this long.
const ROUND: Duration = Duration::from_millis(100);

/// Holds the games that one thread has still to ask about, each with the place for its action.
struct Queue<'a> {
    games: Zip<IterMut<'a, Env>, IterMut<'a, i64>>,
    workspace: &'a mut ExpertWorkspace,
}

impl Queue<'_> {
    /// Asks about at least one game, and at most `quota`.
    fn work(&mut self, quota: usize, deadline: Instant) {
        for (env, action) in self.games.by_ref().take(quota) {
            *action = env.expert_action_in(self.workspace).into();
            if Instant::now() >= deadline {
                break;
            }
        }
    }
}

/// Writes the expert's action for each game. `workspaces` gets one entry for each thread at work.
pub fn write_actions(
    py: Python<'_>,
    envs: &mut [Env],
    actions: &mut [i64],
    threads: &Threads,
    workspaces: &mut Vec<ExpertWorkspace>,
) -> PyResult<()> {
    let rules = envs[0].game().rules().clone();
    let games_per_thread = threads.games_per_thread(envs.len());
    workspaces.resize_with(envs.len().div_ceil(games_per_thread), ExpertWorkspace::default);
    let shares = envs.chunks_mut(games_per_thread).zip(actions.chunks_mut(games_per_thread));
    let mut queues = Vec::new();
    for ((envs, actions), workspace) in shares.zip(workspaces) {
        queues.push(Queue { games: envs.iter_mut().zip(actions), workspace });
    }

    while !queues.is_empty() {
        let games = games_per_thread * queues.len();
        let checked =
            ExpertWorkspace::check_memory(&rules, games, queues.len()).map_err(training_error)?;
        let quota = checked / queues.len();
        let deadline = Instant::now() + ROUND;
        py.detach(|| threads.run(queues.iter_mut(), |queue| queue.work(quota, deadline)));
        py.check_signals()?;
        queues.retain(|queue| queue.games.len() > 0);
    }
    Ok(())
}
