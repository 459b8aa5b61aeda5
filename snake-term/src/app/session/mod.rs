//! Holds the state of a lone game, which has one snake. This file also starts and saves it.
//!
//! A game is *watched* if a bot plays it from the start. In a person's game, the *autopilot* is a
//! bot that steers for a while. A game is *assisted* once it has had help: the autopilot, a rewind
//! or a head start.

mod first_record;
mod keys;
mod sharing;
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
use crate::profile::{Level, SavedGame, brief_title_of};
use crate::scene::Scene;
use crate::status::Text;

/// Each number of the countdown after a pause is shown for this long.
const COUNT_TIME: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct Session {
    pub setup: Setup,
    pub game: Game,
    /// The ghost's game is kept at the same step as the player's.
    pub ghost: Option<Game>,
    /// The ghost ends with this score.
    score_to_beat: Option<u64>,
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
    /// A person plays this game at the speed that they have chosen for levels.
    is_paced_as_level: bool,
    /// That speed is copied from the settings.
    level_speed_ms: Option<u32>,
    /// The title of the rules is kept, since it is too slow to work out for each frame.
    title: String,
    /// The end panel also shows these paragraphs, which say how to play the game again.
    sharing: Vec<Text>,
    /// While this is set, the player is typing a name for their first record.
    typed_name: Option<String>,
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
        let mut session = Self::after_moves(setup, replay, context);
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
    pub(super) fn restore(saved: SavedGame, context: &Context) -> Self {
        let setup = match saved.ghost {
            Some(ghost) => Setup::race(ghost),
            None => Setup::new(saved.replay.rules.clone()),
        };
        Self::after_moves(setup, saved.replay, context)
    }

    /// Creates a session that stands still after the moves of `replay`.
    fn after_moves(setup: Setup, replay: Replay, context: &Context) -> Self {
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
            score_to_beat: setup.ghost.as_ref().and_then(final_score),
            clock: Clock::new(phase, COUNT_TIME),
            place: None,
            level: Level::with(game.rules()).filter(|_| !setup.is_test),
            replay,
            turns: TurnQueue::new(),
            bot: setup.bot.and_then(|kind| start_bot(kind, &game)),
            has_automatic_speed: false,
            is_paced_as_level: setup.bot.is_none()
                && !setup.is_test
                && context.profile.is_level(game.rules()),
            level_speed_ms: context.profile.settings.level_speed_ms,
            title: brief_title_of(game.rules()),
            sharing: Vec::new(),
            typed_name: None,
            is_blocked: false,
            setup,
            game,
        }
    }

    /// Returns the time between steps, apart from any hurry. The speed of a level is only scaled,
    /// so its rules stay the same, and so do its stars and its scores.
    pub(super) fn interval(&self) -> Duration {
        match self.level_speed_ms {
            Some(ms) if self.is_paced_as_level => {
                self.game.interval() * ms / self.game.rules().config().speed.ms
            }
            _ => self.game.interval(),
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
        self.is_kept() && !self.is_assisted()
    }

    /// Tells whether this is a person's real game, which is saved when it is left.
    fn is_kept(&self) -> bool {
        !self.is_watched() && !self.setup.is_test
    }

    /// Returns the most steps that earn every star, if the rules or the campaign give a par.
    fn par(&self) -> Option<u64> {
        self.game.rules().config().par.or(self.level.map(Level::par))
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
    pub(super) fn keep_unfinished(&mut self, context: &mut Context) {
        self.stop_asking_for_name(context);
        if self.game.is_over() {
            return;
        }
        self.record_unfinished(context);
        let replay = self.recording();
        if self.is_kept() && !replay.moves.is_empty() {
            let saved = SavedGame { replay, ghost: self.setup.ghost.clone() };
            context.profile.saved.retain(|old| !old.is_under(self.game.rules()));
            context.profile.saved.insert(0, saved.clone());
            context.effects.push(Effect::Save(saved.into()));
        }
    }

    /// Adds the game to the recent ones, unless it is a test, which would push real games out.
    fn record(&self, context: &mut Context) {
        if !self.setup.is_test {
            context.effects.push(Effect::Record(self.recording()));
        }
    }

    /// Records a game that is not over. If it may never end, its score counts as it stands.
    fn record_unfinished(&self, context: &mut Context) {
        self.record(context);
        let config = self.game.rules().config();
        let has_goal = config.goal.is_set();
        let is_endless = config.harmless && config.time_limit.is_none() && !has_goal;
        if is_endless && self.is_ranked() {
            context.effects.push(Effect::EnterScore(self.recording()));
        }
    }
}

/// Returns the score at the end of a recording, unless it has no moves.
fn final_score(replay: &Replay) -> Option<u64> {
    if replay.moves.is_empty() {
        return None;
    }
    match replay.result {
        Some(result) => Some(result.score),
        None => Some(replay.game_after(replay.moves.len()).score()),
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
