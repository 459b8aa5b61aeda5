//! The state of the program, as a pure function of keys and time. What it wants done in the world
//! comes out as [`Effect`]s.

mod input;
pub mod menu;
mod pacer;
mod playing;
mod session;
mod setup;
#[cfg(test)]
pub mod tests;
mod viewer;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;
use std::time::Duration;

use ratatui::layout::Size;
use snake_core::{Game, Replay};
use time::Date;

pub use input::{Input, Key};
use menu::Menu;
pub use session::{Phase, Session};
pub use setup::{Setup, title_of};
pub use viewer::Viewer;

use crate::profile::{Profile, SavedGame, tidy_name};
use crate::theme::{Abilities, Theme};
use crate::view::{Cells, Layout};

/// What the command line and the environment decide for this run.
#[derive(Clone, Debug)]
pub struct Options {
    pub theme: Option<&'static Theme>,
    pub cells: Cells,
    pub name: Option<String>,
    /// The name of last resort.
    pub login: Option<String>,
    pub is_muted: bool,
    pub abilities: Abilities,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Bell,
    Quit,
    /// Keep this as the latest game.
    Record(Replay),
    Save(SavedGame),
    /// A person's game is over.
    Finish(Replay),
    SaveSettings,
    LoadLevels,
    LoadScores,
    OpenScore {
        file: String,
        races: bool,
    },
}

#[derive(Clone, Debug)]
pub struct App {
    pub profile: Profile,
    pub options: Options,
    pub size: Size,
    pub today: Date,
    /// Shown until the next key.
    pub warnings: Vec<String>,
    /// The screens lie in layers: a viewer over a game over the menu.
    pub viewer: Option<Viewer>,
    pub session: Option<Session>,
    pub menu: Menu,
    /// Whether leaving the last game or replay opens the menu, or ends the program.
    pub has_menu: bool,
    entropy: u64,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(profile: Profile, options: Options, size: Size, today: Date, entropy: u64) -> Self {
        Self {
            profile,
            options,
            size,
            today,
            warnings: Vec::new(),
            viewer: None,
            session: None,
            menu: Menu::default(),
            has_menu: true,
            entropy,
            effects: Vec::new(),
        }
    }

    pub fn launch_game(&mut self, setup: Setup) {
        self.has_menu = false;
        self.start_game(setup, Duration::ZERO);
    }

    pub fn launch_replay(&mut self, replay: Replay) {
        self.has_menu = false;
        self.open_replay(replay, false, Duration::ZERO);
    }

    pub fn open_replay(&mut self, replay: Replay, races: bool, now: Duration) {
        if races {
            self.start_game(Setup::race(replay), now);
        } else {
            self.viewer = Some(Viewer::new(replay, now));
        }
    }

    pub fn warn(&mut self, warning: &str) {
        self.warnings.push(warning.into());
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    /// The game on screen.
    pub fn game(&self) -> Option<&Game> {
        let viewed = self.viewer.as_ref().map(|viewer| &viewer.game);
        viewed.or(self.session.as_ref().map(|session| &session.game))
    }

    pub fn theme(&self) -> Theme {
        let setting =
            self.profile.settings.theme.as_deref().and_then(|name| Theme::named(name).ok());
        Theme::resolve(
            self.options.theme.or(setting),
            self.game().map(Game::rules),
            self.options.abilities,
        )
    }

    /// Where a game's board goes, or the size of screen that it needs.
    pub fn layout(&self, game: &Game) -> Result<Layout, Size> {
        let has_half_blocks = self.options.abilities.unicode && self.theme().has_colour();
        Layout::new(self.size, game.board(), game.head(), self.options.cells, has_half_blocks)
    }

    pub fn player(&self) -> String {
        let Options { name, login, .. } = &self.options;
        let names = name.iter().chain([&self.profile.settings.name]).chain(login);
        let mut tidy = names.map(|name| tidy_name(name).trim_end().to_owned());
        tidy.find(|name| !name.is_empty()).unwrap_or("Player".into())
    }

    /// When [`tick`](Self::tick) next has work. While nothing moves, never.
    pub fn deadline(&self) -> Option<Duration> {
        match (&self.viewer, &self.session) {
            (Some(viewer), _) => viewer.pacer.due(),
            (None, session) => session.as_ref()?.pacer.due(),
        }
    }

    pub fn tick(&mut self, now: Duration) {
        match &mut self.viewer {
            Some(viewer) => viewer.tick(now),
            None => self.tick_game(now),
        }
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        match input {
            Input::Key(key) => self.handle_key(key, now),
            Input::Resize(size) => {
                self.size = size;
                self.pause_for_absence();
            }
            Input::LookedAway => self.pause_for_absence(),
        }
    }

    fn handle_key(&mut self, key: Key, now: Duration) {
        if key == Key::Interrupt || (key.lowercase() == Key::Char('q') && !self.menu.is_editing()) {
            return self.effects.push(Effect::Quit);
        }
        if !self.can_show_game() {
            return;
        }
        self.warnings.clear();
        let bound = key.bound(&self.profile.settings.keys);
        match (&mut self.viewer, &self.session) {
            (Some(viewer), _) => match bound.lowercase() {
                Key::Char('e' | 'n' | 'm') | Key::Backspace => self.go_back(),
                Key::Esc if viewer.is_playing() => viewer.pacer.stop(),
                // Esc goes back a screen, but never ends the program.
                Key::Esc if self.has_menu || self.session.is_some() => self.go_back(),
                _ => viewer.handle(bound, now),
            },
            (None, Some(_)) => self.handle_game_key(bound.lowercase(), now),
            (None, None) => self.handle_menu_key(key, now),
        }
    }

    fn can_show_game(&self) -> bool {
        self.game().is_none_or(|game| self.layout(game).is_ok())
    }

    /// Nobody dies unseen. A bot or a replay plays on, as long as there is room to show it.
    fn pause_for_absence(&mut self) {
        let is_hidden = !self.can_show_game();
        self.session
            .iter_mut()
            .filter(|session| is_hidden || !session.is_watched())
            .for_each(Session::pause);
        self.viewer.iter_mut().filter(|_| is_hidden).for_each(|viewer| viewer.pacer.stop());
    }

    /// Closes the top screen.
    fn go_back(&mut self) {
        if self.viewer.take().is_none() {
            self.leave_game();
            self.point_at_next_level();
        }
        if self.session.is_none() && !self.has_menu {
            self.effects.push(Effect::Quit);
        }
    }

    /// Short enough to type.
    fn fresh_seed(&mut self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.entropy.hash(&mut hasher);
        self.entropy = hasher.finish();
        self.entropy % 1_000_000
    }
}
