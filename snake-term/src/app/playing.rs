//! A session as a screen: its start, its keys and its end.

use snake_core::Replay;

use super::menu::{Menu, Page};
use super::{Context, Effect, Key, Loss, Next, Pacer, Phase, Screen, Session, Setup, Stage};
use crate::profile::{Contest, Control, Level, SavedGame, leads_to};

impl Session {
    /// A new game. A bot starts at once: at the speed of `pacer`, or else at one worth watching.
    pub(super) fn start(setup: Setup, pacer: Option<Pacer>, context: &mut Context) -> Self {
        let seed = setup.seed.unwrap_or_else(|| context.fresh_seed());
        // A race begins where its ghost did, and such a head start is help.
        let position = setup.ghost.as_ref().and_then(Replay::position).cloned();
        let ahead =
            position.and_then(|at| Replay::from_position(setup.rules.clone(), at, seed).ok());
        let mut replay = ahead.unwrap_or_else(|| Replay::new(setup.rules.clone(), seed));
        replay.assisted = replay.position().is_some();
        replay.player = Some(setup.bot.map_or_else(|| context.player(), |bot| bot.to_string()));
        let mut session = Self::new(setup, replay);
        if session.is_watched() {
            session.clock.pacer = pacer.unwrap_or(Pacer::at(session.setup.doublings_to_watch(0)));
            session.gathers_speed = pacer.is_none();
            session.clock.pacer.stop();
            if context.can_show(Stage::of(&session.game)) {
                session.resume(context.now);
            }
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
            context.effects.push(Effect::Save(saved.into()));
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        self.clock.count_down(context.now, self.game.interval());
        if self.phase() != Phase::Running {
            return;
        }
        let is_sped_up = self.is_watched() && self.clock.pacer.label().is_some();
        if self.take_steps(context) && context.rings_bell(Some(&self.game)) && !is_sped_up {
            context.effects.push(Effect::Bell);
        }
        if self.game.is_over() {
            let (game, replay) = (&self.game, self.replay());
            context.effects.push(Effect::Record(replay.clone()));
            if !self.is_watched() {
                let contest = Contest::of(game.rules(), game.seed(), context.today);
                let place = context.profile.scores.place(contest, game.score(), game.steps());
                self.place = place.filter(|_| !replay.assisted && game.score() > 0);
                context.profile.saved.retain(|saved| !leads_to(&saved.replay, &replay));
                context.effects.push(Effect::Finish(replay));
            }
        }
    }

    pub(super) fn handle(&mut self, key: Key, context: &mut Context) -> Next {
        let (key, now) = (key.bound(&context.profile.settings.keys), context.now);
        match (self.phase(), key) {
            _ if self.clock.has_just_ended(now) => {}
            (_, Key::Control(Control::Rewind) | Key::Backspace) if self.can_rewind() => {
                self.rewind()
            }
            (_, Key::Enter) if self.level_won().is_some() => {
                return Next::Replace(match self.level.and_then(Level::next) {
                    Some(next) => Screen::game(Setup::new(next.rules.clone()), context),
                    None => Screen::Menu(Menu::open(Page::Ending, context)),
                });
            }
            (Phase::Over { .. }, Key::Char(' ' | 'y' | 'Y') | Key::Enter)
            | (_, Key::Control(Control::Restart)) => {
                // A game that is given up stays among the recent ones.
                context
                    .effects
                    .extend((!self.game.is_over()).then(|| Effect::Record(self.replay())));
                let chosen = (!self.gathers_speed).then_some(self.clock.pacer);
                *self = Self::start(self.setup.clone(), chosen, context);
            }
            (Phase::Over { .. }, Key::Control(Control::Replay)) => {
                return Next::Open(Screen::replay(self.replay(), now));
            }
            (Phase::Over { .. }, Key::Control(Control::Leave)) => return Next::Leave,
            (Phase::Over { .. }, Key::Char('?')) => self.shows_details ^= true,
            (_, Key::Control(Control::Menu)) if self.offers_menu() => return Next::Menu,
            (Phase::Over { .. }, _) => {}
            (Phase::Running, _) if self.is_watched() && key.speed_change() != 0 => {
                self.gathers_speed = false;
                self.clock.pacer.change_speed(key.speed_change(), now, self.game.interval());
            }
            (_, Key::Arrow(direction)) => self.steer(direction, now),
            (_, Key::Control(Control::Autopilot)) => self.toggle_autopilot(now),
            (_, Key::Control(Control::Pause) | Key::Char(' ') | Key::Esc) => self.toggle_pause(now),
            (Phase::Running, Key::Control(Control::Hurry)) => self.hurry(true),
            _ => {}
        }
        Next::Stay
    }

    /// Tells what a control would cost a person whose game has a score. Quitting and the menu cost
    /// nothing, since they save the game.
    pub(super) fn loss_by(&self, control: Control) -> Option<Loss> {
        if self.is_watched() || self.game.is_over() || self.game.score() == 0 {
            return None;
        }
        match control {
            Control::Restart => Some(Loss::RestartGame),
            Control::Autopilot if !self.is_assisted() => Some(Loss::StartAutopilot),
            _ => None,
        }
    }

    /// A stray key must not take a person out of a running game.
    pub(super) fn offers_menu(&self) -> bool {
        self.phase() != Phase::Running || self.is_watched()
    }
}
