//! What keys do in a match.

use std::time::Duration;

use snake_core::Direction;

use super::Versus;
use crate::app::pacer::FRAME;
use crate::app::{Context, Key, Loss, Next, Phase, Screen};
use crate::profile::Control;

impl Versus {
    pub(in crate::app) fn handle(&mut self, key: Key, context: &mut Context) -> Next {
        let (keys, now) = (&context.profile.settings.keys, context.now);
        let (person, key) = (key.person(keys), key.bound(keys));
        match (self.clock.phase, key) {
            _ if self.clock.has_just_ended(now) => {}
            (_, Key::Control(Control::Restart)) => {
                self.keep(context);
                self.give_way_to(Self::start(self.lineup.clone(), context));
            }
            (Phase::Over { .. }, Key::Char(' ' | 'y' | 'Y') | Key::Enter) => {
                let next = match self.is_decided() {
                    true => Self::start(self.lineup.clone(), context),
                    false => Self::at_round(
                        self.number + 1,
                        self.wins.clone(),
                        self.lineup.clone(),
                        context,
                    ),
                };
                self.give_way_to(next);
                self.clock.count_from_three(now);
            }
            (Phase::Over { .. }, Key::Control(Control::Replay)) => {
                let mut round = self.round.clone();
                round.replay = self.round.recording();
                return Next::Open(Screen::replay(round, now));
            }
            // Its key is beside those that steer, so it does not end a match half way.
            (Phase::Over { .. }, Key::Control(Control::Leave)) if self.is_decided() => {
                return Next::Leave;
            }
            (_, Key::Control(Control::Menu)) if self.offers_menu() => return Next::Menu,
            (Phase::Over { .. }, _) => {}
            _ if self.is_watched() && key.speed_change() != 0 => {
                self.change_speed(key.speed_change(), now)
            }
            (_, Key::Arrow(direction)) if !self.is_watched() => {
                self.steer(person.min(self.lineup.people - 1), direction, now)
            }
            (_, Key::Esc) if !self.has_begun() => return Next::Back,
            (Phase::Waiting | Phase::Paused, Key::Enter) => self.toggle_pause(now),
            (_, Key::Control(Control::Pause) | Key::Char(' ') | Key::Esc) => self.toggle_pause(now),
            _ => {}
        }
        Next::Stay
    }

    /// Tells what a control would cost the people in this match.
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
        self.number > 1 || self.clock.phase != Phase::Waiting
    }

    /// The speed of watching carries over.
    fn give_way_to(&mut self, mut next: Self) {
        next.clock.pacer = self.clock.pacer;
        next.clock.pacer.stop();
        *self = next;
    }

    pub(super) fn offers_menu(&self) -> bool {
        !self.clock.is_ticking() || self.is_watched()
    }

    fn toggle_pause(&mut self, now: Duration) {
        match self.clock.phase {
            Phase::Paused if self.is_watched() => self.clock.run(now, self.round.arena.interval()),
            Phase::Waiting | Phase::Paused => self.clock.count_from_three(now),
            _ => self.pause(),
        }
    }

    /// Bots are asked once a frame at most.
    fn change_speed(&mut self, doublings: i32, now: Duration) {
        let interval = self.round.arena.interval();
        if doublings < 0 || self.clock.pacer.one_step(interval) >= FRAME * 2 {
            self.clock.pacer.change_speed(doublings, now, interval);
        }
    }

    /// While the snakes stand still, only the last turn counts. A lone person's also ends a pause.
    fn steer(&mut self, seat: usize, direction: Direction, now: Duration) {
        let arena = &self.round.arena;
        if self.clock.phase != Phase::Running {
            self.turns[seat].clear();
        }
        self.turns[seat].push_for(direction, arena, seat);
        if self.lineup.people == 1 && arena.turn() > 0 {
            self.clock.run(now, arena.interval());
        }
    }
}
