//! Several snakes, each an agent or a built-in bot.

use alloc::{string::ToString, vec::Vec};

use super::env::seed_after;
use super::observe::{Observer, Sight};
use super::{Actions, Layout, Task, TrainingError, Transition, Values};
use crate::arena::{Arena, ArenaOutcome, ArenaReplay, ArenaRules};
use crate::bots::{ArenaBot, ArenaBotKind, BuiltinArenaBot};
use crate::{Direction, Limits, StopReason};

/// An [`Arena`] under a [`Task`]. Agents have the first seats, and built-in bots the rest.
///
/// Its methods that take a seat panic if the rules have no such seat.
#[derive(Clone, Debug)]
pub struct ArenaEnv {
    task: Task,
    layout: Layout,
    arena: Arena,
    bots: Vec<(ArenaBotKind, BuiltinArenaBot)>,
    observer: Observer,
    record: ArenaReplay,
}

impl ArenaEnv {
    /// Begins the episode that is `Arena::new(rules, seed)`.
    ///
    /// # Errors
    ///
    /// As for [`Env::new`](super::Env::new), or the bots leave no seat to an agent, or the
    /// task has a `max_hunger` or a `max_episode_steps`.
    pub fn new(
        rules: &ArenaRules,
        task: &Task,
        bots: &[ArenaBotKind],
        seed: u64,
    ) -> Result<Self, TrainingError> {
        let (count, seats) = (bots.len(), rules.snakes());
        if count >= seats {
            let message = format_args!(
                "{count} bots leave none of the {seats} seats to an agent; raise the rule snakes"
            );
            return Err(TrainingError::new(message));
        } else if task.max_hunger.is_some() {
            let message = format_args!("max_hunger is for a lone snake; set the rule health");
            return Err(TrainingError::new(message));
        } else if task.max_episode_steps.is_some() {
            let message = format_args!("max_episode_steps is for a lone snake; set max_steps");
            return Err(TrainingError::new(message));
        }
        let mut env = Self {
            task: *task,
            layout: Layout::new(&rules.0, task)?,
            arena: Arena::new(rules, seed),
            bots: bots.iter().map(|&kind| (kind, kind.build())).collect(),
            observer: Observer::default(),
            record: ArenaReplay::new(rules.clone(), seed),
        };
        env.reset(Some(seed));
        Ok(env)
    }

    /// Begins another episode, as [`Env::reset`](super::Env::reset) does.
    pub fn reset(&mut self, seed: Option<u64>) {
        self.arena.restart(seed.unwrap_or(seed_after(self.arena.seed())));
        self.record = ArenaReplay::new(self.arena.rules().clone(), self.arena.seed());
        let seats = self.arena.bot_seeds().enumerate().skip(self.agents());
        for ((seat, seed), (_, bot)) in seats.zip(&mut self.bots) {
            bot.start(self.arena.view(), seat, seed);
        }
    }

    /// How many seats belong to agents.
    pub fn agents(&self) -> usize {
        self.arena.rules().snakes() - self.bots.len()
    }

    /// The seats of the agents whose episodes go on.
    pub fn playing(&self) -> impl Iterator<Item = usize> {
        let goes_on = !self.arena.is_over() && !self.is_cut_short();
        self.arena.living().filter(move |&seat| goes_on && seat < self.agents())
    }

    fn is_cut_short(&self) -> bool {
        let limit = self.task.max_steps.unwrap_or_else(|| Limits::turns_for(self.arena.rules()));
        self.arena.turn() >= limit && !self.arena.is_over()
    }

    /// Plays a turn with an action for each of the [`playing`](Self::playing) seats, in their
    /// order, and tells what came of each. With none of them left, nothing changes.
    ///
    /// # Errors
    ///
    /// An action is none, or there are too many or too few.
    pub fn step(&mut self, actions: &[i64]) -> Result<Vec<Transition>, TrainingError> {
        self.step_as_recorded(actions, &[])
    }

    /// Plays a turn as [`step`](Self::step) does, but a bot repeats the move that it has for this
    /// turn in `moves`, which are [those of a replay](ArenaReplay::moves). That restores a stored
    /// episode even if the bots have since learned to play otherwise.
    ///
    /// # Errors
    ///
    /// As for `step`.
    pub fn step_as_recorded(
        &mut self,
        actions: &[i64],
        moves: &[Vec<Option<Direction>>],
    ) -> Result<Vec<Transition>, TrainingError> {
        let playing: Vec<_> = self.playing().collect();
        TrainingError::check_length("actions", actions.len(), playing.len())?;
        let (mut inputs, mut scores) = (alloc::vec![None; self.agents()], Vec::new());
        for (&seat, &action) in playing.iter().zip(actions) {
            let (numbering, snake) = (self.task.actions, self.arena.snake(seat));
            let action =
                TrainingError::check_action(numbering, action).map_err(|it| it.of("seat", seat))?;
            inputs[seat] = Some(numbering.direction(action, snake.heading()));
            scores.push(snake.score());
        }
        if !playing.is_empty() {
            let turn = self.arena.turn() as usize;
            for (_, bot) in &mut self.bots {
                let (view, seat) = (self.arena.view(), inputs.len());
                // The bot is asked in any case, so that its random numbers keep up with the game.
                let chosen = view.snake(seat).fate().is_none().then(|| bot.choose(view, seat));
                let recorded = moves.get(seat).and_then(|moves| moves.get(turn));
                inputs.push(recorded.copied().unwrap_or(chosen));
            }
            self.record.record(&self.arena, &inputs);
            self.arena.step(&inputs);
        }
        Ok(playing.into_iter().zip(scores).map(|(seat, score)| self.judge(seat, score)).collect())
    }

    fn judge(&self, seat: usize, score_before: u64) -> Transition {
        let snake = self.arena.snake(seat);
        let (died, won) = (snake.fate().is_some(), self.arena.winner() == Some(seat));
        Transition {
            reward: self.task.rewards.earned([score_before, snake.score()], died, won),
            terminated: died || won,
            truncated: !died && self.is_cut_short(),
        }
    }

    /// Writes what a seat sees now. One that is out sees the board without its snake.
    ///
    /// # Errors
    ///
    /// The buffer does not suit the [`layout`](Self::layout).
    pub fn observe(&mut self, seat: usize, buffer: Values<'_>) -> Result<(), TrainingError> {
        buffer.check(&self.layout, 1)?;
        let sight = Sight::Seat(&self.arena, seat);
        self.observer.look(&self.layout, sight);
        self.layout.write([(&self.observer, sight)].into_iter(), buffer);
        Ok(())
    }

    /// Tells for each action of a seat whether it is a safe move. Where none is, it allows them all.
    pub fn mask(&self, seat: usize) -> impl ExactSizeIterator<Item = bool> + use<> {
        let (actions, snake) = (self.task.actions, self.arena.snake(seat));
        actions.mask(snake.safe_moves(), snake.heading()).into_iter().take(actions.count())
    }

    /// This episode so far.
    pub fn replay(&self) -> ArenaReplay {
        let mut replay = self.record.clone();
        let bots = self.bots.iter().map(|(kind, _)| kind.to_string());
        replay.players = core::iter::repeat_n("agent".into(), self.agents()).chain(bots).collect();
        replay.stopped = self.is_cut_short().then_some(StopReason::MaxSteps);
        replay.result = Some(ArenaOutcome::of(&self.arena));
        replay
    }

    /// The game of this episode.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The shape and type of its observations.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How its actions are numbered.
    pub fn actions(&self) -> Actions {
        self.task.actions
    }
}
