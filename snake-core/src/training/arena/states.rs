//! The caller's buffers for the states of a batch of arenas, and how one game writes its part.

use super::episode::{ArenaEpisode, Settings};
use crate::arena::SeatSet;
use crate::training::actions::Actions;
use crate::training::buffers::{Sizes, StateBuffers, States};
use crate::training::error::{TrainingError, check_length};
use crate::training::observe::{SeatObserver, split_off_front};

/// The buffers for the states of an [`ArenaBatch`](super::ArenaBatch), which has an example. Each has
/// the agents of the first game, then those of the second, and so on.
#[derive(Debug)]
pub struct ArenaStates<'a> {
    /// Each agent writes here as one game of a [`Batch`](crate::training::Batch) does. Once the step
    /// in which it went out has passed, its observation is all 0.
    pub agents: States<'a>,
    /// Each flag tells whether an agent's episode goes on.
    pub alive: &'a mut [bool],
    /// Each agent writes its health here, or 0 if the rules have none.
    pub health: &'a mut [u64],
}

impl StateBuffers for ArenaStates<'_> {
    fn check(&self, sizes: Sizes<'_>, agents: usize) -> Result<(), TrainingError> {
        self.agents.check(sizes, agents)?;
        check_length("alive", self.alive.len(), agents)?;
        check_length("health", self.health.len(), agents)
    }

    #[inline(always)]
    fn split_off(&mut self, sizes: Sizes<'_>, agents: usize) -> Self {
        Self {
            agents: self.agents.split_off(sizes, agents),
            alive: split_off_front(&mut self.alive, agents),
            health: split_off_front(&mut self.health, agents),
        }
    }
}

impl ArenaStates<'_> {
    /// Writes the agents of one game, of which those in `observed` get an observation.
    /// The buffers are for just that game, and the caller has checked them.
    #[inline(always)]
    pub(super) fn write(
        self,
        episode: &ArenaEpisode,
        observed: SeatSet,
        observer: &mut SeatObserver,
    ) {
        let Self { agents: States { observations, masks, scores }, alive, health } = self;
        let settings = &*episode.settings;
        let view = episode.arena.view();
        observer.write_seats(&settings.layout, view, observed, observations);

        // Each arm gets its own copy of the loop, in which the length of a mask is a constant.
        let numbers = Numbers { masks, scores, alive, health };
        match settings.actions {
            Actions::Absolute => numbers.write(episode, Actions::Absolute),
            Actions::Relative => numbers.write(episode, Actions::Relative),
        }
    }
}

/// The buffers of one game, apart from its observations.
struct Numbers<'a> {
    masks: &'a mut [bool],
    scores: &'a mut [u64],
    alive: &'a mut [bool],
    health: &'a mut [u64],
}

impl Numbers<'_> {
    #[inline(always)]
    fn write(self, episode: &ArenaEpisode, actions: Actions) {
        // Zipped iterators need no bounds checks.
        let masks = self.masks.chunks_exact_mut(actions.count());
        let counts = self.scores.iter_mut().zip(self.health);
        let seats = episode.arena.snakes().zip(self.alive).enumerate();
        for (((seat, (snake, alive)), mask), (score, health)) in seats.zip(masks).zip(counts) {
            actions.write_mask(snake.safe_moves(), snake.heading(), mask);
            *score = snake.score();
            *health = snake.health().unwrap_or(0).into();
            *alive = episode.is_playing(seat);
        }
    }
}

impl Settings {
    #[inline]
    pub(super) fn sizes(&self) -> Sizes<'_> {
        Sizes { layout: &self.layout, actions: self.actions }
    }
}
