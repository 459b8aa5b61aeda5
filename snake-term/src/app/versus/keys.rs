//! Handles the keys of a match.

use std::time::Duration;

use snake_core::Direction;

use super::Versus;
use crate::app::clock::Phase;
use crate::app::confirmation::Loss;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::pacer::FRAME;
use crate::app::transition::{Destination, Transition};
use crate::profile::Control;

impl Versus {
    pub(in crate::app) fn handle(&mut self, key: Key, context: &mut Context) -> Transition {
        if self.clock.has_just_ended(context.now) {
            return Transition::Stay;
        }
        let person = key.person(context.keys());
        match key.bound(context.keys()) {
            Key::Control(Control::Restart) => {
                self.restart(context);
                Transition::Stay
            }
            Key::Control(Control::Menu) | Key::Esc if self.offers_menu() => {
                Transition::BackOrMainMenu
            }
            Key::Char(' ') | Key::Enter if self.is_playing_out() => {
                self.skip_playout(context);
                Transition::Stay
            }
            key if self.clock.is_over() => self.handle_after_round(key, context),
            key => {
                self.handle_in_round(key, person, context.now);
                Transition::Stay
            }
        }
    }

    fn handle_after_round(&mut self, key: Key, context: &mut Context) -> Transition {
        match key {
            Key::Control(Control::Replay) => {
                let mut round = self.round.clone();
                round.replay = self.round.recording();
                Transition::Open(Destination::replay(round))
            }
            // This key is next to those that steer, so it must not end an undecided match.
            Key::Control(Control::Leave) if self.is_decided() => Transition::BackOrQuit,
            _ if key.means_play_again() => {
                self.start_next_round(context);
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn handle_in_round(&mut self, key: Key, person: usize, now: Duration) {
        if self.is_watched() && key.speed_change() != 0 {
            self.change_speed(key.speed_change(), now);
            return;
        }
        match key {
            Key::Arrow(direction) if !self.is_watched() => {
                // A person who plays alone has both sets of keys.
                let seat = person.min(self.lineup.people - 1);
                self.steer(seat, direction, now);
            }
            Key::Enter if !self.clock.is_ticking() => self.toggle_pause(now),
            _ if key.means_pause() => self.toggle_pause(now),
            _ => {}
        }
    }

    /// Returns what a control would cost the people in this match.
    pub(in crate::app) fn loss_by(&self, control: Control, now: Duration) -> Option<Loss> {
        if self.is_watched() || !self.has_begun() {
            return None;
        }
        // Keys that were meant for the round still arrive, and of those only quitting would act.
        let has_just_ended = self.clock.has_just_ended(now);
        match control {
            Control::Quit if has_just_ended => Some(Loss::QuitMatch),
            _ if has_just_ended || self.is_decided() => None,
            Control::Quit => Some(Loss::QuitMatch),
            Control::Restart => Some(Loss::RestartMatch),
            Control::Menu if self.offers_menu() => Some(Loss::LeaveMatch),
            _ => None,
        }
    }

    fn has_begun(&self) -> bool {
        self.round_number > 1 || self.clock.phase != Phase::Waiting
    }

    /// Tells whether Esc and the menu key lead out. A stray key must not end a running round.
    pub(super) fn offers_menu(&self) -> bool {
        !self.clock.is_ticking() || self.is_watched()
    }

    fn toggle_pause(&mut self, now: Duration) {
        match self.clock.phase {
            Phase::Paused if self.is_watched() || self.is_playing_out() => {
                self.clock.run(now, self.round.arena.interval())
            }
            Phase::Waiting | Phase::Paused => self.start_countdown_if_ready(now),
            _ => self.pause(),
        }
    }

    /// Changes the speed of a watched match. Bots are asked at most once a frame, so a turn is not
    /// made shorter than that.
    fn change_speed(&mut self, change: i32, now: Duration) {
        let interval = self.round.arena.interval();
        let can_go_faster = self.clock.pacer.step_time(interval) >= FRAME * 2;
        if change < 0 || can_go_faster {
            self.clock.pacer.change_speed(change, now, interval);
        }
    }

    fn steer(&mut self, seat: usize, direction: Direction, now: Duration) {
        let was_awaited = self.people_without_direction().contains(&seat);
        let arena = &self.round.arena;
        // While the snakes stand still, only the last turn that was typed counts.
        if !self.clock.is_running() {
            self.typed_turns[seat].clear();
        }
        self.typed_turns[seat].push_for(direction, arena, seat);
        // A person who plays alone has nobody to wait for, so steering also ends a pause.
        if self.lineup.people == 1 && arena.turn() > 0 {
            self.clock.run(now, arena.interval());
        } else if was_awaited {
            self.start_countdown_if_ready(now);
        }
    }
}
