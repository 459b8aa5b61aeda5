//! Asks an expert about every game of a batch.
//!
//! That can take minutes and gigabytes, so the work is done in short rounds. Between two rounds,
//! Python handles its signals, and the memory for the next round is checked. Asking changes no game,
//! so a call that was cut short loses nothing.

use std::iter::Zip;
use std::slice::{ChunksMut, IterMut};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::threads::Threads;

/// A thread begins no new game once a round has lasted this long.
const ROUND: Duration = Duration::from_millis(100);

/// Holds the games that one thread has still to ask about, each with the places for its actions.
struct Queue<'a, G, W> {
    games: Zip<IterMut<'a, G>, ChunksMut<'a, i64>>,
    workspace: &'a mut W,
}

/// Calls `ask` with each game, its thread's workspace, and its equal part of the `actions`.
///
/// There is a workspace for each thread that is [at work](Threads::at_work). Before each round,
/// `quota` is told how many of those are left, and says how many games each may take.
pub fn ask_in_rounds<G: Send, W: Send>(
    py: Python<'_>,
    threads: &Threads,
    games: &mut [G],
    actions: &mut [i64],
    workspaces: &mut [W],
    quota: impl Fn(usize) -> PyResult<usize>,
    ask: impl Fn(&mut G, &mut W, &mut [i64]) + Sync,
) -> PyResult<()> {
    let games_per_thread = threads.games_per_thread(games.len());
    let actions_per_game = actions.len() / games.len();
    let action_shares = actions.chunks_mut(games_per_thread * actions_per_game);
    let shares = games.chunks_mut(games_per_thread).zip(action_shares);
    let mut queues = Vec::new();
    for ((games, actions), workspace) in shares.zip(workspaces) {
        let games = games.iter_mut().zip(actions.chunks_mut(actions_per_game));
        queues.push(Queue { games, workspace });
    }

    while !queues.is_empty() {
        let quota = quota(queues.len())?;
        let deadline = Instant::now() + ROUND;
        let work = |queue: &mut Queue<'_, G, W>| {
            for (game, actions) in queue.games.by_ref().take(quota) {
                ask(game, queue.workspace, actions);
                if Instant::now() >= deadline {
                    break;
                }
            }
        };
        py.detach(|| threads.run(queues.iter_mut(), work));
        py.check_signals()?;
        queues.retain(|queue| queue.games.len() > 0);
    }
    Ok(())
}
