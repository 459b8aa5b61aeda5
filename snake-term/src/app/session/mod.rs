//! Holds the state of a lone game, which has one snake. This file also starts and saves it.
//!
//! A game is *watched* if a bot plays it from the start. In a person's game, the *autopilot* is a
//! bot that steers for a while. A game is *assisted* once it has had help: the autopilot, a rewind
//! or a head start.

mod keys;
mod status;
mod steps;
mod watch_speed;

use std::time::Duration;

use snake_core::bots::{Bot, BotKind, BuiltinBot};
use snake_core::{End, Game, Outcome, Replay, TurnQueue};

use super::clock::{Clock, Phase};
use super::context::{BoardDisplay, Context};
use super::effect::Effect;
use super::setup::Setup;
use crate::profile::{Level, SavedGame};
use crate::scene::Scene;

/// Each number of the countdown after a pause is shown for this long.
const COUNT_TIME: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct Session {
    pub setup: Setup,
    pub game: Game,
    /// The ghost's game is kept at the same step as the player's.
    pub ghost: Option<Game>,
    pub clock: Clock,
    /// The finished game has this place in the high scores, counted from 0.
    pub place: Option<usize>,
    /// This level of the campaign has the same rules as the game.
    level: Option<&'static Level>,
    /// This holds the moves so far. [`Self::recording`] adds the result.
    replay: Replay,
    /// The player has typed these turns, and the snake has not made them yet.
    turns: TurnQueue,
    /// This bot is steering, as the watched bot or as the autopilot.
    bot: Option<BuiltinBot>,
    /// A watched game gets faster as it goes on, until the person chooses a speed.
    has_automatic_speed: bool,
    /// If this is set, the end panel shows the seed and the command that plays it again.
    shows_details: bool,
    /// The last move was blocked, under rules in which nothing kills.
    is_blocked: bool,
}

impl Session {
    /// Starts a new game. A person's game waits for a key. A watched game runs at once, with its
    /// speed doubled `chosen_doublings` times, or else at an automatic speed.
    pub(super) fn start(
        setup: Setup,
        chosen_doublings: Option<i32>,
        context: &mut Context,
    ) -> Self {
        let replay = empty_replay(&setup, context);
        let mut session = Self::after_moves(setup, replay);
        if session.is_watched() {
            let doublings = chosen_doublings.unwrap_or(watch_speed::doublings(&session.setup, 0));
            session.clock.pacer.set_doublings(doublings);
            session.has_automatic_speed = chosen_doublings.is_none();
            if context.can_show(BoardDisplay::of(&session.game)) {
                session.resume(context.now);
            }
        }
        session
    }

    /// Opens a saved game, paused.
    pub(super) fn restore(saved: SavedGame) -> Self {
        let setup = match saved.ghost {
            Some(ghost) => Setup::race(ghost),
            None => Setup::new(saved.replay.rules.clone()),
        };
        Self::after_moves(setup, saved.replay)
    }

    /// Creates a session that stands still after the moves of `replay`.
    fn after_moves(setup: Setup, replay: Replay) -> Self {
        let moves = replay.moves.len();
        let game = replay.game_after(moves);
        let phase = if game.is_over() {
            Phase::Over { since: Duration::ZERO }
        } else if moves == 0 {
            Phase::Waiting
        } else {
            Phase::Paused
        };
        Self {
            ghost: setup.ghost.as_ref().map(|ghost| ghost.game_after(moves)),
            clock: Clock::new(phase, COUNT_TIME),
            place: None,
            level: Level::with(game.rules()),
            replay,
            turns: TurnQueue::new(),
            bot: setup.bot.and_then(|kind| start_bot(kind, &game)),
            has_automatic_speed: false,
            shows_details: false,
            is_blocked: false,
            setup,
            game,
        }
    }

    pub fn is_watched(&self) -> bool {
        self.setup.bot.is_some()
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.bot.is_some() && !self.is_watched()
    }

    pub fn is_assisted(&self) -> bool {
        self.replay.assisted || self.is_on_autopilot()
    }

    /// Tells whether the game counts for high scores, stars and the daily streak. The status and
    /// the stored scores both follow this answer.
    pub fn is_ranked(&self) -> bool {
        !self.is_watched() && !self.is_assisted()
    }

    /// Returns the level of the campaign that a person has just won.
    fn level_won(&self) -> Option<&'static Level> {
        let is_won = self.game.end() == Some(End::Won);
        if is_won && !self.is_watched() { self.level } else { None }
    }

    /// Returns the level after this one if it is won, and otherwise this level.
    pub(super) fn level_to_play_next(&self) -> Option<&'static Level> {
        self.level_won().and_then(Level::next).or(self.level)
    }

    /// Returns the replay of the game so far, with its result.
    pub fn recording(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.result = Some(Outcome::of(&self.game));
        replay
    }

    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = Scene::of(&self.game, self.ghost.as_ref());
        let ghost_name = self.setup.ghost.as_ref().and_then(|ghost| ghost.player.as_deref());
        scene.name_ghost(ghost_name.unwrap_or("Ghost"));
        self.clock.animation.apply(&mut scene, context.now);
        for snake in scene.players_mut() {
            snake.callout = self.callout();
        }
        scene
    }

    /// Returns the label that points out the head while the game stands still.
    fn callout(&self) -> Option<String> {
        match self.clock.phase {
            Phase::Waiting | Phase::Paused if !self.is_watched() => Some("You".into()),
            Phase::Counting { number, .. } => Some(number.to_string()),
            _ => None,
        }
    }

    /// Records a game that is not over. A person's game also becomes the saved game of its rules.
    pub(super) fn keep_unfinished(&self, context: &mut Context) {
        if self.game.is_over() {
            return;
        }
        let replay = self.recording();
        context.effects.push(Effect::Record(replay.clone()));
        if !self.is_watched() && !replay.moves.is_empty() {
            let saved = SavedGame { replay, ghost: self.setup.ghost.clone() };
            context.profile.saved.retain(|old| !old.is_under(self.game.rules()));
            context.profile.saved.insert(0, saved.clone());
            context.effects.push(Effect::Save(saved.into()));
        }
    }
}

/// Creates the replay of a game that has no moves yet.
fn empty_replay(setup: &Setup, context: &mut Context) -> Replay {
    let seed = setup.seed.unwrap_or_else(|| context.random_seed());
    let mut replay = Replay::new(setup.rules.clone(), seed);
    // A race begins at the position where its ghost did. Such a head start counts as help.
    if let Some(position) = setup.ghost.as_ref().and_then(Replay::position)
        && let Ok(head_start) = Replay::from_position(setup.rules.clone(), position.clone(), seed)
    {
        replay = head_start;
        replay.assisted = true;
    }
    replay.player = match setup.bot {
        Some(bot) => Some(bot.to_string()),
        None => Some(context.player_name()),
    };
    replay
}

/// Returns a bot that is ready to take over a game, unless it cannot play under those rules.
fn start_bot(kind: BotKind, game: &Game) -> Option<BuiltinBot> {
    let mut bot = kind.build(game.rules()).ok()?;
    bot.start(game.view(), game.bot_seed());
    Some(bot)
}
