use std::time::Duration;

use snake_core::{Direction, Events, Game, Replay};

use super::{Context, Key, Motion, Next, Pacer};
use crate::profile::Control;
use crate::scene::Scene;

/// A replay on screen. Going back plays it again from the start, which takes nanoseconds a move.
#[derive(Clone, Debug)]
pub struct Viewer {
    pub replay: Replay,
    pub game: Game,
    /// How many moves were played.
    pub position: usize,
    pub pacer: Pacer,
    motion: Motion,
}

impl Viewer {
    pub fn new(mut replay: Replay, now: Duration) -> Self {
        let mut game = replay.start();
        let last = replay.moves.iter().position(|&input| (game.step(input), game.is_over()).1);
        replay.moves.truncate(last.map_or(usize::MAX, |last| last + 1));
        let mut viewer = Self {
            game: replay.start(),
            replay,
            position: 0,
            pacer: Pacer::default(),
            motion: Motion::default(),
        };
        viewer.toggle(now);
        viewer
    }

    pub fn is_playing(&self) -> bool {
        self.pacer.due().is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.replay.moves.len()
    }

    fn toggle(&mut self, now: Duration) {
        if self.is_playing() {
            return self.pacer.stop();
        }
        if self.is_at_end() {
            self.seek(0);
        }
        self.pacer.start(now, self.game.interval());
    }

    pub(super) fn handle(&mut self, key: Key, context: &Context) -> Next {
        let now = context.now;
        match key.bound(&context.profile.settings.keys) {
            Key::Control(Control::Leave | Control::Menu) | Key::Backspace => return Next::Leave,
            Key::Esc if self.is_playing() => self.pacer.stop(),
            Key::Esc => return Next::Back,
            Key::Char(' ') | Key::Enter | Key::Control(Control::Pause) => self.toggle(now),
            Key::Arrow(Direction::Right) | Key::Char('.') => self.stop_at(self.position + 1),
            Key::Arrow(Direction::Left) | Key::Char(',') => self.stop_at(self.position.max(1) - 1),
            Key::Arrow(way) => self.change_speed(Key::Arrow(way), now),
            _ if matches!(key, Key::Home | Key::Char('g' | '0')) => self.stop_at(0),
            _ if matches!(key, Key::End | Key::Char('G' | '$')) => self.stop_at(usize::MAX),
            key => self.change_speed(key, now),
        }
        Next::Stay
    }

    fn change_speed(&mut self, key: Key, now: Duration) {
        self.pacer.change_speed(key.speed_change(), now, self.game.interval());
    }

    fn stop_at(&mut self, target: usize) {
        self.pacer.stop();
        self.seek(target);
    }

    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = Scene::of(&self.game, None);
        self.motion.apply(&mut scene, context.now);
        scene
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.pacer.due().into_iter().chain(self.motion.next_frame(now)).min()
    }

    pub fn tick(&mut self, context: &Context) {
        let due = self.pacer.steps_due(context.now, self.game.interval());
        if due > 0 {
            let events = self.seek(self.position + due as usize);
            if let Some(frames) = context.frames_a_step(&self.game) {
                self.motion.step(
                    &self.game,
                    &events,
                    context.now,
                    (self.pacer.one_step(self.game.interval()), frames),
                );
            }
            self.pacer.advance(context.now, self.game.interval());
        }
        if self.is_at_end() {
            self.pacer.stop();
        }
    }

    /// Gives the events of the last step on the way.
    fn seek(&mut self, target: usize) -> Events {
        let target = target.min(self.replay.moves.len());
        if target < self.position {
            self.game.restart(self.replay.seed);
            self.position = 0;
        }
        let moves = &self.replay.moves[std::mem::replace(&mut self.position, target)..target];
        if !self.is_playing() {
            self.motion = Motion::default();
        }
        moves.iter().fold(Events::default(), |_, &input| self.game.step(input))
    }
}
