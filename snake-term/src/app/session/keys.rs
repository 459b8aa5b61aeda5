//! Handles the keys of a lone game.

use std::time::Duration;

use snake_core::Direction;
use snake_core::bots::BotKind;

use super::{Session, start_bot};
use crate::app::clock::Phase;
use crate::app::confirmation::Loss;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::page::Page;
use crate::app::setup::Setup;
use crate::app::transition::{Destination, Transition};
use crate::profile::{Control, Level};

/// One rewind takes back this many steps.
const REWIND_STEPS: usize = 5;

impl Session {
    pub(in crate::app) fn handle(&mut self, key: Key, context: &mut Context) -> Transition {
        if self.clock.has_just_ended(context.now) {
            return Transition::Stay;
        }
        if self.is_asking_for_name() {
            self.handle_name_key(key, context);
            return Transition::Stay;
        }
        match key.bound(context.keys()) {
            Key::Control(Control::Rewind) | Key::Backspace if self.can_rewind() => {
                self.rewind(context)
            }
            Key::Control(Control::Restart) => self.restart(context),
            Key::Control(Control::Menu) if self.offers_menu() => return Transition::BackOrMainMenu,
            // While a person's snake moves, Esc first pauses it.
            Key::Esc if !self.clock.is_ticking() || self.is_watched() => {
                return Transition::BackOrMainMenu;
            }
            key @ Key::Char(_) if key.speed_change() != 0 && self.offers_level_speed() => {
                context.change_level_speed(key.speed_change() > 0);
                self.level_speed_ms = context.profile.settings.level_speed_ms;
            }
            key if self.clock.is_over() => return self.handle_after_end(key, context),
            key => self.handle_in_play(key, context.now),
        }
        Transition::Stay
    }

    fn handle_after_end(&mut self, key: Key, context: &mut Context) -> Transition {
        if key == Key::Enter
            && let Some(level) = self.level_won()
        {
            return Transition::Replace(destination_after(level));
        }
        match key {
            Key::Control(Control::Replay) => {
                return Transition::Open(Destination::replay(self.recording()));
            }
            Key::Control(Control::Leave) => return Transition::BackOrQuit,
            Key::Char('?') => self.toggle_sharing(context),
            _ if key.means_play_again() => self.restart(context),
            _ => {}
        }
        Transition::Stay
    }

    fn handle_in_play(&mut self, key: Key, now: Duration) {
        let is_running = self.clock.is_running();
        if is_running && self.is_watched() && key.speed_change() != 0 {
            self.has_automatic_speed = false;
            self.clock.pacer.change_speed(key.speed_change(), now, self.interval());
            return;
        }
        match key {
            Key::Arrow(direction) => self.steer(direction, now),
            Key::Control(Control::Autopilot) => self.toggle_autopilot(now),
            Key::Control(Control::Hurry) if is_running => self.set_hurried(true),
            _ if key.means_pause() => self.toggle_pause(now),
            _ => {}
        }
    }

    /// Returns what a control would cost a person whose game has a score. Quitting and the menu
    /// cost nothing, since they save the game.
    pub(in crate::app) fn loss_by(&self, control: Control) -> Option<Loss> {
        if self.is_watched() || self.game.is_over() || self.game.score() == 0 {
            return None;
        }
        match control {
            Control::Restart => Some(Loss::RestartGame),
            Control::Autopilot if self.is_ranked() => Some(Loss::StartAutopilot),
            _ => None,
        }
    }

    /// Tells whether the menu key works. A stray key must not take a person out of a running game.
    pub(super) fn offers_menu(&self) -> bool {
        !self.clock.is_running() || self.is_watched()
    }

    /// Tells whether `+` and `-` change the speed of levels now.
    pub(super) fn offers_level_speed(&self) -> bool {
        self.is_paced_as_level && !self.clock.is_ticking()
    }

    fn restart(&mut self, context: &mut Context) {
        // A game that is given up stays among the recent ones.
        if !self.game.is_over() {
            self.record_unfinished(context);
        }
        let chosen_doublings =
            if self.has_automatic_speed { None } else { Some(self.clock.pacer.doublings()) };
        *self = Self::start(self.setup.clone(), chosen_doublings, context);
    }

    /// Queues a turn and resumes the game. A direction key also switches the autopilot off.
    fn steer(&mut self, direction: Direction, now: Duration) {
        if !self.is_watched() {
            self.bot = None;
            let is_queued = self.turns.push(direction, &self.game);
            if is_queued {
                self.set_hurried(false);
            }
        }
        self.resume(now);
    }

    fn toggle_autopilot(&mut self, now: Duration) {
        if self.is_watched() {
            return;
        }
        if self.is_on_autopilot() {
            self.bot = None;
            self.pause();
        } else {
            self.turns.clear();
            self.bot = start_bot(BotKind::Solver, &self.game);
            self.resume(now);
        }
    }

    /// Pauses or resumes. A person who steers gets a countdown, in which to find the head.
    fn toggle_pause(&mut self, now: Duration) {
        match self.clock.phase {
            Phase::Running | Phase::Counting { .. } => self.pause(),
            Phase::Waiting | Phase::Paused if self.bot.is_some() => self.resume(now),
            Phase::Paused => self.clock.start_countdown(now),
            Phase::Waiting | Phase::Over { .. } => {}
        }
    }

    /// Tells whether a rewind is offered: after a crash, and while an assisted game is paused.
    pub(super) fn can_rewind(&self) -> bool {
        let has_crashed = self.game.collision().is_some();
        let is_practising = self.clock.phase == Phase::Paused && self.is_assisted();
        !self.is_watched() && (has_crashed || is_practising)
    }

    fn rewind(&mut self, context: &Context) {
        let mut replay = self.replay.clone();
        let moves_kept = replay.moves.len().saturating_sub(REWIND_STEPS);
        replay.moves.truncate(moves_kept);
        replay.assisted = true;
        *self = Self::after_moves(self.setup.clone(), replay, context);
    }
}

/// Returns the screen that follows a won level.
fn destination_after(level: &Level) -> Destination {
    match level.next() {
        Some(next) => Destination::game(Setup::new(next.rules.clone())),
        None => Destination::Menu(Page::Ending),
    }
}
