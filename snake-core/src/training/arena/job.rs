//! Takes the step of a batch of arenas, in parts that threads can share.

use alloc::sync::Arc;

use super::episode::{ArenaEpisode, Inputs};
use super::states::ArenaStates;
use crate::training::buffers::{Buffers, StateBuffers};
use crate::training::episode::Autoreset;
use crate::training::observe::SeatObserver;

/// A step of some games of an [`ArenaBatch`](super::ArenaBatch), which has an example. However it is
/// split, the results are the same.
#[derive(Debug)]
#[must_use = "a job does nothing until it is run"]
pub struct ArenaJob<'a, A> {
    pub(super) episodes: &'a mut [ArenaEpisode],
    pub(super) actions: &'a [A],
    pub(super) buffers: Buffers<'a, ArenaStates<'a>>,
    pub(super) ended: &'a mut [bool],
    pub(super) autoreset: Autoreset,
}

impl<A: Copy + Into<i64>> ArenaJob<'_, A> {
    /// Splits the job into jobs of this many games. The last may have fewer, and 0 counts as 1.
    pub fn split(mut self, games: usize) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || self.split_off(games.max(1)))
    }

    /// Takes up to this many games from the front, or returns `None` if no game is left.
    fn split_off(&mut self, games: usize) -> Option<Self> {
        let games = games.min(self.episodes.len());
        let first = self.episodes.first()?;
        let agents = games * first.agents();
        Some(Self {
            buffers: self.buffers.split_off(first.settings.sizes(), agents),
            episodes: self.episodes.split_off_mut(..games)?,
            actions: self.actions.split_off(..agents)?,
            ended: self.ended.split_off_mut(..games)?,
            autoreset: self.autoreset,
        })
    }

    /// Takes the step.
    pub fn run(self) {
        let Self { episodes, actions, buffers, ended, autoreset } = self;
        let Buffers { mut states, rewards, terminated, truncated, mut last } = buffers;
        let Some(first) = episodes.first() else { return };
        let settings = Arc::clone(&first.settings);
        let sizes = settings.sizes();
        let agents = settings.agents;
        // An agent that does not play in this step keeps these values.
        rewards.fill(0.0);
        terminated.fill(false);
        truncated.fill(false);

        let observer = &mut SeatObserver::default();
        for (game, (episode, ended)) in episodes.iter_mut().zip(ended).enumerate() {
            let first_agent = game * agents;
            let mut observed = episode.playing;
            if !episode.has_ended() {
                let mut inputs = Inputs::default();
                // The arena ignores the move of a snake that is out, and asking would cost a branch.
                let own_actions = &actions[first_agent..][..agents];
                for (seat, (input, &action)) in inputs.iter_mut().zip(own_actions).enumerate() {
                    *input = Some(episode.direction(seat, action.into() as u8));
                }
                episode.ask_bots(&mut inputs);
                episode.play_turn(&inputs, |seat, transition| {
                    rewards[first_agent + seat] = transition.reward;
                    terminated[first_agent + seat] = transition.terminated;
                    truncated[first_agent + seat] = transition.truncated;
                });
            } else if autoreset == Autoreset::NextStep {
                episode.reset(None);
                observed = episode.playing;
            }
            *ended = episode.has_ended();

            // Every game takes its part of the buffer, so that the later games find theirs.
            let last_state = last.as_mut().map(|last| last.split_off(sizes, agents));
            if *ended && autoreset == Autoreset::SameStep {
                if let Some(last_state) = last_state {
                    last_state.write(episode, observed, observer);
                }
                episode.reset(None);
                observed = episode.playing;
            }
            states.split_off(sizes, agents).write(episode, observed, observer);
        }
    }
}
