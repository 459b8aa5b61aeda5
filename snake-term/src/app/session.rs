//! One game, played by a person or watched as a bot plays it.

use std::time::Duration;

use snake_core::bots::{Bot, BotKind, BuiltinBot};
use snake_core::{Direction, End, Event, Events, Game, Outcome, Replay, TurnQueue};

use super::motion::Changes;
use super::{Clock, Context, Phase, Setup, Stage};
use crate::profile::Level;
use crate::scene::Scene;

const REWIND_STEPS: usize = 5;
const BEAT: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct Session {
    pub setup: Setup,
    pub game: Game,
    pub level: Option<&'static Level>,
    pub ghost: Option<Game>,
    pub clock: Clock,
    /// A bot is shown faster as its game goes on, until the watcher chooses a speed.
    pub gathers_speed: bool,
    /// The place in the high scores, from 0, once the game is over.
    pub place: Option<usize>,
    /// The end panel shows the seed and the command.
    pub shows_details: bool,
    /// The last move was not made.
    pub is_blocked: bool,
    replay: Replay,
    turns: TurnQueue,
    pilot: Option<BuiltinBot>,
}

impl Session {
    /// The game after the moves of `replay`, standing still.
    pub fn new(setup: Setup, replay: Replay) -> Self {
        let (game, moves) = (replay.game_after(replay.moves.len()), replay.moves.len());
        let phase = match moves {
            _ if game.is_over() => Phase::Over { since: Duration::ZERO },
            0 => Phase::Waiting,
            _ => Phase::Paused,
        };
        let mut session = Self {
            ghost: setup.ghost.as_ref().map(|ghost| ghost.game_after(moves)),
            level: Level::with(game.rules()),
            clock: Clock::new(phase, BEAT),
            gathers_speed: false,
            place: None,
            shows_details: false,
            is_blocked: false,
            turns: TurnQueue::new(),
            pilot: None,
            setup,
            game,
            replay,
        };
        session.pilot = session.setup.bot.and_then(|kind| session.board_pilot(kind));
        session
    }

    fn board_pilot(&self, kind: BotKind) -> Option<BuiltinBot> {
        let mut bot = kind.build(self.game.rules()).ok()?;
        bot.start(self.game.view(), self.game.bot_seed());
        Some(bot)
    }

    pub fn phase(&self) -> Phase {
        self.clock.phase
    }

    pub fn is_watched(&self) -> bool {
        self.setup.bot.is_some()
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.pilot.is_some() && !self.is_watched()
    }

    pub fn is_assisted(&self) -> bool {
        self.replay.assisted || self.is_on_autopilot()
    }

    /// The level of the campaign, once a person has won it.
    pub fn level_won(&self) -> Option<&'static Level> {
        self.level.filter(|_| self.game.end() == Some(End::Won) && !self.is_watched())
    }

    pub fn player(&self) -> &str {
        self.replay.player.as_deref().unwrap_or_default()
    }

    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = Scene::of(&self.game, self.ghost.as_ref());
        self.clock.motion.apply(&mut scene, context.now);
        let callout = match self.clock.phase {
            Phase::Waiting | Phase::Paused if !self.is_watched() => Some("You".into()),
            Phase::Counting { beats, .. } => Some(beats.to_string()),
            _ => None,
        };
        scene.players().for_each(|snake| snake.callout.clone_from(&callout));
        scene
    }

    /// The game so far, with its result.
    pub fn replay(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.result = Some(Outcome::of(&self.game));
        replay
    }

    pub fn resume(&mut self, now: Duration) {
        let has_a_way =
            self.game.heading().is_some() || !self.turns.is_empty() || self.pilot.is_some();
        if has_a_way {
            self.clock.run(now, self.game.interval());
        }
    }

    /// Pauses, or goes on. A person who steers gets a moment to find the head.
    pub fn toggle_pause(&mut self, now: Duration) {
        match self.clock.phase {
            Phase::Running | Phase::Counting { .. } => self.pause(),
            Phase::Waiting | Phase::Paused if self.pilot.is_some() => self.resume(now),
            Phase::Paused => self.clock.count_from_three(now),
            Phase::Waiting | Phase::Over { .. } => {}
        }
    }

    pub fn pause(&mut self) {
        if self.clock.is_ticking() {
            self.clock.pause(self.game.steps() > 0 || self.pilot.is_some());
            self.turns.clear();
            self.hurry(false);
        }
    }

    /// Twice the speed, until the next turn or meal.
    pub fn hurry(&mut self, is_hurried: bool) {
        if !self.is_watched() {
            self.clock.pacer.set_speed(is_hurried.into());
        }
    }

    /// A direction key also takes the controls back from the autopilot.
    pub fn steer(&mut self, direction: Direction, now: Duration) {
        if !self.is_watched() {
            self.pilot = None;
            if self.turns.push(direction, &self.game) {
                self.hurry(false);
            }
        }
        self.resume(now);
    }

    pub fn toggle_autopilot(&mut self, now: Duration) {
        if self.is_watched() {
            return;
        }
        if self.pilot.take().is_some() {
            return self.pause();
        }
        self.turns.clear();
        self.pilot = self.board_pilot(BotKind::Solver);
        self.resume(now);
    }

    /// After a crash, and again while the practice is paused.
    pub fn can_rewind(&self) -> bool {
        let is_practising = self.clock.phase == Phase::Paused && self.is_assisted();
        !self.is_watched() && (self.game.collision().is_some() || is_practising)
    }

    pub fn rewind(&mut self) {
        let mut replay = self.replay.clone();
        replay.moves.truncate(replay.moves.len().saturating_sub(REWIND_STEPS));
        replay.assisted = true;
        *self = Self::new(self.setup.clone(), replay);
    }

    /// Takes the steps that are due, and tells whether the snake ate.
    pub fn take_steps(&mut self, context: &Context) -> bool {
        let (due, now, mut ate) =
            (self.clock.pacer.steps_due(context.now, self.game.interval()), context.now, false);
        let frames = context.frames_a_step(Stage::of(&self.game)).filter(|_| due > 0);
        for _ in 0..due {
            let events = self.step();
            self.is_blocked = matches!(events.first(), Some(Event::Blocked(_)));
            if events.meal().is_some() {
                ate = true;
                self.hurry(false);
            }
            if let Some(frames) = frames {
                let period = self.clock.pacer.one_step(self.game.interval());
                self.clock.motion.step(Changes::of_game(&self.game, &events), now, period, frames);
            }
            if self.game.is_over() {
                self.clock.finish(now);
                self.hurry(false);
                break;
            }
        }
        if due > 0 {
            if self.gathers_speed {
                self.clock.pacer.set_speed(self.setup.doublings_to_watch(self.game.steps()));
            }
            self.clock.pacer.advance(now, self.game.interval());
        }
        ate
    }

    fn step(&mut self) -> Events {
        self.replay.assisted = self.is_assisted();
        let input = match &mut self.pilot {
            Some(pilot) => Some(pilot.choose(self.game.view())),
            None => self.turns.pop(),
        };
        if let (Some(ghost), Some(run)) = (&mut self.ghost, &self.setup.ghost)
            && let Some(&input) = run.moves.get(self.replay.moves.len())
        {
            ghost.step(input);
        }
        self.replay.moves.push(input);
        self.game.step(input)
    }
}
