//! The environment for several snakes, in which an agent or a built-in bot plays each seat.

use alloc::{string::ToString, vec, vec::Vec};

use super::actions::Actions;
use super::episode::{Transition, next_seed};
use super::error::{TrainingError, check_length};
use super::observe::{Layout, Observer, Perspective, Values};
use super::rewards::StepResult;
use super::task::Task;
use crate::arena::{Arena, ArenaOutcome, ArenaReplay, ArenaRules};
use crate::bots::{ArenaBot, ArenaBotKind, BuiltinArenaBot};
use crate::{Direction, Limits, StopReason};

/// An [`Arena`] under a [`Task`]. Agents have the first seats, and built-in bots the rest.
///
/// The methods that take a seat panic if the rules have no such seat.
///
/// ```
/// use snake_core::arena::ArenaRules;
/// use snake_core::bots::ArenaBotKind;
/// use snake_core::training::{ArenaEnv, Task};
///
/// const UP: i64 = 0;
///
/// let rules = ArenaRules::preset("duel").unwrap();
/// let mut env = ArenaEnv::new(&rules, &Task::default(), &[ArenaBotKind::Greedy], 0)?;
/// assert_eq!(env.agents(), 1);
/// while env.playing().next().is_some() {
///     env.step(&[UP])?;
/// }
/// assert_eq!(env.arena().winner(), Some(1));
/// assert_eq!(env.replay().players, ["agent", "greedy"]);
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ArenaEnv {
    task: Task,
    layout: Layout,
    arena: Arena,
    bots: Vec<SeatedBot>,
    observer: Observer,
    /// The moves of the episode are recorded here.
    recording: ArenaReplay,
}

#[derive(Clone, Debug)]
struct SeatedBot {
    seat: usize,
    kind: ArenaBotKind,
    bot: BuiltinArenaBot,
}

impl ArenaEnv {
    /// Begins the episode that is `Arena::new(rules, seed)`.
    ///
    /// # Errors
    ///
    /// The bots leave no seat to an agent, the task has a `max_hunger` or a `max_episode_steps`,
    /// or it has a window, a reward or a limit that is not accepted.
    pub fn new(
        rules: &ArenaRules,
        task: &Task,
        bots: &[ArenaBotKind],
        seed: u64,
    ) -> Result<Self, TrainingError> {
        check_settings(rules, task, bots.len())?;
        let first_bot_seat = rules.snakes() - bots.len();
        let mut seated_bots = Vec::new();
        for (seat, &kind) in (first_bot_seat..).zip(bots) {
            seated_bots.push(SeatedBot { seat, kind, bot: kind.build() });
        }
        let mut env = Self {
            task: *task,
            layout: Layout::new(&rules.0, rules.board(), task),
            arena: Arena::new(rules, seed),
            bots: seated_bots,
            observer: Observer::default(),
            recording: ArenaReplay::new(rules.clone(), seed),
        };
        env.reset(Some(seed));
        Ok(env)
    }

    /// Begins another episode, as [`Env::reset`](super::Env::reset) does.
    pub fn reset(&mut self, seed: Option<u64>) {
        let seed = seed.unwrap_or(next_seed(self.arena.seed()));
        self.arena.restart(seed);
        self.recording = ArenaReplay::new(self.arena.rules().clone(), seed);
        let bot_seeds = self.arena.bot_seeds().skip(self.agents());
        for (seated, bot_seed) in self.bots.iter_mut().zip(bot_seeds) {
            seated.bot.start(self.arena.view(), seated.seat, bot_seed);
        }
    }

    /// Returns the number of seats that belong to agents.
    pub fn agents(&self) -> usize {
        self.arena.rules().snakes() - self.bots.len()
    }

    /// Returns the seats of the agents whose episodes go on.
    pub fn playing(&self) -> impl Iterator<Item = usize> {
        let goes_on = !self.arena.is_over() && !self.is_truncated();
        self.arena.living().filter(move |&seat| goes_on && seat < self.agents())
    }

    fn is_truncated(&self) -> bool {
        let limit = self.task.max_steps.unwrap_or_else(|| Limits::turns_for(self.arena.rules()));
        self.arena.turn() >= limit && !self.arena.is_over()
    }

    /// Plays a turn with an action for each of the [`playing`](Self::playing) seats, in their
    /// order, and returns a transition for each. If no seat is playing, nothing changes.
    ///
    /// # Errors
    ///
    /// One of the numbers is not an action, or there are too many or too few.
    pub fn step(&mut self, actions: &[i64]) -> Result<Vec<Transition>, TrainingError> {
        self.step_as_recorded(actions, &[])
    }

    /// Plays a turn as [`step`](Self::step) does, but a bot repeats the move that it has for this
    /// turn in `moves`, which are [the moves of a replay](ArenaReplay::moves). That restores a
    /// stored episode even if the bots now play differently.
    ///
    /// ```
    /// use snake_core::arena::ArenaRules;
    /// use snake_core::bots::ArenaBotKind;
    /// use snake_core::training::{ArenaEnv, Task};
    ///
    /// let rules = ArenaRules::preset("duel").unwrap();
    /// let mut stored = ArenaEnv::new(&rules, &Task::default(), &[ArenaBotKind::Random], 0)?;
    /// stored.step(&[0])?;
    ///
    /// let mut restored = ArenaEnv::new(&rules, &Task::default(), &[ArenaBotKind::Greedy], 0)?;
    /// restored.step_as_recorded(&[0], &stored.replay().moves)?;
    /// assert_eq!(restored.arena(), stored.arena());
    /// # Ok::<(), snake_core::training::TrainingError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The errors are those of `step`.
    pub fn step_as_recorded(
        &mut self,
        actions: &[i64],
        moves: &[Vec<Option<Direction>>],
    ) -> Result<Vec<Transition>, TrainingError> {
        let playing: Vec<usize> = self.playing().collect();
        let mut inputs = self.agent_inputs(&playing, actions)?;
        if playing.is_empty() {
            return Ok(Vec::new());
        }
        self.add_bot_inputs(&mut inputs, moves);

        let scores_before: Vec<u64> =
            playing.iter().map(|&seat| self.arena.snake(seat).score()).collect();
        self.recording.record(&self.arena, &inputs);
        self.arena.step(&inputs);

        let seats = playing.into_iter().zip(scores_before);
        Ok(seats.map(|(seat, score_before)| self.transition(seat, score_before)).collect())
    }

    /// Returns an input for every seat. Only the playing seats have a direction in it.
    fn agent_inputs(
        &self,
        playing: &[usize],
        actions: &[i64],
    ) -> Result<Vec<Option<Direction>>, TrainingError> {
        check_length("actions", actions.len(), playing.len())?;
        let mut inputs = vec![None; self.arena.rules().snakes()];
        for (&seat, &action) in playing.iter().zip(actions) {
            let action = self.actions().check(action).map_err(|error| error.in_seat(seat))?;
            let heading = self.arena.snake(seat).heading();
            inputs[seat] = Some(self.actions().direction(action, heading));
        }
        Ok(inputs)
    }

    /// Fills in each bot's input. A recorded move goes before the bot's own choice.
    fn add_bot_inputs(
        &mut self,
        inputs: &mut [Option<Direction>],
        recorded_moves: &[Vec<Option<Direction>>],
    ) {
        let view = self.arena.view();
        let turn = view.turn() as usize;
        for seated in &mut self.bots {
            let seat = seated.seat;
            // The bot is asked in any case, so that its random numbers keep up with the game.
            if view.snake(seat).fate().is_none() {
                inputs[seat] = Some(seated.bot.choose(view, seat));
            }
            if let Some(&recorded) = recorded_moves.get(seat).and_then(|moves| moves.get(turn)) {
                inputs[seat] = recorded;
            }
        }
    }

    fn transition(&self, seat: usize, score_before: u64) -> Transition {
        let snake = self.arena.snake(seat);
        let result = StepResult {
            score_before,
            score_after: snake.score(),
            died: snake.fate().is_some(),
            won: self.arena.winner() == Some(seat),
        };
        Transition {
            reward: self.task.rewards.earned(&result),
            terminated: result.died || result.won,
            truncated: !result.died && self.is_truncated(),
        }
    }

    /// Writes what a seat sees now. A seat that is out sees the board without its snake.
    ///
    /// # Errors
    ///
    /// The buffer does not suit the [`layout`](Self::layout).
    pub fn observe(&mut self, seat: usize, buffer: Values<'_>) -> Result<(), TrainingError> {
        let perspective = Perspective::Seat(self.arena.view(), seat);
        self.observer.refresh_and_write(&self.layout, perspective, buffer)
    }

    /// Tells for each action of a seat whether it is a safe move. If none is, it allows them all.
    pub fn mask(&self, seat: usize) -> impl ExactSizeIterator<Item = bool> + use<> {
        let snake = self.arena.snake(seat);
        self.actions().mask(snake.safe_moves(), snake.heading())
    }

    /// Returns the replay of this episode so far.
    pub fn replay(&self) -> ArenaReplay {
        let mut replay = self.recording.clone();
        replay.players = vec!["agent".into(); self.agents()];
        replay.players.extend(self.bots.iter().map(|seated| seated.kind.to_string()));
        if self.is_truncated() {
            replay.stopped = Some(StopReason::MaxSteps);
        }
        replay.result = Some(ArenaOutcome::of(&self.arena));
        replay
    }

    /// Returns the game of this episode.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// Returns the shape and type of the observations.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Tells how the actions are numbered.
    pub fn actions(&self) -> Actions {
        self.task.actions
    }
}

/// Checks that the task suits an arena, and that this many bots leave a seat free.
fn check_settings(rules: &ArenaRules, task: &Task, bots: usize) -> Result<(), TrainingError> {
    let seats = rules.snakes();
    if bots >= seats {
        return Err(TrainingError::new(format_args!(
            "{bots} bots leave none of the {seats} seats to an agent; raise the rule snakes"
        )));
    }
    if task.max_hunger.is_some() {
        return Err(TrainingError::new("max_hunger is for a lone snake; set the rule health"));
    }
    if task.max_episode_steps.is_some() {
        return Err(TrainingError::new("max_episode_steps is for a lone snake; set max_steps"));
    }
    task.check()
}
