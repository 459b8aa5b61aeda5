//! The state of the program, as a pure function of keys and time. What it wants done in the world
//! comes out as [`Effect`]s.

mod clock;
mod confirmation;
mod context;
mod input;
pub mod menu;
mod motion;
mod pacer;
mod playing;
mod round;
mod session;
mod setup;
#[cfg(test)]
pub mod tests;
mod versus;
mod viewer;
mod words;

use std::mem;
use std::time::Duration;

use snake_core::{Game, Replay};

use clock::{Clock, Phase};
pub use confirmation::Confirmation;
use confirmation::Loss;
use context::Stage;
pub use context::{Context, Effect, Options};
pub use input::{Input, Key};
use menu::Menu;
use motion::Motion;
use pacer::Pacer;
pub use round::Round;
use session::Session;
pub use setup::Setup;
use versus::Versus;
pub use versus::{Answer, Lineup, Minds, Question};
pub use viewer::Tape;
use viewer::Viewer;

use crate::profile::Control;
use crate::theme::Theme;

/// Each has its own state and keys. Every page of the menu is a screen.
#[derive(Debug)]
pub enum Screen {
    Menu(Menu),
    Session(Box<Session>),
    Versus(Box<Versus>),
    Viewer(Box<Viewer>),
}

impl Screen {
    fn game(setup: Setup, context: &mut Context) -> Self {
        Self::Session(Session::start(setup, None, context).into())
    }

    fn versus(lineup: Lineup, context: &mut Context) -> Self {
        Self::Versus(Versus::start(lineup, context).into())
    }

    fn replay(tape: impl Into<Tape>, now: Duration) -> Self {
        Self::Viewer(Viewer::new(tape.into(), now).into())
    }
}

/// Where a key leads.
enum Next {
    Stay,
    Open(Screen),
    /// To another screen in place of this one.
    Replace(Screen),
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
    /// While this question is open, the screen stands still.
    pub confirmation: Option<Confirmation>,
}

impl App {
    pub fn new(context: Context) -> Self {
        Self {
            context,
            screen: Screen::Menu(Menu::default()),
            below: Vec::new(),
            confirmation: None,
        }
    }

    pub fn launch_game(&mut self, setup: Setup) {
        self.screen = Screen::game(setup, &mut self.context);
    }

    pub fn launch_match(&mut self, lineup: Lineup) {
        self.screen = Screen::versus(lineup, &mut self.context);
    }

    pub fn launch_replay(&mut self, tape: impl Into<Tape>) {
        self.screen = Screen::replay(tape, Duration::ZERO);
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

    fn stage(&self) -> Option<Stage<'_>> {
        match &self.screen {
            Screen::Menu(_) => None,
            Screen::Session(session) => Some(Stage::of(&session.game)),
            Screen::Versus(versus) => Some(versus.stage()),
            Screen::Viewer(viewer) => Some(viewer.tape.stage()),
        }
    }

    /// The lone game on screen.
    pub fn game(&self) -> Option<&Game> {
        self.stage()?.game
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
            Screen::Session(session) => session.clock.deadline(self.context.now),
            Screen::Versus(versus) => versus.clock.deadline(self.context.now),
            Screen::Viewer(viewer) => viewer.deadline(self.context.now),
        }
    }

    pub fn tick(&mut self, now: Duration) {
        self.context.now = now;
        match &mut self.screen {
            Screen::Menu(_) => {}
            Screen::Session(session) => session.tick(&mut self.context),
            Screen::Versus(versus) => versus.tick(&mut self.context),
            Screen::Viewer(viewer) => viewer.tick(&self.context),
        }
    }

    /// Takes the move that a bot has thought of.
    pub fn hear(&mut self, answer: Answer) {
        if let Screen::Versus(versus) = &mut self.screen {
            versus.hear(answer);
        }
    }

    /// Saves a game that is not over.
    pub fn keep_game(&mut self) {
        match &self.screen {
            Screen::Session(session) => session.keep(&mut self.context),
            Screen::Versus(versus) => versus.keep(&mut self.context),
            Screen::Menu(_) | Screen::Viewer(_) => {}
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
        if self.is_hidden() || self.is_played_by_a_person() {
            self.pause();
        }
    }

    fn is_played_by_a_person(&self) -> bool {
        match &self.screen {
            Screen::Session(session) => !session.is_watched(),
            Screen::Versus(versus) => !versus.is_watched(),
            Screen::Menu(_) | Screen::Viewer(_) => false,
        }
    }

    fn pause(&mut self) {
        match &mut self.screen {
            Screen::Menu(_) => {}
            Screen::Session(session) => session.pause(),
            Screen::Versus(versus) => versus.pause(),
            Screen::Viewer(viewer) => viewer.pacer.stop(),
        }
    }

    fn is_hidden(&self) -> bool {
        self.stage().is_some_and(|stage| !self.context.can_show(stage))
    }

    fn handle_key(&mut self, key: Key) {
        // Nobody presses Ctrl-C by a slip of one finger, so it asks nothing.
        if key == Key::Interrupt {
            return self.context.effects.push(Effect::Quit);
        }
        let Some(key) = self.confirm(key) else { return };
        let is_typing = matches!(&self.screen, Screen::Menu(menu) if menu.is_editing());
        let quits = key.bound(&self.context.profile.settings.keys) == Key::Control(Control::Quit);
        if quits && !is_typing {
            return self.context.effects.push(Effect::Quit);
        }
        if self.is_hidden() {
            return;
        }
        self.context.warnings.clear();
        let next = match &mut self.screen {
            Screen::Menu(menu) => menu.handle(key, &mut self.context),
            Screen::Session(session) => session.handle(key, &mut self.context),
            Screen::Versus(versus) => versus.handle(key, &mut self.context),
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
            (Next::Replace(screen), _) => return self.screen = screen,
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
