//! A batch of arenas that one call steps together. This file makes, copies and checks a batch, and
//! `job.rs` takes the step.

use alloc::vec::Vec;

use super::episode::ArenaEpisode;
use super::job::ArenaJob;
use super::states::ArenaStates;
use crate::arena::{Arena, ArenaRules};
use crate::bots::ArenaBotKind;
use crate::training::actions::Actions;
use crate::training::batch::check_size;
use crate::training::buffers::{Buffers, StateBuffers};
use crate::training::episode::Autoreset;
use crate::training::error::{TrainingError, check_length};
use crate::training::memory;
use crate::training::observe::{Layout, SeatObserver};
use crate::training::task::Task;

/// An arena takes at most this many bytes for each cell, with food and hazard on every one.
const BYTES_PER_CELL: usize = 64;
/// An arena and each of its bots take at most this many more.
const FIXED_BYTES: usize = 4096;

/// Arenas under one [`Task`] that step together. Each plays as an [`ArenaEnv`](super::ArenaEnv)
/// does, but records nothing.
///
/// ```
/// use snake_core::arena::ArenaRules;
/// use snake_core::training::{ArenaBatch, ArenaStates, Autoreset, Buffers, States, Task, Values};
///
/// const GAMES: usize = 8;
/// const AGENTS: usize = GAMES * 4;
/// const UP: u8 = 0;
///
/// let rules = ArenaRules::preset("battlesnake").unwrap();
/// let mut batch = ArenaBatch::new(&rules, &Task::default(), &[], Autoreset::NextStep, GAMES, 0)?;
/// let mut grids = vec![0; AGENTS * 11 * 11];
/// let mut ended = [false; GAMES];
/// while !ended[0] {
///     let agents = States {
///         observations: Values::Bytes(&mut grids),
///         masks: &mut [false; AGENTS * 4],
///         scores: &mut [0; AGENTS],
///     };
///     let buffers = Buffers {
///         states: ArenaStates { agents, alive: &mut [false; AGENTS], health: &mut [0; AGENTS] },
///         rewards: &mut [0.0; AGENTS],
///         terminated: &mut [false; AGENTS],
///         truncated: &mut [false; AGENTS],
///         last: None,
///     };
///     batch.job(&[UP; AGENTS], buffers, &mut ended)?.run();
/// }
/// assert!(batch.episodes()[0].arena().is_over());
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ArenaBatch {
    /// There is always at least one game.
    episodes: Vec<ArenaEpisode>,
    autoreset: Autoreset,
}

impl ArenaBatch {
    /// Makes a batch in which game `i` begins with `seed + i`, and these bots have the last seats.
    ///
    /// # Errors
    ///
    /// The errors are those of [`ArenaEnv::new`](super::ArenaEnv::new) and of
    /// [`Batch::new`](crate::training::Batch::new). The cells count once for each seat.
    pub fn new(
        rules: &ArenaRules,
        task: &Task,
        bots: &[ArenaBotKind],
        autoreset: Autoreset,
        games: usize,
        seed: u64,
    ) -> Result<Self, TrainingError> {
        let first = ArenaEpisode::new(rules, task, bots, seed)?;
        check_size(games, first.settings.layout.cells() * rules.snakes())?;
        let episodes = memory::make_list(games, memory_bound(&first), |index| {
            let mut episode = first.clone();
            episode.reset(Some(seed.wrapping_add(index as u64)));
            episode
        })?;
        Ok(Self { episodes, autoreset })
    }

    /// Begins a new episode in every game. Game `i` gets `seed + i`.
    pub fn reset(&mut self, seed: u64) {
        for (index, episode) in self.episodes.iter_mut().enumerate() {
            episode.reset(Some(seed.wrapping_add(index as u64)));
        }
    }

    /// Copies the batch as `clone` does, but without aborting if memory runs out.
    ///
    /// # Errors
    ///
    /// The program is [out of memory](TrainingError::is_out_of_memory).
    pub fn try_clone(&self) -> Result<Self, TrainingError> {
        Ok(Self { episodes: self.copy_each(ArenaEpisode::clone)?, autoreset: self.autoreset })
    }

    /// Copies each game.
    ///
    /// # Errors
    ///
    /// The program is [out of memory](TrainingError::is_out_of_memory).
    pub fn copy_games(&self) -> Result<Vec<Arena>, TrainingError> {
        self.copy_each(|episode| episode.arena.clone())
    }

    fn copy_each<T>(&self, copy: impl Fn(&ArenaEpisode) -> T) -> Result<Vec<T>, TrainingError> {
        let bytes_each = memory_bound(&self.episodes[0]);
        memory::make_list(self.episodes.len(), bytes_each, |index| copy(&self.episodes[index]))
    }

    /// Returns the episode of each game.
    pub fn episodes(&self) -> &[ArenaEpisode] {
        &self.episodes
    }

    /// Returns the episodes, so that you can reset one. Do not replace one with an episode of another
    /// batch.
    pub fn episodes_mut(&mut self) -> &mut [ArenaEpisode] {
        &mut self.episodes
    }

    /// Returns the shape and type of one agent's observation.
    pub fn layout(&self) -> &Layout {
        &self.episodes[0].settings.layout
    }

    /// Tells how the actions are numbered.
    pub fn actions(&self) -> Actions {
        self.episodes[0].settings.actions
    }

    /// Returns the number of agents in each game.
    pub fn agents(&self) -> usize {
        self.episodes[0].agents()
    }

    /// Writes the present state of every game. Only an agent that is alive gets an observation.
    ///
    /// # Errors
    ///
    /// A buffer has the wrong type or length.
    pub fn observe(&self, mut states: ArenaStates<'_>) -> Result<(), TrainingError> {
        let sizes = self.episodes[0].settings.sizes();
        states.check(sizes, self.episodes.len() * self.agents())?;
        let mut observer = SeatObserver::default();
        for episode in &self.episodes {
            let part = states.split_off(sizes, episode.agents());
            part.write(episode, episode.playing, &mut observer);
        }
        Ok(())
    }

    /// Checks a step, which the job then takes. There is an action for each agent of each game, and
    /// that of an agent which is not alive is ignored. `ended` gets a flag for each game, which tells
    /// that its last agent has finished.
    ///
    /// # Errors
    ///
    /// A living agent's number is not an action, there are too many or too few, or a buffer has the
    /// wrong type or length.
    pub fn job<'a, A: Copy + Into<i64>>(
        &'a mut self,
        actions: &'a [A],
        buffers: Buffers<'a, ArenaStates<'a>>,
        ended: &'a mut [bool],
    ) -> Result<ArenaJob<'a, A>, TrainingError> {
        let games = self.episodes.len();
        check_length("actions", actions.len(), games * self.agents())?;
        check_length("ended", ended.len(), games)?;
        if !self.actions().are_all_valid(actions) {
            self.check_actions_of_the_living(actions)?;
        }
        buffers.check(self.episodes[0].settings.sizes(), actions.len())?;
        let autoreset = self.autoreset;
        Ok(ArenaJob { episodes: &mut self.episodes, actions, buffers, ended, autoreset })
    }

    fn check_actions_of_the_living<A: Copy + Into<i64>>(
        &self,
        actions: &[A],
    ) -> Result<(), TrainingError> {
        let games = self.episodes.iter().zip(actions.chunks(self.agents()));
        for (game, (episode, actions)) in games.enumerate() {
            for (seat, &action) in actions.iter().enumerate() {
                if episode.is_playing(seat) {
                    let checked = self.actions().check(action.into());
                    checked.map_err(|error| error.in_seat(seat).in_game(game))?;
                }
            }
        }
        Ok(())
    }
}

/// Bounds the bytes that a copy of an episode allocates.
fn memory_bound(episode: &ArenaEpisode) -> usize {
    let bytes_each = FIXED_BYTES + BYTES_PER_CELL * episode.arena.board().area();
    bytes_each * (1 + episode.settings.bot_kinds.len())
}
