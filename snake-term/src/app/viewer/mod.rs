//! Shows a replay, which the player can pause, step through, jump in and speed up.

mod checkpoints;
mod status;

use std::time::Duration;

use snake_core::Direction;

use super::animation::{Animation, Changes};
use super::context::Context;
use super::input::Key;
use super::pacer::Pacer;
use super::playback::Playback;
use super::transition::Transition;
use crate::profile::{Control, brief_title_of};
use crate::scene::Scene;
use checkpoints::Checkpoints;

#[derive(Clone, Debug)]
pub struct Viewer {
    pub playback: Playback,
    /// This many steps have been played.
    position: usize,
    /// The recording has this many steps in all.
    length: usize,
    checkpoints: Checkpoints,
    /// The title of the rules is kept, since it is too slow to work out for each frame.
    title: String,
    pacer: Pacer,
    animation: Animation,
}

impl Viewer {
    /// Creates a viewer that is playing from the start.
    pub(super) fn new(mut playback: Playback, now: Duration) -> Self {
        let length = playback.play_to_end();
        playback.rewind();
        let mut pacer = Pacer::default();
        pacer.start(now, playback.interval());
        let checkpoints = Checkpoints::new(&playback, length);
        let title = match &playback {
            Playback::Lone { replay, .. } => brief_title_of(&replay.rules),
            Playback::Arena(round) => round.arena.rules().name().into(),
        };
        Self {
            playback,
            position: 0,
            length,
            checkpoints,
            title,
            pacer,
            animation: Animation::default(),
        }
    }

    fn is_playing(&self) -> bool {
        self.pacer.next_tick().is_some()
    }

    fn is_at_end(&self) -> bool {
        self.position == self.length
    }

    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = self.playback.scene();
        self.animation.apply(&mut scene, context.now);
        scene
    }

    pub(super) fn handle(&mut self, key: Key, context: &Context) -> Transition {
        let now = context.now;
        let bound = key.bound(context.keys());
        match bound {
            Key::Control(Control::Leave | Control::Menu) | Key::Backspace => {
                return Transition::BackOrQuit;
            }
            Key::Esc => return Transition::BackOrMainMenu,
            Key::Char(' ') | Key::Enter | Key::Control(Control::Pause) => self.toggle_pause(now),
            Key::Arrow(Direction::Right) | Key::Char('.') => self.pause_at(self.position + 1),
            Key::Arrow(Direction::Left) | Key::Char(',') => {
                self.pause_at(self.position.saturating_sub(1));
            }
            Key::Arrow(_) => self.change_speed(bound, now),
            // These look at the key as it was typed, since `g` is bound to racing by default.
            _ if matches!(key, Key::Home | Key::Char('g' | '0')) => self.pause_at(0),
            _ if matches!(key, Key::End | Key::Char('G' | '$')) => self.pause_at(self.length),
            _ => self.change_speed(bound, now),
        }
        Transition::Stay
    }

    fn change_speed(&mut self, key: Key, now: Duration) {
        self.pacer.change_speed(key.speed_change(), now, self.playback.interval());
    }

    pub(super) fn pause(&mut self) {
        self.pacer.stop();
    }

    fn pause_at(&mut self, position: usize) {
        self.pause();
        self.seek(position);
    }

    /// Pauses or plays. At the end, playing begins again from the start.
    fn toggle_pause(&mut self, now: Duration) {
        if self.is_playing() {
            self.pause();
            return;
        }
        if self.is_at_end() {
            self.seek(0);
        }
        self.pacer.start(now, self.playback.interval());
    }

    pub(super) fn deadline(&self, now: Duration) -> Option<Duration> {
        let deadlines = [self.pacer.next_tick(), self.animation.next_frame(now)];
        deadlines.into_iter().flatten().min()
    }

    pub(super) fn tick(&mut self, context: &Context) {
        let steps_due = self.pacer.steps_due(context.now, self.playback.interval());
        if steps_due > 0 {
            let changes = self.seek(self.position + steps_due as usize);
            if let Some(frames) = context.frames_per_step(self.playback.display()) {
                let step_time = self.pacer.step_time(self.playback.interval());
                self.animation.start_step(changes, context.now, step_time, frames);
            }
            self.pacer.advance(context.now, self.playback.interval());
        }
        if self.is_at_end() {
            self.pause();
        }
    }

    /// Goes to a step, and returns the changes of the last step on the way.
    fn seek(&mut self, target: usize) -> Changes {
        let target = target.min(self.length);
        if !self.is_playing() {
            self.animation = Animation::default();
        }
        let changes = self.checkpoints.seek(&mut self.playback, self.position, target);
        self.position = target;
        changes
    }
}
