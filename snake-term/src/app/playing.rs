//! The app while a game is on screen: its keys, its start and its end.

use std::time::Duration;

use snake_core::Replay;

use super::{App, Effect, Key, Phase, Session, Setup};
use crate::profile::{Bell, SavedGame};

/// For this long after a game ends, keys that were meant for the game are ignored.
const MASHING: Duration = Duration::from_millis(500);

impl App {
    pub(super) fn start_game(&mut self, setup: Setup, now: Duration) {
        let seed = setup.seed.unwrap_or_else(|| self.fresh_seed());
        let mut replay = Replay::new(setup.rules.clone(), seed);
        replay.player = Some(setup.bot.map_or_else(|| self.player(), |bot| bot.to_string()));
        let pacer = self.session.take().map(|last| last.pacer).unwrap_or_default();
        self.session = Some(Session::new(setup, replay));
        let is_shown = self.can_show_game();
        if let Some(session) =
            self.session.as_mut().filter(|session| session.is_watched() && is_shown)
        {
            session.pacer = pacer;
            session.resume(now);
        }
    }

    pub(super) fn continue_game(&mut self) {
        if let Some(SavedGame { replay, ghost }) = self.profile.saved.clone() {
            let setup = ghost.map_or_else(|| Setup::new(replay.rules.clone()), Setup::race);
            self.session = Some(Session::new(setup, replay));
        }
    }

    /// Saves a game that is not over.
    pub fn keep_game(&mut self) {
        let Some(session) = self.session.as_ref().filter(|session| !session.game.is_over()) else {
            return;
        };
        let replay = session.replay();
        self.effects.push(Effect::Record(replay.clone()));
        if !session.is_watched() && !replay.moves.is_empty() {
            let saved = SavedGame { replay, ghost: session.setup.ghost.clone() };
            self.profile.saved = Some(saved.clone());
            self.effects.push(Effect::Save(saved));
        }
    }

    pub fn leave_game(&mut self) {
        self.keep_game();
        self.session = None;
    }

    pub(super) fn tick_game(&mut self, now: Duration) {
        let rings_bell = match self.profile.settings.bell {
            Bell::Auto => self.theme().rings_bell,
            bell => bell == Bell::On,
        };
        let Some(session) =
            self.session.as_mut().filter(|session| session.phase() == Phase::Running)
        else {
            return;
        };
        let is_hurried = session.pacer.label().is_some();
        if session.tick(now) && rings_bell && !self.options.is_muted && !is_hurried {
            self.effects.push(Effect::Bell);
        }
        if session.game.is_over() {
            let (game, replay) = (&session.game, session.replay());
            self.effects.push(Effect::Record(replay.clone()));
            if !session.is_watched() {
                let place = self.profile.scores.place(game.rules(), game.score(), game.steps());
                session.place = place.filter(|_| !replay.assisted);
                self.profile.saved.take_if(|saved| saved.leads_to(&replay));
                self.effects.push(Effect::Finish(replay));
            }
        }
    }

    pub(super) fn handle_game_key(&mut self, key: Key, now: Duration) {
        let Some(session) = &mut self.session else { return };
        match (session.phase(), key) {
            (Phase::Over { since }, _) if now < since + MASHING => {}
            (_, Key::Char('b') | Key::Backspace) if session.can_rewind() => session.rewind(),
            (Phase::Over { .. }, Key::Char(' ' | 'r' | 'y') | Key::Enter) => {
                let setup = session.setup.clone();
                self.start_game(setup, now);
            }
            (Phase::Over { .. }, Key::Char('v')) => {
                let replay = session.replay();
                self.open_replay(replay, false, now);
            }
            (Phase::Over { .. }, Key::Char('e' | 'n')) => self.go_back(),
            (phase, Key::Char('m')) if phase != Phase::Running || session.is_watched() => {
                self.has_menu = true;
                self.go_back();
            }
            (Phase::Over { .. }, _) => {}
            (Phase::Running, _) if session.is_watched() && key.speed_change() != 0 => {
                session.pacer.change_speed(key.speed_change(), now, session.game.interval());
            }
            (_, Key::Arrow(direction)) => session.steer(direction, now),
            (Phase::Waiting, Key::Pause) if session.is_watched() => session.resume(now),
            (_, Key::Tab) => session.toggle_autopilot(now),
            // Esc does not resume, since half an arrow key arrives as Esc.
            (Phase::Running, Key::Esc | Key::Pause) => session.pause(),
            (Phase::Paused, Key::Pause) => session.resume(now),
            _ => {}
        }
    }
}
