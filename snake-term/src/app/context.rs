//! Holds what all screens share: the player's profile, the options, the window's size and the time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use ratatui::layout::Size;
use snake_core::{Board, Game, Point};
use time::Date;

use super::effect::Effect;
use crate::layout::{Cells, Layout};
use crate::profile::{Bell, Control, Keys, Profile, daily, tidy_name};
use crate::theme::{Abilities, Theme};

/// A player has this name if no other is known.
pub const DEFAULT_PLAYER_NAME: &str = "Player";
/// Random seeds stay below this, so that they are short enough to type.
const SEED_LIMIT: u64 = 1_000_000;

/// The choices that the command line and the environment make for this run.
#[derive(Clone, Debug)]
pub struct Options {
    pub theme: Option<&'static Theme>,
    pub cells: Cells,
    pub name: Option<String>,
    /// The second person of a match has this name.
    pub second_name: Option<String>,
    /// The login name is used if neither the command line nor the settings name the player.
    pub login: Option<String>,
    pub is_muted: bool,
    pub abilities: Abilities,
}

/// A board that a screen shows, with all else that decides how it is laid out.
#[derive(Clone, Copy)]
pub struct BoardDisplay<'a> {
    pub board: &'a Board,
    /// A lone game is given here, since its rules may choose the theme.
    pub game: Option<&'a Game>,
    /// If this is set, a window that is too small may show only a part of the board.
    pub scrolls: bool,
}

impl<'a> BoardDisplay<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { board: game.board(), game: Some(game), scrolls: true }
    }
}

#[derive(Debug)]
pub struct Context {
    pub profile: Profile,
    pub options: Options,
    /// This is the size of the window.
    pub size: Size,
    pub today: Date,
    /// Time is measured from the start of the program.
    pub now: Duration,
    /// These warnings are shown until the next key.
    pub warnings: Vec<String>,
    /// These requests wait for the runtime to carry them out.
    pub effects: Vec<Effect>,
    random_state: u64,
}

impl Context {
    /// Creates the context. All random seeds are derived from `entropy`.
    pub fn new(profile: Profile, options: Options, size: Size, today: Date, entropy: u64) -> Self {
        Self {
            profile,
            options,
            size,
            today,
            now: Duration::ZERO,
            warnings: Vec::new(),
            effects: Vec::new(),
            random_state: entropy,
        }
    }

    /// Returns the theme for a lone game, or for any other screen if `game` is `None`.
    pub fn theme(&self, game: Option<&Game>) -> Theme {
        let saved_name = self.profile.settings.theme.as_deref();
        let saved = saved_name.and_then(|name| Theme::named(name).ok());
        // The daily game does not take the look of its preset.
        let rules = game.filter(|game| !self.is_daily(game)).map(Game::rules);
        Theme::resolve(self.options.theme.or(saved), rules, self.options.abilities)
    }

    fn is_daily(&self, game: &Game) -> bool {
        daily::day_of(game.rules(), game.seed(), self.today).is_some()
    }

    /// Tells whether eating rings the bell.
    pub fn rings_bell(&self, game: Option<&Game>) -> bool {
        if self.options.is_muted {
            return false;
        }
        match self.profile.settings.bell {
            Bell::Auto => self.theme(game).rings_bell,
            Bell::On => true,
            Bell::Off => false,
        }
    }

    /// Returns where a board goes in the window, or else the size of window that it needs. The
    /// board scrolls only if a `focus` is given.
    pub fn layout(
        &self,
        board: &Board,
        focus: Option<Point>,
        theme: &Theme,
    ) -> Result<Layout, Size> {
        Layout::new(self.size, board, focus, self.options.cells, theme)
    }

    fn layout_of(&self, display: BoardDisplay) -> Option<Layout> {
        // Any focus will do, since it changes neither the fit nor the size of a cell.
        let focus = if display.scrolls { Some(Point::new(0, 0)) } else { None };
        self.layout(display.board, focus, &self.theme(display.game)).ok()
    }

    /// Tells whether the window is large enough for a board.
    pub fn can_show(&self, display: BoardDisplay) -> bool {
        self.layout_of(display).is_some()
    }

    /// Returns in how many frames a step can be animated, or `None` if nothing is to be animated.
    pub fn frames_per_step(&self, display: BoardDisplay) -> Option<u32> {
        if self.profile.settings.is_motion_off {
            return None;
        }
        Some(self.layout_of(display)?.frames_a_step())
    }

    /// Returns the player's key bindings.
    pub fn keys(&self) -> &Keys {
        &self.profile.settings.keys
    }

    /// Returns the name of a control's key, for use in a sentence.
    pub fn key_for(&self, control: Control) -> String {
        self.keys().hint(control).unwrap_or("(no key)".into())
    }

    /// Returns the name that the player gave on the command line or in the settings.
    pub fn chosen_name(&self) -> Option<String> {
        first_name_among([self.options.name.as_ref(), Some(&self.profile.settings.name)])
    }

    /// Returns the name that the player gave, or else the login.
    pub fn player_name(&self) -> String {
        let login = || first_name_among([self.options.login.as_ref()]);
        self.chosen_name().or_else(login).unwrap_or(DEFAULT_PLAYER_NAME.into())
    }

    /// Returns the name of person 0 or 1 when two people play.
    pub fn name_in_pair(&self, person: usize) -> String {
        let name = if person == 0 {
            Some(self.player_name()).filter(|name| name != DEFAULT_PLAYER_NAME)
        } else {
            let stored = self.profile.settings.versus.player2.as_ref();
            first_name_among([self.options.second_name.as_ref(), stored])
        };
        name.unwrap_or(format!("{DEFAULT_PLAYER_NAME} {}", person + 1))
    }

    /// Stores the name that person 0 or 1 has typed, unless it is empty. It takes the place of one
    /// from the command line.
    pub fn save_name(&mut self, person: usize, typed: &str) {
        let name = typed.trim().to_owned();
        if name.is_empty() {
            return;
        }
        if person == 0 {
            self.profile.settings.name = name;
            self.options.name = None;
        } else {
            self.profile.settings.versus.player2 = Some(name);
            self.options.second_name = None;
        }
        self.effects.push(Effect::SaveSettings);
    }

    /// Makes the levels faster or slower, and stores the choice.
    pub fn change_level_speed(&mut self, is_faster: bool) {
        self.profile.settings.change_level_speed(is_faster);
        self.effects.push(Effect::SaveSettings);
    }

    pub fn random_seed(&mut self) -> u64 {
        self.random_number() % SEED_LIMIT
    }

    /// Returns the next number of a sequence in which each is the hash of the one before.
    pub fn random_number(&mut self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.random_state.hash(&mut hasher);
        self.random_state = hasher.finish();
        self.random_state
    }
}

/// Returns the first of these names that is not blank, as it is shown.
fn first_name_among<'a>(names: impl IntoIterator<Item = Option<&'a String>>) -> Option<String> {
    let mut tidied = names.into_iter().flatten().map(|name| tidy_name(name).trim_end().to_owned());
    tidied.find(|name| !name.is_empty())
}
