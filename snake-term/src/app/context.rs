//! What all screens share.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use ratatui::layout::Size;
use snake_core::{Board, Game, Point, Replay};
use time::Date;

use crate::layout::{Cells, Layout};
use crate::profile::{Control, Profile, SavedGame, daily, tidy_name};
use crate::theme::{Abilities, Theme};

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
    LoadRecent,
    OpenScore {
        file: String,
        races: bool,
    },
}

#[derive(Debug)]
pub struct Context {
    pub profile: Profile,
    pub options: Options,
    pub size: Size,
    pub today: Date,
    /// Since the program started.
    pub now: Duration,
    /// Shown until the next key.
    pub warnings: Vec<String>,
    pub effects: Vec<Effect>,
    entropy: u64,
}

impl Context {
    pub fn new(profile: Profile, options: Options, size: Size, today: Date, entropy: u64) -> Self {
        Self {
            profile,
            options,
            size,
            today,
            now: Duration::ZERO,
            warnings: Vec::new(),
            effects: Vec::new(),
            entropy,
        }
    }

    /// The daily game takes the player's theme, and not the look of its preset.
    pub fn theme(&self, game: Option<&Game>) -> Theme {
        let is_daily =
            |game: &&Game| daily::day_of(game.rules(), game.seed(), self.today).is_some();
        let saved = self.profile.settings.theme.as_deref().and_then(|name| Theme::named(name).ok());
        let rules = game.filter(|game| !is_daily(game)).map(Game::rules);
        Theme::resolve(self.options.theme.or(saved), rules, self.options.abilities)
    }

    /// Where a board goes, or the size of screen that it needs.
    pub fn layout(&self, board: &Board, focus: Point, theme: &Theme) -> Result<Layout, Size> {
        Layout::new(self.size, board, focus, self.options.cells, theme)
    }

    fn layout_of(&self, game: &Game) -> Option<Layout> {
        self.layout(game.board(), game.head(), &self.theme(Some(game))).ok()
    }

    pub fn can_show(&self, game: &Game) -> bool {
        self.layout_of(game).is_some()
    }

    /// In how many frames a step can be shown, unless motion is off.
    pub fn frames_a_step(&self, game: &Game) -> Option<u32> {
        self.layout_of(game)
            .filter(|_| !self.profile.settings.is_still)
            .map(|layout| layout.frames_a_step())
    }

    /// The key to name for a control in a sentence.
    pub fn key_for(&self, control: Control) -> String {
        self.profile.settings.keys.hint(control).unwrap_or("(no key)".into())
    }

    pub fn player(&self) -> String {
        let Options { name, login, .. } = &self.options;
        let names = name.iter().chain([&self.profile.settings.name]).chain(login);
        let mut tidy = names.map(|name| tidy_name(name).trim_end().to_owned());
        tidy.find(|name| !name.is_empty()).unwrap_or("Player".into())
    }

    /// Short enough to type.
    pub fn fresh_seed(&mut self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.entropy.hash(&mut hasher);
        self.entropy = hasher.finish();
        self.entropy % 1_000_000
    }
}
