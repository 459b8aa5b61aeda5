//! The environment for one snake, which plays one episode after another.
//!
//! Most steps are *plain moves*, in which the snake moves and nothing else happens. Those take a
//! fast path that updates a few cells of the observation. Any other step works out the reward, the
//! limits and the observation from scratch.

use alloc::{boxed::Box, sync::Arc};

use super::actions::Actions;
use super::buffers::Sizes;
use super::episode::{Transition, next_seed};
use super::error::TrainingError;
use super::expert::{Expert, ExpertWorkspace};
use super::observe::{self, Layout, Observer, Perspective, Values};
use super::rewards::{Rewards, StepResult};
use super::task::Task;
use crate::bots::Solver;
use crate::{End, Game, Limits, Outcome, Position, Replay, Rules, Stop, StopReason};

/// A game and its observer take at most this many bytes for each cell, with food on every one.
const BYTES_PER_CELL: usize = 64;

/// No episode reaches this limit.
const NO_LIMIT: u64 = u64::MAX;
/// A position may have taken this many steps, which leaves room to count those that follow.
const MOST_STEPS_BEFORE: u64 = NO_LIMIT / 2;

/// A [`Game`] under a [`Task`].
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Env, Task, Values};
///
/// let mut env = Env::new(&Rules::default(), &Task::default(), 0)?;
/// let mut grid = vec![0; env.layout().size()];
/// let mut earned = 0.0;
/// for _ in 0..100 {
///     env.observe(Values::Bytes(&mut grid))?;
///     let action = env.expert_action();
///     earned += env.step(action.into())?.reward;
/// }
/// assert_eq!(earned, env.game().score() as f64);
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Env {
    settings: Arc<Settings>,
    game: Game,
    observer: Observer,
    /// A plain move that leads to this step or a later one needs the slow path.
    deadline: u64,
    /// No plain move changes this, so it is noted only after the other steps.
    before: BeforeStep,
    /// Hunger counts from this step.
    hungry_since: u64,
    stop: Option<Stop>,
    /// The episode began from this position, and its limits count from the steps of that.
    start: Option<Arc<Position>>,
    /// The expert is made when it is first asked.
    expert: Option<Box<Expert>>,
}

/// A task with its defaults filled in. The games of a batch share one.
#[derive(Debug)]
struct Settings {
    layout: Layout,
    actions: Actions,
    rewards: Rewards,
    /// This is the lower of the task's two limits on steps.
    max_steps: u64,
    max_hunger: u64,
    max_episode_steps: u64,
}

impl Settings {
    fn new(rules: &Rules, task: &Task) -> Self {
        let defaults = Limits::for_rules(rules);
        let max_steps = task.max_steps.or(defaults.max_steps).unwrap_or(NO_LIMIT);
        let max_episode_steps = task.max_episode_steps.unwrap_or(NO_LIMIT);
        Self {
            layout: Layout::new(rules, rules.board(), task),
            actions: task.actions,
            rewards: task.rewards,
            max_steps: max_steps.min(max_episode_steps),
            max_hunger: task.max_hunger.or(defaults.max_hunger).unwrap_or(NO_LIMIT),
            max_episode_steps,
        }
    }
}

/// The part of a game's state that its reward and hunger are measured against.
#[derive(Clone, Copy, Debug, Default)]
struct BeforeStep {
    score: u64,
    foods_eaten: u64,
    had_food: bool,
}

impl Env {
    /// Begins the episode that is `Game::new(rules, seed)`.
    ///
    /// # Errors
    ///
    /// The task has a window, a reward or a limit that is not accepted.
    pub fn new(rules: &Rules, task: &Task, seed: u64) -> Result<Self, TrainingError> {
        task.check(rules.board())?;
        let mut env = Self {
            settings: Arc::new(Settings::new(rules, task)),
            game: Game::new(rules, seed),
            observer: Observer::default(),
            deadline: 0,
            before: BeforeStep::default(),
            hungry_since: 0,
            stop: None,
            start: None,
            expert: None,
        };
        env.refresh();
        Ok(env)
    }

    /// Begins another episode. Without a seed, it takes the last one plus `0x9e3779b97f4a7c15`.
    pub fn reset(&mut self, seed: Option<u64>) {
        self.game.restart(seed.unwrap_or(next_seed(self.game.seed())));
        self.start = None;
        self.begin();
    }

    /// Begins an episode from a position. The limits count from there.
    ///
    /// ```
    /// use snake_core::Rules;
    /// use snake_core::training::{Env, Task};
    ///
    /// let mut env = Env::new(&Rules::default(), &Task::default(), 0)?;
    /// env.reset_to(&"1,0L heading=right foods=2,0,1".parse()?, None)?;
    /// assert_eq!(env.step(1)?.reward, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`check_position`](Self::check_position) refuses the position.
    pub fn reset_to(
        &mut self,
        position: &Position,
        seed: Option<u64>,
    ) -> Result<(), TrainingError> {
        self.game = self.game_at(position, seed.unwrap_or(next_seed(self.game.seed())))?;
        self.start = Some(Arc::new(position.clone()));
        self.begin();
        Ok(())
    }

    /// Checks that an episode can begin from a position.
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules, or the game is over in it.
    pub fn check_position(&self, position: &Position) -> Result<(), TrainingError> {
        self.game_at(position, 0).map(drop)
    }

    fn game_at(&self, position: &Position, seed: u64) -> Result<Game, TrainingError> {
        let rules = self.game.rules();
        let game = position.check(rules).and_then(|()| Game::from_position(rules, position, seed));
        let game = game.map_err(TrainingError::in_position)?;
        if game.is_over() {
            return Err(TrainingError::in_position("the game is over"));
        }
        if position.steps > MOST_STEPS_BEFORE {
            return Err(TrainingError::in_position("it has too many steps to count on from"));
        }
        Ok(game)
    }

    fn begin(&mut self) {
        if let Some(expert) = &mut self.expert {
            expert.reset();
        }
        self.hungry_since = self.game.steps();
        self.refresh();
    }

    /// Returns the position that this episode began from, unless it had the usual start.
    pub fn start(&self) -> Option<&Position> {
        self.start.as_deref()
    }

    /// Returns the step at which the episode has taken this many.
    #[inline]
    fn step_after(&self, steps: u64) -> u64 {
        steps.saturating_add(self.start.as_ref().map_or(0, |start| start.steps))
    }

    /// Takes an action. An episode that has ended stays as it is, and earns nothing.
    ///
    /// # Errors
    ///
    /// There is no such action.
    pub fn step(&mut self, action: i64) -> Result<Transition, TrainingError> {
        let action = self.actions().check(action)?;
        Ok(self.step_valid(action))
    }

    /// Takes an action that the caller has already checked.
    #[inline(always)]
    pub(super) fn step_valid(&mut self, action: u8) -> Transition {
        if self.stop.is_some() {
            return self.transition(0.0);
        }
        let game = &mut self.game;
        let direction = self.settings.actions.direction(action, game.heading());
        let is_plain = game.step_plainly(direction);
        if is_plain && game.steps() < self.deadline {
            self.observer.follow_plain_move(&self.settings.layout, game);
            return Transition { reward: self.settings.rewards.step, ..Transition::default() };
        }
        self.finish_slow_step()
    }

    /// Works out the hunger, the reward and the observation after a step of any kind.
    #[cold]
    fn finish_slow_step(&mut self) -> Transition {
        let before = self.before;
        let game = &self.game;
        if game.foods_eaten() != before.foods_eaten {
            self.hungry_since = game.steps();
        } else if !before.had_food {
            // A step does not count as hunger if there was nothing to eat.
            self.hungry_since += 1;
        }
        let reward = self.settings.rewards.earned(&StepResult {
            points: game.score().wrapping_sub(before.score) as i64,
            died: game.collision().is_some(),
            won: game.end() == Some(End::Won),
        });
        if game.collision().is_some() {
            self.observer.follow_collision(&self.settings.layout, game);
            self.stop = game.end().map(Stop::Over);
        } else {
            self.refresh();
        }
        self.transition(reward)
    }

    /// Works out the deadline, the reason to stop and the observation from the game.
    fn refresh(&mut self) {
        let settings = &*self.settings;
        let starves_at = self.hungry_since.saturating_add(settings.max_hunger);
        let last_step = self.step_after(settings.max_steps);
        let game = &self.game;
        self.before = BeforeStep {
            score: game.score(),
            foods_eaten: game.foods_eaten(),
            had_food: !game.foods().is_empty(),
        };
        // Even a plain move needs the slow path if the bonus runs out in it, or if there is no food,
        // because hunger pauses then.
        let bonus_ends_at =
            game.bonus().map_or(NO_LIMIT, |bonus| game.steps() + u64::from(bonus.steps_left));
        self.deadline =
            if self.before.had_food { starves_at.min(last_step).min(bonus_ends_at) } else { 0 };
        self.stop = if let Some(end) = self.game.end() {
            Some(Stop::Over(end))
        } else if self.game.steps() >= last_step {
            Some(Stop::MaxSteps)
        } else if self.game.steps() >= starves_at {
            Some(Stop::Hunger)
        } else {
            None
        };
        self.observer.refresh(&settings.layout, Perspective::Lone(self.game.view()));
    }

    #[inline]
    fn transition(&self, reward: f64) -> Transition {
        let terminated = self.game.is_over();
        let is_stopped_by_limit = self.stop.is_some() && !terminated;
        let is_out_of_steps = self.game.steps() >= self.step_after(self.settings.max_episode_steps);
        Transition { reward, terminated, truncated: is_stopped_by_limit || is_out_of_steps }
    }

    /// Writes what the agent sees now.
    ///
    /// # Errors
    ///
    /// The buffer does not suit the [`layout`](Self::layout).
    pub fn observe(&self, buffer: Values<'_>) -> Result<(), TrainingError> {
        buffer.check(self.layout(), 1)?;
        Self::observe_all(core::slice::from_ref(self), self.layout(), buffer);
        Ok(())
    }

    /// Writes the observations of games that all have this layout. The caller has checked the
    /// buffer.
    pub(super) fn observe_all(envs: &[Self], layout: &Layout, buffer: Values<'_>) {
        let games = envs.iter().map(|env| (&env.observer, Perspective::Lone(env.game.view())));
        observe::write_all(layout, games, buffer);
    }

    /// Tells for each action whether it is a safe move. Where none is, it allows them all.
    pub fn mask(&self) -> impl ExactSizeIterator<Item = bool> + use<> {
        self.actions().mask(self.game.safe_moves(), self.game.heading())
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
    /// memory that other games can share. [`ExpertWorkspace`] has an example.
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

    /// Returns the replay that these actions make of this episode. An `Env` does not record its
    /// actions, so that its memory never grows.
    ///
    /// ```
    /// use snake_core::Rules;
    /// use snake_core::training::{Env, Task};
    ///
    /// let mut env = Env::new(&Rules::default(), &Task::default(), 0)?;
    /// let actions = [0, 0, 1];
    /// for action in actions {
    ///     env.step(action.into())?;
    /// }
    /// assert_eq!(env.replay(&actions)?.verify().as_ref(), Ok(env.game()));
    /// # Ok::<(), snake_core::training::TrainingError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// One of the numbers is not an action.
    pub fn replay(&self, actions: &[u8]) -> Result<Replay, TrainingError> {
        let seed = self.game.seed();
        let rules = self.game.rules().clone();
        let mut rerun = self.clone();
        let mut replay = match self.start() {
            Some(position) => {
                rerun.reset_to(position, Some(seed))?;
                Replay::from_position(rules, position.clone(), seed)
                    .map_err(TrainingError::in_position)?
            }
            None => {
                rerun.reset(Some(seed));
                Replay::new(rules, seed)
            }
        };
        for &action in actions {
            if rerun.stop.is_none() {
                let direction = self.actions().direction(action, rerun.game.heading());
                replay.moves.push(Some(direction));
            }
            rerun.step(action.into())?;
        }
        if !rerun.game.is_over() {
            replay.stopped = rerun.stop.and_then(StopReason::of);
        }
        replay.result = Some(Outcome::of(&rerun.game));
        Ok(replay)
    }

    /// Returns the game of this episode.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Tells why the episode has ended, if it has.
    #[inline]
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Returns the shape and type of the observations.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.settings.layout
    }

    #[inline]
    pub(super) fn sizes(&self) -> Sizes<'_> {
        Sizes { layout: self.layout(), actions: self.actions() }
    }

    /// Tells how the actions are numbered.
    #[inline]
    pub fn actions(&self) -> Actions {
        self.settings.actions
    }
}
