//! What all screens share.

use std::hash::{DefaultHasher, Hash, Hasher};

use ratatui::layout::Size;
use snake_core::{Board, Game, Point, Replay, Rules};
use time::Date;

use crate::layout::{Cells, Layout};
use crate::profile::{Control, Profile, SavedGame, tidy_name};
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
    /// Shown until the next key.
    pub warnings: Vec<String>,
    pub effects: Vec<Effect>,
    entropy: u64,
}

impl Context {
    pub fn new(profile: Profile, options: Options, size: Size, today: Date, entropy: u64) -> Self {
        Self { profile, options, size, today, warnings: Vec::new(), effects: Vec::new(), entropy }
    }

    pub fn theme(&self, rules: Option<&Rules>) -> Theme {
        let saved = self.profile.settings.theme.as_deref().and_then(|name| Theme::named(name).ok());
        Theme::resolve(self.options.theme.or(saved), rules, self.options.abilities)
    }

    /// Where a board goes, or the size of screen that it needs.
    pub fn layout(&self, board: &Board, focus: Point, theme: &Theme) -> Result<Layout, Size> {
        let has_half_blocks = self.options.abilities.unicode && theme.has_colour();
        Layout::new(self.size, board, focus, self.options.cells, has_half_blocks)
    }

    pub fn can_show(&self, game: &Game) -> bool {
        self.layout(game.board(), game.head(), &self.theme(Some(game.rules()))).is_ok()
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
