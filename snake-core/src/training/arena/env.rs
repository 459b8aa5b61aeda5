//! The environment for one arena, which records its episode so that it can give a replay.

use alloc::{string::ToString, sync::Arc, vec, vec::Vec};

use super::episode::{ArenaEpisode, Inputs};
use crate::arena::{Arena, ArenaOutcome, ArenaPosition, ArenaReplay, ArenaRules};
use crate::bots::ArenaBotKind;
use crate::training::action_log::ActionLog;
use crate::training::actions::Actions;
use crate::training::episode::Transition;
use crate::training::error::{TrainingError, check_length};
use crate::training::observe::{Layout, Observer, Perspective, Values};
use crate::training::task::Task;
use crate::{Direction, StopReason};

/// An [`Arena`] under a [`Task`]. Agents have the first seats, and built-in bots the rest. A clone
/// takes the same time in any turn.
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
    episode: ArenaEpisode,
    observer: Observer,
    /// The episode began from this position, and not from the usual start.
    start: Option<Arc<ArenaPosition>>,
    /// Each turn adds the move of every seat, even of one that is out.
    moves: ActionLog,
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
        Ok(Self {
            episode: ArenaEpisode::new(rules, task, bots, seed)?,
            observer: Observer::default(),
            start: None,
            moves: ActionLog::default(),
        })
    }

    /// Begins another episode, as [`Env::reset`](crate::training::Env::reset) does.
    pub fn reset(&mut self, seed: Option<u64>) {
        self.episode.reset(seed);
        self.start = None;
        self.moves = ActionLog::default();
    }

    /// Begins an episode from a position. The limit on steps counts from there.
    ///
    /// # Errors
    ///
    /// [`ArenaEpisode::check_position`] refuses the position.
    pub fn reset_to(
        &mut self,
        position: &ArenaPosition,
        seed: Option<u64>,
    ) -> Result<(), TrainingError> {
        self.episode.reset_to(position, seed)?;
        self.start = Some(Arc::new(position.clone()));
        self.moves = ActionLog::default();
        Ok(())
    }

    /// Returns the episode, of which you can ask for a bot's advice.
    pub fn episode(&self) -> &ArenaEpisode {
        &self.episode
    }

    /// Returns the number of seats that belong to agents.
    pub fn agents(&self) -> usize {
        self.episode.agents()
    }

    /// Returns the seats of the agents whose episodes go on.
    pub fn playing(&self) -> impl Iterator<Item = usize> + use<> {
        self.episode.playing
    }

    /// Plays a turn with an action for each of the [`playing`](Self::playing) seats, in their
    /// order, and returns a transition for each. If no seat is playing, nothing changes.
    ///
    /// # Errors
    ///
    /// One of the numbers is not an action, or there are too many or too few.
    pub fn step(&mut self, actions: &[i64]) -> Result<Vec<Transition>, TrainingError> {
        check_length("actions", actions.len(), self.playing().count())?;
        let mut inputs = Inputs::default();
        for (seat, &action) in self.playing().zip(actions) {
            let action = self.actions().check(action).map_err(|error| error.in_seat(seat))?;
            inputs[seat] = Some(self.episode.direction(seat, action));
        }
        let mut transitions = Vec::new();
        if !self.episode.has_ended() {
            self.episode.ask_bots(&mut inputs);
            self.record(&inputs);
            self.episode.play_turn(&inputs, |_, transition| transitions.push(transition));
        }
        Ok(transitions)
    }

    /// Plays [the moves of a replay](ArenaReplay::moves) in every seat, from the first turn of this
    /// episode. That restores a stored episode even if the bots now play differently.
    ///
    /// ```
    /// use snake_core::arena::ArenaRules;
    /// use snake_core::bots::ArenaBotKind;
    /// use snake_core::training::{ArenaEnv, Task};
    ///
    /// let rules = ArenaRules::preset("duel").unwrap();
    /// let mut stored = ArenaEnv::new(&rules, &Task::default(), &[ArenaBotKind::Greedy], 7)?;
    /// stored.step(&[0])?;
    /// let mut restored = ArenaEnv::new(&rules, &Task::default(), &[ArenaBotKind::Random], 7)?;
    /// restored.restore(&stored.replay().moves);
    /// assert_eq!(restored.arena(), stored.arena());
    /// # Ok::<(), snake_core::training::TrainingError>(())
    /// ```
    pub fn restore(&mut self, moves: &[Vec<Option<Direction>>]) {
        let turns = moves.iter().map(Vec::len).max().unwrap_or(0);
        for turn in 0..turns {
            if self.episode.has_ended() {
                return;
            }
            // The bots are asked all the same, so that their random numbers keep up with the game.
            self.episode.ask_bots(&mut Inputs::default());
            let mut inputs = Inputs::default();
            for (input, moves) in inputs.iter_mut().zip(moves) {
                *input = Some(moves.get(turn).copied().flatten().unwrap_or(Direction::Up));
            }
            self.record(&inputs);
            self.episode.play_turn(&inputs, |_, _| {});
        }
    }

    fn record(&mut self, inputs: &Inputs) {
        for input in &inputs[..self.arena().rules().snakes()] {
            self.moves.push(input.unwrap_or(Direction::Up) as u8);
        }
    }

    /// Writes what a seat sees now. A seat that is out sees the board without its snake.
    ///
    /// # Errors
    ///
    /// The buffer does not suit the [`layout`](Self::layout).
    pub fn observe(&mut self, seat: usize, buffer: Values<'_>) -> Result<(), TrainingError> {
        let perspective = Perspective::Seat(self.episode.arena.view(), seat);
        self.observer.refresh_and_write(&self.episode.settings.layout, perspective, buffer)
    }

    /// Tells for each action of a seat whether it is a safe move. If none is, it allows them all.
    pub fn mask(&self, seat: usize) -> impl ExactSizeIterator<Item = bool> + use<> {
        let snake = self.arena().snake(seat);
        self.actions().mask(snake.safe_moves(), snake.heading())
    }

    /// Returns the replay of this episode so far.
    pub fn replay(&self) -> ArenaReplay {
        let arena = self.arena();
        let mut replay = ArenaReplay::new(arena.rules().clone(), arena.seed());
        replay.position = self.start.as_deref().cloned();
        let all_moves = self.moves.to_vec();
        let first_turn = replay.first_turn();
        for (seat, moves) in replay.moves.iter_mut().enumerate() {
            let last_turn = arena.snake(seat).fate().map_or(arena.turn(), |fate| fate.turn);
            let turns = all_moves.chunks(arena.rules().snakes());
            let played = turns.take(last_turn.saturating_sub(first_turn) as usize);
            *moves = played.map(|turn| Some(Direction::from_bits(turn[seat]))).collect();
        }
        replay.players = vec!["agent".into(); self.agents()];
        replay.players.extend(self.episode.settings.bot_kinds.iter().map(ToString::to_string));
        if self.episode.is_truncated() {
            replay.stopped = Some(StopReason::MaxSteps);
        }
        replay.result = Some(ArenaOutcome::of(arena));
        replay
    }

    /// Returns the game of this episode.
    pub fn arena(&self) -> &Arena {
        &self.episode.arena
    }

    /// Returns the shape and type of the observations.
    pub fn layout(&self) -> &Layout {
        &self.episode.settings.layout
    }

    /// Tells how the actions are numbered.
    pub fn actions(&self) -> Actions {
        self.episode.settings.actions
    }
}
