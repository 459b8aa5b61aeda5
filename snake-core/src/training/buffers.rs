//! Where a batch writes.

use super::{Actions, Env, Layout, TrainingError};

/// Room for observations, of the type that their [`Layout`] has.
#[derive(Debug)]
pub enum Values<'a> {
    /// For a grid or a window.
    Bytes(&'a mut [u8]),
    /// For planes or features.
    Floats(&'a mut [f32]),
}

impl Values<'_> {
    pub(super) fn check(&self, layout: &Layout, games: usize) -> Result<(), TrainingError> {
        let found = match (self, layout.is_bytes()) {
            (Self::Bytes(bytes), true) => bytes.len(),
            (Self::Floats(floats), false) => floats.len(),
            (_, is_bytes) => {
                let needed = if is_bytes { "bytes" } else { "floats" };
                return Err(TrainingError::new(format_args!("these observations are {needed}")));
            }
        };
        TrainingError::check_length("values of observations", found, games * layout.size())
    }

    /// Takes this many from the front.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Self {
        match self {
            Self::Bytes(bytes) => Self::Bytes(take(bytes, count)),
            Self::Floats(floats) => Self::Floats(take(floats, count)),
        }
    }
}

#[inline(always)]
fn take<'a, T>(values: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    values.split_off_mut(..count).unwrap_or_default()
}

/// How the games of a [`Batch`](super::Batch) stand, one after another.
#[derive(Debug)]
pub struct States<'a> {
    /// [`Layout::size`] values for each game.
    pub observations: Values<'a>,
    /// The [action mask](Env::mask) of each game.
    pub masks: &'a mut [bool],
    /// The score of each game.
    pub scores: &'a mut [u64],
}

impl States<'_> {
    pub(super) fn check(&self, like: &Env, games: usize) -> Result<(), TrainingError> {
        self.observations.check(like.layout(), games)?;
        TrainingError::check_length("masks", self.masks.len(), games * like.actions().count())?;
        TrainingError::check_length("scores", self.scores.len(), games)
    }

    /// Takes the room of the first games.
    #[inline(always)]
    pub(super) fn take(&mut self, like: &Env, games: usize) -> Self {
        Self {
            observations: self.observations.take(games * like.layout().size()),
            masks: take(&mut self.masks, games * like.actions().count()),
            scores: take(&mut self.scores, games),
        }
    }

    /// Writes how the games stand. There is room for just these.
    pub(super) fn write(self, envs: &[Env]) {
        let Some(first) = envs.first() else { return };
        first.observe_all(envs, self.observations);
        match first.actions() {
            Actions::Absolute => write_each::<4>(envs, Actions::Absolute, self.masks, self.scores),
            Actions::Relative => write_each::<3>(envs, Actions::Relative, self.masks, self.scores),
        }
    }
}

#[inline(always)]
fn write_each<const N: usize>(
    envs: &[Env],
    actions: Actions,
    masks: &mut [bool],
    scores: &mut [u64],
) {
    let places = masks.chunks_exact_mut(N).zip(scores);
    for ((mask, score), game) in places.zip(envs.iter().map(Env::game)) {
        mask.copy_from_slice(&actions.mask(game.safe_moves(), game.heading())[..N]);
        *score = game.score();
    }
}

/// What a step of a [`Batch`](super::Batch) writes.
#[derive(Debug)]
pub struct Buffers<'a> {
    /// How the games stand after it.
    pub states: States<'a>,
    /// What each has earned in it.
    pub rewards: &'a mut [f64],
    /// Whether the rules have ended its episode.
    pub terminated: &'a mut [bool],
    /// Whether a limit has.
    pub truncated: &'a mut [bool],
    /// Where to keep the ends that [restarting at once](super::Autoreset::SameStep) would hide.
    /// Only the places of the episodes that have just ended are written.
    pub last: Option<States<'a>>,
}

impl Buffers<'_> {
    pub(super) fn check(&self, like: &Env, games: usize) -> Result<(), TrainingError> {
        self.last.iter().chain([&self.states]).try_for_each(|states| states.check(like, games))?;
        TrainingError::check_length("rewards", self.rewards.len(), games)?;
        TrainingError::check_length("terminated", self.terminated.len(), games)?;
        TrainingError::check_length("truncated", self.truncated.len(), games)
    }

    /// Takes the room of the first games.
    pub(super) fn take(&mut self, like: &Env, games: usize) -> Self {
        Self {
            states: self.states.take(like, games),
            rewards: take(&mut self.rewards, games),
            terminated: take(&mut self.terminated, games),
            truncated: take(&mut self.truncated, games),
            last: self.last.as_mut().map(|last| last.take(like, games)),
        }
    }
}
