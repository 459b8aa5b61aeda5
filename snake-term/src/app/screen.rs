//! Lists the kinds of screen, and passes each call of the app on to the right kind.

use std::time::Duration;

use super::confirmation::Loss;
use super::context::{BoardDisplay, Context};
use super::editor::Editor;
use super::input::Key;
use super::menu::{Closed, Menu};
use super::session::Session;
use super::transition::{Destination, Transition};
use super::versus::Versus;
use super::viewer::Viewer;
use crate::profile::Control;

/// Something that fills the window, with its own state and keys.
#[derive(Debug)]
pub enum Screen {
    /// Every page of the menu is a screen of its own.
    Menu(Menu),
    Session(Box<Session>),
    Versus(Box<Versus>),
    Viewer(Box<Viewer>),
    Editor(Box<Editor>),
}

impl Screen {
    pub(super) fn main_menu() -> Self {
        Self::Menu(Menu::default())
    }

    pub(super) fn open(destination: Destination, context: &mut Context) -> Self {
        match destination {
            Destination::Menu(page) => Self::Menu(Menu::open(page, context)),
            Destination::Game(setup) => Self::Session(Session::start(*setup, None, context).into()),
            Destination::SavedGame(saved) => {
                Self::Session(Session::restore(*saved, context).into())
            }
            Destination::Match(lineup) => Self::Versus(Versus::start(lineup, context).into()),
            Destination::Editor(file) => Self::Editor(Editor::new(*file, &context.warnings).into()),
            Destination::Replay(playback) => {
                Self::Viewer(Viewer::new(*playback, context.now).into())
            }
        }
    }

    /// Returns the board of the game that this screen shows, if it shows one.
    pub(super) fn display(&self) -> Option<BoardDisplay<'_>> {
        match self {
            Self::Menu(_) | Self::Editor(_) => None,
            Self::Session(session) => Some(BoardDisplay::of(&session.game)),
            Self::Versus(versus) => Some(versus.display()),
            Self::Viewer(viewer) => Some(viewer.playback.display()),
        }
    }

    pub(super) fn is_played_by_a_person(&self) -> bool {
        match self {
            Self::Session(session) => !session.is_watched(),
            Self::Versus(versus) => !versus.is_watched(),
            Self::Menu(_) | Self::Viewer(_) | Self::Editor(_) => false,
        }
    }

    /// Tells whether characters are taken as they are typed, even the one that is bound to quit.
    pub(super) fn is_taking_text(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.is_editing(),
            Self::Session(session) => session.is_asking_for_name(),
            // The editor has keys of its own, and asks before it quits.
            Self::Editor(_) => true,
            _ => false,
        }
    }

    /// Returns what the player would lose on this screen if a control acted now.
    pub(super) fn loss_by(&self, control: Control, now: Duration) -> Option<Loss> {
        match self {
            Self::Session(session) => session.loss_by(control),
            Self::Versus(versus) => versus.loss_by(control, now),
            Self::Menu(_) | Self::Viewer(_) | Self::Editor(_) => None,
        }
    }

    pub(super) fn deadline(&self, now: Duration) -> Option<Duration> {
        match self {
            Self::Menu(_) => None,
            Self::Session(session) => session.clock.deadline(now),
            Self::Versus(versus) => versus.clock.deadline(now),
            Self::Viewer(viewer) => viewer.deadline(now),
            Self::Editor(editor) => editor.is_finding_par().then_some(now),
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        match self {
            Self::Menu(_) => {}
            Self::Session(session) => session.tick(context),
            Self::Versus(versus) => versus.tick(context),
            Self::Viewer(viewer) => viewer.tick(context),
            Self::Editor(editor) => editor.tick(),
        }
    }

    pub(super) fn handle(&mut self, key: Key, context: &mut Context) -> Transition {
        match self {
            Self::Menu(menu) => menu.handle(key, context),
            Self::Session(session) => session.handle(key, context),
            Self::Versus(versus) => versus.handle(key, context),
            Self::Viewer(viewer) => viewer.handle(key, context),
            Self::Editor(editor) => editor.handle(key, context),
        }
    }

    pub(super) fn pause(&mut self) {
        match self {
            Self::Menu(_) | Self::Editor(_) => {}
            Self::Session(session) => session.pause(),
            Self::Versus(versus) => versus.pause(),
            Self::Viewer(viewer) => viewer.pause(),
        }
    }

    /// Asks for this screen's game to be stored, unless it is over.
    pub(super) fn keep_unfinished(&mut self, context: &mut Context) {
        match self {
            Self::Session(session) => session.keep_unfinished(context),
            Self::Versus(versus) => versus.keep_unfinished(context),
            Self::Menu(_) | Self::Viewer(_) | Self::Editor(_) => {}
        }
    }

    /// Updates this screen after the one above it was closed.
    pub(super) fn return_from(&mut self, closed: &Self, context: &mut Context) {
        let Self::Menu(menu) = self else { return };
        let closed = match closed {
            Self::Menu(above) => Closed::Page(above.page),
            Self::Session(session) => Closed::Game { next_level: session.level_to_play_next() },
            Self::Editor(editor) => Closed::Editor(editor.path().map(Into::into)),
            Self::Versus(_) | Self::Viewer(_) => Closed::Game { next_level: None },
        };
        menu.return_from(closed, context);
    }
}
