mod tape;

use std::mem;
use std::time::Duration;

use snake_core::Direction;

use super::motion::Changes;
use super::{Context, Key, Motion, Next, Pacer};
use crate::profile::Control;
use crate::scene::Scene;
pub use tape::Tape;

/// A replay on screen. Going back plays it again from the start, which takes nanoseconds a move.
#[derive(Clone, Debug)]
pub struct Viewer {
    pub tape: Tape,
    /// How many steps were played, and how many there are.
    pub position: usize,
    pub length: usize,
    pub pacer: Pacer,
    motion: Motion,
}

impl Viewer {
    pub fn new(mut tape: Tape, now: Duration) -> Self {
        let length = tape.measure();
        tape.rewind();
        let mut viewer =
            Self { tape, position: 0, length, pacer: Pacer::default(), motion: Motion::default() };
        viewer.toggle(now);
        viewer
    }

    pub fn is_playing(&self) -> bool {
        self.pacer.due().is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.length
    }

    fn toggle(&mut self, now: Duration) {
        if self.is_playing() {
            return self.pacer.stop();
        }
        if self.is_at_end() {
            self.seek(0);
        }
        self.pacer.start(now, self.tape.interval());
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
        self.pacer.change_speed(key.speed_change(), now, self.tape.interval());
    }

    fn stop_at(&mut self, target: usize) {
        self.pacer.stop();
        self.seek(target);
    }

    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = self.tape.scene();
        self.motion.apply(&mut scene, context.now);
        scene
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.pacer.due().into_iter().chain(self.motion.next_frame(now)).min()
    }

    pub fn tick(&mut self, context: &Context) {
        let due = self.pacer.steps_due(context.now, self.tape.interval());
        if due > 0 {
            let changes = self.seek(self.position + due as usize);
            if let Some(frames) = context.frames_a_step(self.tape.stage()) {
                let period = self.pacer.one_step(self.tape.interval());
                self.motion.step(changes, context.now, period, frames);
            }
            self.pacer.advance(context.now, self.tape.interval());
        }
        if self.is_at_end() {
            self.pacer.stop();
        }
    }

    /// Tells of the last step on the way.
    fn seek(&mut self, target: usize) -> Changes {
        let target = target.min(self.length);
        if target < self.position {
            self.tape.rewind();
            self.position = 0;
        }
        if !self.is_playing() {
            self.motion = Motion::default();
        }
        self.tape.wind(mem::replace(&mut self.position, target), target)
    }
}
