//! A session as a screen: its start, its keys and its end.

use std::time::Duration;

use snake_core::Replay;

use super::session::{Phase, Session};
use super::{Context, Effect, Key, Next, Pacer, Screen, Setup};
use crate::profile::{Bell, Control, SavedGame, leads_to};

/// For this long after a game ends, keys that were meant for the game are ignored.
const MASHING: Duration = Duration::from_millis(500);

impl Session {
    /// A new game. A bot starts at once, at the speed of `pacer`.
    pub(super) fn start(setup: Setup, pacer: Pacer, context: &mut Context, now: Duration) -> Self {
        let seed = setup.seed.unwrap_or_else(|| context.fresh_seed());
        let mut replay = Replay::new(setup.rules.clone(), seed);
        replay.player = Some(setup.bot.map_or_else(|| context.player(), |bot| bot.to_string()));
        let mut session = Self::new(setup, replay);
        session.pacer = pacer;
        if session.is_watched() && context.can_show(&session.game) {
            session.resume(now);
        }
        session
    }

    pub(super) fn restore(SavedGame { replay, ghost }: SavedGame) -> Self {
        Self::new(ghost.map_or_else(|| Setup::new(replay.rules.clone()), Setup::race), replay)
    }

    pub(super) fn keep(&self, context: &mut Context) {
        if self.game.is_over() {
            return;
        }
        let replay = self.replay();
        context.effects.push(Effect::Record(replay.clone()));
        if !self.is_watched() && !replay.moves.is_empty() {
            let saved = SavedGame { replay, ghost: self.setup.ghost.clone() };
            context.profile.saved.retain(|old| !old.is_under(self.game.rules()));
            context.profile.saved.insert(0, saved.clone());
            context.effects.push(Effect::Save(saved));
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context, now: Duration) {
        if self.phase() != Phase::Running {
            return;
        }
        let rings_bell = match context.profile.settings.bell {
            Bell::Auto => context.theme(Some(self.game.rules())).rings_bell,
            bell => bell == Bell::On,
        };
        let is_hurried = self.pacer.label().is_some();
        if self.take_steps(now) && rings_bell && !context.options.is_muted && !is_hurried {
            context.effects.push(Effect::Bell);
        }
        if self.game.is_over() {
            let (game, replay) = (&self.game, self.replay());
            context.effects.push(Effect::Record(replay.clone()));
            if !self.is_watched() {
                let place = context.profile.scores.place(game.rules(), game.score(), game.steps());
                self.place = place.filter(|_| !replay.assisted);
                context.profile.saved.retain(|saved| !leads_to(&saved.replay, &replay));
                context.effects.push(Effect::Finish(replay));
            }
        }
    }

    pub(super) fn handle(&mut self, key: Key, context: &mut Context, now: Duration) -> Next {
        let key = key.bound(&context.profile.settings.keys);
        match (self.phase(), key) {
            (Phase::Over { since }, _) if now < since + MASHING => {}
            (_, Key::Control(Control::Rewind) | Key::Backspace) if self.can_rewind() => {
                self.rewind()
            }
            (
                Phase::Over { .. },
                Key::Control(Control::Restart) | Key::Char(' ' | 'y' | 'Y') | Key::Enter,
            ) => {
                *self = Self::start(self.setup.clone(), self.pacer, context, now);
            }
            (Phase::Over { .. }, Key::Control(Control::Replay)) => {
                return Next::Open(Screen::replay(self.replay(), now));
            }
            (Phase::Over { .. }, Key::Control(Control::Leave)) => return Next::Leave,
            (_, Key::Control(Control::Menu)) if self.offers_menu() => return Next::Menu,
            (Phase::Over { .. }, _) => {}
            (Phase::Running, _) if self.is_watched() && key.speed_change() != 0 => {
                self.pacer.change_speed(key.speed_change(), now, self.game.interval());
            }
            (_, Key::Arrow(direction)) => self.steer(direction, now),
            (Phase::Waiting, Key::Control(Control::Pause)) if self.is_watched() => self.resume(now),
            (_, Key::Control(Control::Autopilot)) => self.toggle_autopilot(now),
            // Esc does not resume, since half an arrow key arrives as Esc.
            (Phase::Running, Key::Esc | Key::Control(Control::Pause)) => self.pause(),
            (Phase::Paused, Key::Control(Control::Pause)) => self.resume(now),
            _ => {}
        }
        Next::Stay
    }

    /// A stray key must not take a person out of a running game.
    pub(super) fn offers_menu(&self) -> bool {
        self.phase() != Phase::Running || self.is_watched()
    }
}
