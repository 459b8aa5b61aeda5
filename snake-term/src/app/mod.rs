//! The state of the program, as a pure function of keys and time. What it wants done in the world
//! comes out as [`Effect`]s.

mod context;
mod input;
pub mod menu;
mod motion;
mod pacer;
mod playing;
mod session;
mod setup;
#[cfg(test)]
pub mod tests;
mod viewer;
mod words;

use std::mem;
use std::time::Duration;

use snake_core::{Game, Replay};

pub use context::{Context, Effect, Options};
pub use input::{Input, Key};
use menu::Menu;
use motion::Motion;
use pacer::Pacer;
use session::Session;
pub use setup::Setup;
use viewer::Viewer;

use crate::profile::Control;
use crate::theme::Theme;

/// Each has its own state and keys. Every page of the menu is a screen.
#[derive(Debug)]
pub enum Screen {
    Menu(Menu),
    Session(Box<Session>),
    Viewer(Box<Viewer>),
}

impl Screen {
    fn game(setup: Setup, context: &mut Context) -> Self {
        Self::Session(Session::start(setup, None, context).into())
    }

    fn replay(replay: Replay, now: Duration) -> Self {
        Self::Viewer(Viewer::new(replay, now).into())
    }
}

/// Where a key leads.
enum Next {
    Stay,
    Open(Screen),
    /// To the screen below, if there is one.
    Back,
    /// To the screen below, or else to the main menu.
    Menu,
    /// To the screen below, or else out of the program.
    Leave,
}

#[derive(Debug)]
pub struct App {
    pub context: Context,
    /// The top of the stack, which alone is drawn and gets keys and time.
    pub screen: Screen,
    below: Vec<Screen>,
}

impl App {
    pub fn new(context: Context) -> Self {
        Self { context, screen: Screen::Menu(Menu::default()), below: Vec::new() }
    }

    pub fn launch_game(&mut self, setup: Setup) {
        self.screen = Screen::game(setup, &mut self.context);
    }

    pub fn launch_replay(&mut self, replay: Replay) {
        self.screen = Screen::replay(replay, Duration::ZERO);
    }

    pub fn open_replay(&mut self, replay: Replay, races: bool, now: Duration) {
        let screen = match races {
            true => Screen::game(Setup::race(replay), &mut self.context),
            false => Screen::replay(replay, now),
        };
        self.go(Next::Open(screen));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.context.effects)
    }

    pub fn can_go_back(&self) -> bool {
        !self.below.is_empty()
    }

    /// The game on screen.
    pub fn game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Menu(_) => None,
            Screen::Session(session) => Some(&session.game),
            Screen::Viewer(viewer) => Some(&viewer.game),
        }
    }

    pub fn theme(&self) -> Theme {
        self.context.theme(self.game())
    }

    /// For the window.
    pub fn title(&self) -> String {
        self.game().map_or("Snake".into(), |game| format!("Snake: score {}", game.score()))
    }

    /// When [`tick`](Self::tick) next has work. While nothing moves, never.
    pub fn deadline(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Menu(_) => None,
            Screen::Session(session) => session.deadline(self.context.now),
            Screen::Viewer(viewer) => viewer.deadline(self.context.now),
        }
    }

    pub fn tick(&mut self, now: Duration) {
        self.context.now = now;
        match &mut self.screen {
            Screen::Menu(_) => {}
            Screen::Session(session) => session.tick(&mut self.context),
            Screen::Viewer(viewer) => viewer.tick(&self.context),
        }
    }

    /// Saves a game that is not over.
    pub fn keep_game(&mut self) {
        if let Screen::Session(session) = &self.screen {
            session.keep(&mut self.context);
        }
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        self.context.now = now;
        match input {
            Input::Key(key) => return self.handle_key(key),
            Input::Resize(size) => self.context.size = size,
            Input::LookedAway => {}
        }
        // Nobody dies unseen. A bot or a replay plays on, as long as there is room to show it.
        let is_hidden = self.is_hidden();
        match &mut self.screen {
            Screen::Session(session) if is_hidden || !session.is_watched() => session.pause(),
            Screen::Viewer(viewer) if is_hidden => viewer.pacer.stop(),
            Screen::Menu(_) | Screen::Session(_) | Screen::Viewer(_) => {}
        }
    }

    fn is_hidden(&self) -> bool {
        self.game().is_some_and(|game| !self.context.can_show(game))
    }

    fn handle_key(&mut self, key: Key) {
        let is_typing = matches!(&self.screen, Screen::Menu(menu) if menu.is_editing());
        let quits = key.bound(&self.context.profile.settings.keys) == Key::Control(Control::Quit);
        if key == Key::Interrupt || (quits && !is_typing) {
            return self.context.effects.push(Effect::Quit);
        }
        if self.is_hidden() {
            return;
        }
        self.context.warnings.clear();
        let next = match &mut self.screen {
            Screen::Menu(menu) => menu.handle(key, &mut self.context),
            Screen::Session(session) => session.handle(key, &mut self.context),
            Screen::Viewer(viewer) => viewer.handle(key, &self.context),
        };
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        let uncovered = match (next, self.can_go_back()) {
            (Next::Stay, _) | (Next::Back, false) => return,
            (Next::Open(screen), _) => {
                return self.below.push(mem::replace(&mut self.screen, screen));
            }
            (Next::Leave, false) => return self.context.effects.push(Effect::Quit),
            _ => self.below.pop().unwrap_or(Screen::Menu(Menu::default())),
        };
        self.keep_game();
        let closed = mem::replace(&mut self.screen, uncovered);
        if let Screen::Menu(menu) = &mut self.screen {
            menu.return_from(&closed, &mut self.context);
        }
    }
}
