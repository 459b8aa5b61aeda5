//! Plays the episodes of one arena: it asks the bots, and works out rewards and limits.

use alloc::{sync::Arc, vec::Vec};

use crate::arena::{Arena, ArenaPosition, ArenaRules, MAX_SNAKES, SeatSet};
use crate::bots::{ArenaBot, ArenaBotKind, BuiltinArenaBot};
use crate::training::actions::Actions;
use crate::training::episode::{Transition, next_seed};
use crate::training::error::TrainingError;
use crate::training::observe::Layout;
use crate::training::rewards::{Rewards, StepResult};
use crate::training::task::Task;
use crate::{Direction, Limits};

/// The moves of one turn, by seat.
pub(super) type Inputs = [Option<Direction>; MAX_SNAKES];

/// One game of an [`ArenaBatch`](super::ArenaBatch) or of an [`ArenaEnv`](super::ArenaEnv), whose
/// examples use it.
#[derive(Clone, Debug)]
pub struct ArenaEpisode {
    pub(super) settings: Arc<Settings>,
    pub(super) arena: Arena,
    /// These play the seats after the agents'.
    bots: Vec<BuiltinArenaBot>,
    /// The limit on steps ends the episode after this turn.
    last_turn: u64,
    /// These are the seats of the agents whose episodes go on.
    pub(super) playing: SeatSet,
}

/// A task with its defaults filled in. The games of a batch share one.
#[derive(Debug)]
pub(super) struct Settings {
    pub(super) layout: Layout,
    pub(super) actions: Actions,
    rewards: Rewards,
    max_steps: u64,
    pub(super) agents: usize,
    pub(super) bot_kinds: Vec<ArenaBotKind>,
}

impl ArenaEpisode {
    pub(super) fn new(
        rules: &ArenaRules,
        task: &Task,
        bots: &[ArenaBotKind],
        seed: u64,
    ) -> Result<Self, TrainingError> {
        check_settings(rules, task, bots.len())?;
        let settings = Settings {
            layout: Layout::new(&rules.0, rules.board(), task),
            actions: task.actions,
            rewards: task.rewards,
            max_steps: task.max_steps.unwrap_or_else(|| Limits::turns_for(rules)),
            agents: rules.snakes() - bots.len(),
            bot_kinds: bots.into(),
        };
        let mut episode = Self {
            settings: Arc::new(settings),
            arena: Arena::new(rules, seed),
            bots: bots.iter().map(|kind| kind.build()).collect(),
            last_turn: 0,
            playing: SeatSet::default(),
        };
        episode.begin();
        Ok(episode)
    }

    /// Begins another episode, as [`Env::reset`](crate::training::Env::reset) does.
    pub fn reset(&mut self, seed: Option<u64>) {
        self.arena.restart(seed.unwrap_or(next_seed(self.arena.seed())));
        self.begin();
    }

    /// Begins an episode from a position. The limit on steps counts from there.
    ///
    /// # Errors
    ///
    /// [`check_position`](Self::check_position) refuses the position.
    pub fn reset_to(
        &mut self,
        position: &ArenaPosition,
        seed: Option<u64>,
    ) -> Result<(), TrainingError> {
        self.arena = self.arena_at(position, seed.unwrap_or(next_seed(self.arena.seed())))?;
        self.begin();
        Ok(())
    }

    /// Checks that an episode can begin from a position.
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules, or no agent has a move to make in it.
    pub fn check_position(&self, position: &ArenaPosition) -> Result<(), TrainingError> {
        self.arena_at(position, 0).map(drop)
    }

    fn arena_at(&self, position: &ArenaPosition, seed: u64) -> Result<Arena, TrainingError> {
        let arena = Arena::from_position(self.arena.rules(), position, seed);
        let arena = arena.map_err(TrainingError::in_position)?;
        if arena.is_over() || arena.living().all(|seat| seat >= self.agents()) {
            return Err(TrainingError::in_position("no agent has a move to make"));
        }
        Ok(arena)
    }

    fn begin(&mut self) {
        self.last_turn = self.arena.turn().saturating_add(self.settings.max_steps);
        self.find_playing();
        if self.bots.is_empty() {
            return;
        }
        let seats = self.arena.bot_seeds().enumerate().skip(self.settings.agents);
        for (bot, (seat, seed)) in self.bots.iter_mut().zip(seats) {
            bot.start(self.arena.view(), seat, seed);
        }
    }

    #[inline]
    fn find_playing(&mut self) {
        let goes_on = !self.arena.is_over() && self.arena.turn() < self.last_turn;
        let agents = if goes_on { self.agents() } else { 0 };
        self.playing = self.arena.living_set().below(agents);
    }

    /// Returns the game of this episode.
    #[inline]
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// Returns the number of seats that belong to agents.
    #[inline]
    pub fn agents(&self) -> usize {
        self.settings.agents
    }

    /// Tells whether a seat belongs to an agent whose episode goes on.
    #[inline]
    pub fn is_playing(&self, seat: usize) -> bool {
        seat < MAX_SNAKES && self.playing.contains(seat)
    }

    /// Tells whether no agent is left to play.
    #[inline]
    pub fn has_ended(&self) -> bool {
        self.playing.is_empty()
    }

    /// Tells whether the limit on steps has stopped a game that was not over.
    #[inline]
    pub(super) fn is_truncated(&self) -> bool {
        self.arena.turn() >= self.last_turn && !self.arena.is_over()
    }

    /// Returns the action that a built-in bot would take in a seat. The bot is started afresh, so
    /// the answer depends only on the game, and one bot can advise on many games.
    ///
    /// # Panics
    ///
    /// The rules have no such seat.
    pub fn expert_action(&self, seat: usize, bot: &mut BuiltinArenaBot) -> u8 {
        let direction = bot.advise(&self.arena, seat);
        self.settings.actions.action(direction, self.arena.snake(seat).heading())
    }

    /// Returns the direction that an action of a seat means. Any number gives some direction.
    #[inline]
    pub(super) fn direction(&self, seat: usize, action: u8) -> Direction {
        match self.settings.actions {
            // An absolute action needs no look at the snake.
            Actions::Absolute => Direction::from_bits(action),
            actions => actions.direction(action, self.arena.snake(seat).heading()),
        }
    }

    /// Fills in the move of each bot whose snake is alive.
    #[inline]
    pub(super) fn ask_bots(&mut self, inputs: &mut Inputs) {
        let view = self.arena.view();
        for (seat, bot) in (self.settings.agents..).zip(&mut self.bots) {
            if view.snake(seat).fate().is_none() {
                inputs[seat] = Some(bot.choose(view, seat));
            }
        }
    }

    /// Plays a turn, and calls `report` for each agent that played in it.
    #[inline]
    pub(super) fn play_turn(&mut self, inputs: &Inputs, mut report: impl FnMut(usize, Transition)) {
        let played = self.playing;
        self.arena.step(inputs);
        self.find_playing();
        let goes_on = !self.has_ended();
        for seat in played {
            let snake = self.arena.snake(seat);
            if goes_on && snake.points_of_last_turn() == 0 && snake.fate().is_none() {
                report(
                    seat,
                    Transition { reward: self.settings.rewards.step, ..Transition::default() },
                );
                continue;
            }
            let result = StepResult {
                points: snake.points_of_last_turn().into(),
                died: snake.fate().is_some(),
                won: self.arena.winner() == Some(seat),
            };
            let transition = Transition {
                reward: self.settings.rewards.earned(&result),
                terminated: result.died || result.won,
                truncated: !result.died && self.is_truncated(),
            };
            report(seat, transition);
        }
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
    task.check(rules.board())
}
