//! Runs a lone game: starts and stops its clock, takes the steps that are due, and reports its end.

use std::time::Duration;

use snake_core::bots::Bot;
use snake_core::{Event, Events};

use super::{Session, watch_speed};
use crate::app::animation::Changes;
use crate::app::context::{BoardDisplay, Context};
use crate::app::effect::Effect;
use crate::profile::{Leaderboard, leads_to};

impl Session {
    /// Lets the game run, unless the snake has no direction to go in yet.
    pub(super) fn resume(&mut self, now: Duration) {
        let has_direction =
            self.game.heading().is_some() || !self.turns.is_empty() || self.bot.is_some();
        if has_direction {
            self.clock.run(now, self.interval());
        }
    }

    pub(in crate::app) fn pause(&mut self) {
        if self.clock.is_ticking() {
            let has_begun = self.game.steps() > 0 || self.bot.is_some();
            self.clock.pause(has_begun);
            self.turns.clear();
            self.set_hurried(false);
        }
    }

    /// Starts or ends a hurry, which doubles the speed of a person's game until a turn or a meal.
    pub(super) fn set_hurried(&mut self, is_hurried: bool) {
        if !self.is_watched() {
            let doublings = if is_hurried { 1 } else { 0 };
            self.clock.pacer.set_doublings(doublings);
        }
    }

    pub(in crate::app) fn tick(&mut self, context: &mut Context) {
        self.clock.advance_countdown(context.now, self.interval());
        let steps_due = self.clock.pacer.steps_due(context.now, self.interval());
        if !self.clock.is_running() || steps_due == 0 {
            return;
        }

        // A bot's game rings the bell only at its own speed.
        let is_silent = self.is_watched() && self.clock.pacer.doublings() != 0;
        let has_eaten = self.take_steps(steps_due, context);
        if has_eaten && !is_silent && context.rings_bell(Some(&self.game)) {
            context.effects.push(Effect::Bell);
        }

        if self.has_automatic_speed {
            self.clock.pacer.set_doublings(watch_speed::doublings(&self.setup, self.game.steps()));
        }
        if self.game.is_over() {
            self.finish(context);
        } else {
            self.clock.pacer.advance(context.now, self.interval());
        }
    }

    /// Takes and animates `count` steps, or fewer if the game ends. Tells whether the snake ate.
    fn take_steps(&mut self, count: u32, context: &Context) -> bool {
        let frames = context.frames_per_step(BoardDisplay::of(&self.game));
        let mut has_eaten = false;
        for _ in 0..count {
            let events = self.step();
            self.is_blocked = matches!(events.first(), Some(Event::Blocked(_)));
            if events.meal().is_some() {
                has_eaten = true;
                self.set_hurried(false);
            }
            if let Some(frames) = frames {
                let changes = Changes::of_game(&self.game, &events);
                let step_time = self.clock.pacer.step_time(self.interval());
                self.clock.animation.start_step(changes, context.now, step_time, frames);
            }
            if self.game.is_over() {
                break;
            }
        }
        has_eaten
    }

    /// Makes and records one move, which comes from the bot or from the player's typed turns.
    fn step(&mut self) -> Events {
        if self.is_on_autopilot() {
            self.replay.assisted = true;
        }
        let input = match &mut self.bot {
            Some(bot) => Some(bot.choose(self.game.view())),
            None => self.turns.pop(),
        };
        self.step_ghost();
        self.replay.moves.push(input);
        self.game.step(input)
    }

    /// Makes the ghost's next move, if its recording has one.
    fn step_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost
            && let Some(recording) = &self.setup.ghost
            && let Some(&input) = recording.moves.get(self.replay.moves.len())
        {
            ghost.step(input);
        }
    }

    /// Stops the clock of a game that has just ended, and finds its place in the high scores.
    fn finish(&mut self, context: &mut Context) {
        self.clock.finish(context.now);
        self.set_hurried(false);
        let game = &self.game;
        // A daily game without a score has a place too, but that is not worth announcing.
        if self.is_ranked() && game.score() > 0 {
            let leaderboard = Leaderboard::of(game.rules(), game.seed(), context.today);
            self.place = context.profile.scores.place(leaderboard, game.score(), game.steps());
        }
        if self.needs_a_name(context) {
            self.typed_name = Some(String::new());
        } else {
            self.store_finished(context);
        }
    }

    /// Asks for a game that is over to be stored.
    pub(super) fn store_finished(&self, context: &mut Context) {
        let replay = self.recording();
        self.record(context);
        if self.is_kept() {
            context.profile.saved.retain(|saved| !leads_to(&saved.replay, &replay));
            context.effects.push(Effect::Finish { replay, is_ranked: self.is_ranked() });
        }
    }
}
