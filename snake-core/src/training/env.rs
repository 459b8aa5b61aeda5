//! One game, episode after episode.

use alloc::{boxed::Box, sync::Arc};

use super::expert::{Expert, ExpertWorkspace};
use super::observe::{Observer, Sight};
use super::{Actions, Layout, Rewards, Task, TrainingError, Values};
use crate::bots::Solver;
use crate::{End, Game, Limits, Outcome, Replay, Rules, Stop};

/// 2^64 over the golden ratio. Counting on by it keeps neighbouring seeds apart for longest: a
/// million of them do not meet within a million million episodes each.
const SEED_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// A game and its observer take at most this many bytes for each cell, with food on every one.
const BYTES_PER_CELL: usize = 64;

/// The seed of the episode after this one.
pub(super) fn seed_after(seed: u64) -> u64 {
    seed.wrapping_add(SEED_STRIDE)
}

/// A [`Game`] under a [`Task`].
#[derive(Clone, Debug)]
pub struct Env {
    terms: Arc<Terms>,
    game: Game,
    observer: Observer,
    /// The step at which a limit ends the episode, unless something happens first.
    deadline: u64,
    /// The step from which hunger counts.
    fed_at: u64,
    stop: Option<Stop>,
    expert: Option<Box<Expert>>,
}

/// What the games of a batch share.
#[derive(Debug)]
struct Terms {
    layout: Layout,
    actions: Actions,
    rewards: Rewards,
    /// This is the lower of the task's two limits on steps.
    max_steps: u64,
    max_hunger: u64,
    max_episode_steps: u64,
}

/// What a step is judged against.
struct Before {
    score: u64,
    eaten: u64,
    had_food: bool,
}

/// What came of a step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Transition {
    /// See [`Rewards`].
    pub reward: f64,
    /// The rules have ended the episode: by a collision, a win or their `time_limit`.
    pub terminated: bool,
    /// A limit of the [`Task`] has ended it. Both flags are set only by `max_episode_steps`.
    pub truncated: bool,
}

impl Env {
    /// Begins the episode that is `Game::new(rules, seed)`.
    ///
    /// # Errors
    ///
    /// The task has a window, a reward or a limit that is not accepted.
    pub fn new(rules: &Rules, task: &Task, seed: u64) -> Result<Self, TrainingError> {
        let usual = Limits::for_rules(rules);
        let max_steps = task.max_steps.or(usual.max_steps).unwrap_or(u64::MAX);
        let max_episode_steps = task.max_episode_steps.unwrap_or(u64::MAX);
        let terms = Terms {
            layout: Layout::new(rules, task)?,
            actions: task.actions,
            rewards: task.rewards,
            max_steps: max_steps.min(max_episode_steps),
            max_episode_steps,
            max_hunger: task.max_hunger.or(usual.max_hunger).unwrap_or(u64::MAX),
        };
        let mut env = Self {
            terms: terms.into(),
            game: Game::new(rules, seed),
            observer: Observer::default(),
            deadline: 0,
            fed_at: 0,
            stop: None,
            expert: None,
        };
        env.take_stock();
        Ok(env)
    }

    /// Begins another episode. Without a seed, it takes the last one plus `0x9e3779b97f4a7c15`.
    pub fn reset(&mut self, seed: Option<u64>) {
        self.game.restart(seed.unwrap_or(seed_after(self.game.seed())));
        self.expert.iter_mut().for_each(|expert| expert.forget());
        self.fed_at = 0;
        self.take_stock();
    }

    /// Takes an action. An episode that has ended stays as it is, and earns nothing.
    ///
    /// # Errors
    ///
    /// There is no such action.
    pub fn step(&mut self, action: i64) -> Result<Transition, TrainingError> {
        Ok(self.act(TrainingError::check_action(self.actions(), action)?))
    }

    #[inline(always)]
    pub(super) fn act(&mut self, action: u8) -> Transition {
        if self.stop.is_some() {
            return self.transition(0.0);
        }
        let game = &mut self.game;
        let before = Before {
            score: game.score(),
            eaten: game.foods_eaten(),
            had_food: !game.foods().is_empty(),
        };
        // A plain move leaves the picture alone, unless a bonus runs out in it.
        let is_quiet = before.had_food && game.bonus().is_none_or(|bonus| bonus.steps_left > 1);
        let is_plain = game.step_plainly(self.terms.actions.direction(action, game.heading()));
        if is_plain && is_quiet && game.steps() < self.deadline {
            self.observer.follow(&self.terms.layout, game);
            return Transition { reward: self.terms.rewards.step, ..Transition::default() };
        }
        self.settle(before)
    }

    #[cold]
    fn settle(&mut self, before: Before) -> Transition {
        let game = &self.game;
        self.fed_at = match game.foods_eaten() == before.eaten {
            true => self.fed_at + u64::from(!before.had_food),
            false => game.steps(),
        };
        let (died, won) = (game.collision().is_some(), game.end() == Some(End::Won));
        let reward = self.terms.rewards.earned([before.score, game.score()], died, won);
        self.take_stock();
        self.transition(reward)
    }

    /// Works out afresh all that plain moves keep up to date.
    fn take_stock(&mut self) {
        let (Terms { layout, max_steps, max_hunger, .. }, steps) =
            (&*self.terms, self.game.steps());
        self.deadline = self.fed_at.saturating_add(*max_hunger).min(*max_steps);
        let limit = if steps >= *max_steps { Stop::MaxSteps } else { Stop::Hunger };
        self.stop = self.game.end().map(Stop::Over).or((steps >= self.deadline).then_some(limit));
        self.observer.look(layout, Sight::Lone(&self.game));
    }

    #[inline]
    fn transition(&self, reward: f64) -> Transition {
        let terminated = self.game.is_over();
        let is_cut_short = self.stop.is_some() && !terminated;
        let is_out_of_steps = self.game.steps() >= self.terms.max_episode_steps;
        Transition { reward, terminated, truncated: is_cut_short || is_out_of_steps }
    }

    /// Writes what the agent sees now.
    ///
    /// # Errors
    ///
    /// The buffer does not suit the [`layout`](Self::layout).
    pub fn observe(&self, buffer: Values<'_>) -> Result<(), TrainingError> {
        buffer.check(self.layout(), 1)?;
        self.observe_all(core::slice::from_ref(self), buffer);
        Ok(())
    }

    /// `envs` have the task of this one, and the buffer suits them.
    pub(super) fn observe_all(&self, envs: &[Self], buffer: Values<'_>) {
        self.layout().write(envs.iter().map(|env| (&env.observer, Sight::Lone(&env.game))), buffer);
    }

    /// Tells for each action whether it is a safe move. Where none is, it allows them all.
    pub fn mask(&self) -> impl ExactSizeIterator<Item = bool> + use<> {
        let (actions, game) = (self.actions(), &self.game);
        actions.mask(game.safe_moves(), game.heading()).into_iter().take(actions.count())
    }

    /// Returns the action that the built-in solver would take now, whoever took the ones before.
    ///
    /// For many games, [`expert_action_in`](Self::expert_action_in) takes far less memory.
    pub fn expert_action(&mut self) -> u8 {
        let actions = self.actions();
        let direction = self.expert.get_or_insert_default().choose(&self.game, actions);
        actions.action(direction, self.game.heading())
    }

    /// Returns the same action as [`expert_action`](Self::expert_action), and works it out in
    /// memory that other games can share.
    pub fn expert_action_in(&mut self, workspace: &mut ExpertWorkspace) -> u8 {
        let actions = self.actions();
        let expert = self.expert.get_or_insert_default();
        let direction = expert.choose_in(workspace, &self.game, actions);
        actions.action(direction, self.game.heading())
    }

    /// Bounds the bytes that a copy of this game allocates, with an expert but without a workspace.
    pub(super) fn memory_bound(&self) -> usize {
        BYTES_PER_CELL * self.layout().cells() + Solver::memory_bound(self.game.rules())
    }

    /// The replay of this episode, if these were its actions. An `Env` keeps none, so that it never
    /// grows.
    ///
    /// # Errors
    ///
    /// One of them is no action.
    pub fn replay(&self, actions: &[u8]) -> Result<Replay, TrainingError> {
        let (mut again, seed) = (self.clone(), self.game.seed());
        let mut replay = Replay::new(self.game.rules().clone(), seed);
        again.reset(Some(seed));
        for &action in actions {
            let direction = self.actions().direction(action, again.game.heading());
            replay.moves.extend(again.stop.is_none().then_some(Some(direction)));
            again.step(action.into())?;
        }
        replay.stopped =
            again.stop.filter(|_| !again.game.is_over()).and_then(crate::StopReason::of);
        replay.result = Some(Outcome::of(&again.game));
        Ok(replay)
    }

    /// The game of this episode.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Why the episode has ended, if it has.
    #[inline]
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The shape and type of its observations.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.terms.layout
    }

    /// How its actions are numbered.
    #[inline]
    pub fn actions(&self) -> Actions {
        self.terms.actions
    }
}
