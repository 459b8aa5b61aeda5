//! One game, played by a person or watched as a bot plays it.

use std::time::Duration;

use snake_core::bots::{Bot, BotKind, BuiltinBot};
use snake_core::{Direction, Event, Events, Game, Outcome, Replay, TurnQueue};

use super::{Context, Motion, Pacer, Setup};
use crate::scene::Scene;

const REWIND_STEPS: usize = 5;
const BEAT: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// For the first direction key.
    Waiting,
    /// After a pause: this number is shown until the next beat.
    Counting {
        beats: u8,
        next: Duration,
    },
    Running,
    Paused,
    Over {
        since: Duration,
    },
}

#[derive(Clone, Debug)]
pub struct Session {
    pub setup: Setup,
    pub game: Game,
    pub ghost: Option<Game>,
    pub pacer: Pacer,
    /// The place in the high scores, from 0, once the game is over.
    pub place: Option<usize>,
    /// The end panel shows the seed and the command.
    pub shows_details: bool,
    motion: Motion,
    phase: Phase,
    replay: Replay,
    turns: TurnQueue,
    pilot: Option<BuiltinBot>,
}

impl Session {
    /// The game after the moves of `replay`, standing still.
    pub fn new(setup: Setup, replay: Replay) -> Self {
        let (game, moves) = (replay.game_after(replay.moves.len()), replay.moves.len());
        let mut session = Self {
            ghost: setup.ghost.as_ref().map(|ghost| ghost.game_after(moves)),
            phase: match moves {
                _ if game.is_over() => Phase::Over { since: Duration::ZERO },
                0 => Phase::Waiting,
                _ => Phase::Paused,
            },
            pacer: Pacer::default(),
            place: None,
            shows_details: false,
            motion: Motion::default(),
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
        self.phase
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

    pub fn player(&self) -> &str {
        self.replay.player.as_deref().unwrap_or_default()
    }

    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = Scene::of(&self.game, self.ghost.as_ref());
        self.motion.apply(&mut scene, context.now);
        let callout = match self.phase {
            Phase::Waiting | Phase::Paused if !self.is_watched() => Some("You".into()),
            Phase::Counting { beats, .. } => Some(beats.to_string()),
            _ => None,
        };
        scene.players().for_each(|snake| snake.callout.clone_from(&callout));
        scene
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let beat = if let Phase::Counting { next, .. } = self.phase { Some(next) } else { None };
        [self.pacer.due(), beat, self.motion.next_frame(now)].into_iter().flatten().min()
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
        if matches!(self.phase, Phase::Waiting | Phase::Counting { .. } | Phase::Paused)
            && has_a_way
        {
            self.phase = Phase::Running;
            self.pacer.start(now, self.game.interval());
        }
    }

    /// Pauses, or goes on. A person who steers gets a moment to find the head.
    pub fn toggle_pause(&mut self, now: Duration) {
        match self.phase {
            Phase::Running | Phase::Counting { .. } => self.pause(),
            Phase::Waiting | Phase::Paused if self.pilot.is_some() => self.resume(now),
            Phase::Paused => self.phase = Phase::Counting { beats: 3, next: now + BEAT },
            Phase::Waiting | Phase::Over { .. } => {}
        }
    }

    pub fn pause(&mut self) {
        if matches!(self.phase, Phase::Running | Phase::Counting { .. }) {
            self.phase = if self.game.steps() == 0 && self.pilot.is_none() {
                Phase::Waiting
            } else {
                Phase::Paused
            };
            self.motion = Motion::default();
            self.pacer.stop();
            self.turns.clear();
            self.hurry(false);
        }
    }

    /// Twice the speed, until the next turn or meal.
    pub fn hurry(&mut self, is_hurried: bool) {
        if !self.is_watched() {
            self.pacer.hurry(is_hurried);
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
        let is_practising = self.phase == Phase::Paused && self.is_assisted();
        !self.is_watched() && (self.game.collision().is_some() || is_practising)
    }

    pub fn rewind(&mut self) {
        let mut replay = self.replay.clone();
        replay.moves.truncate(replay.moves.len().saturating_sub(REWIND_STEPS));
        replay.assisted = true;
        *self = Self::new(self.setup.clone(), replay);
    }

    pub fn count_down(&mut self, now: Duration) {
        match self.phase {
            Phase::Counting { next, .. } if now < next => {}
            Phase::Counting { beats: 1, .. } => self.resume(now),
            Phase::Counting { beats, next } => {
                self.phase = Phase::Counting { beats: beats - 1, next: next + BEAT }
            }
            _ => {}
        }
    }

    /// Takes the steps that are due, and tells whether the snake ate.
    pub fn take_steps(&mut self, context: &Context) -> bool {
        let (due, now, mut ate) =
            (self.pacer.steps_due(context.now, self.game.interval()), context.now, false);
        let frames = context.frames_a_step(&self.game).filter(|_| due > 0);
        for _ in 0..due {
            let events = self.step();
            if events.iter().any(|event| matches!(event, Event::Ate(_) | Event::AteBonus(_))) {
                ate = true;
                self.hurry(false);
            }
            if let Some(frames) = frames {
                self.motion.step(
                    &self.game,
                    &events,
                    now,
                    (self.pacer.one_step(self.game.interval()), frames),
                );
            }
            if self.game.is_over() {
                self.phase = Phase::Over { since: now };
                self.pacer.stop();
                self.hurry(false);
                break;
            }
        }
        if due > 0 {
            self.pacer.advance(now, self.game.interval());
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
