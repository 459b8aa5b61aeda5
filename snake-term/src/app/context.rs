//! What all screens share.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use ratatui::layout::Size;
use snake_core::arena::ArenaReplay;
use snake_core::{Board, Game, Point, Replay};
use time::Date;

use super::Question;
use crate::layout::{Cells, Layout};
use crate::profile::{Bell, Control, Profile, SavedGame, daily, tidy_name};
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
    /// Keep this as the latest round of a match.
    RecordRound(Box<ArenaReplay>),
    /// Have bots think, and bring their answers to [`App::hear`](super::App::hear).
    Ask(Box<Question>),
    Save(Box<SavedGame>),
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

/// What decides how a game of any kind is laid out.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub board: &'a Board,
    /// A lone game, which may have a look of its own.
    pub game: Option<&'a Game>,
    /// Whether a part of the board will do.
    pub scrolls: bool,
}

impl<'a> Stage<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { board: game.board(), game: Some(game), scrolls: true }
    }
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

    pub fn rings_bell(&self, game: Option<&Game>) -> bool {
        !self.options.is_muted
            && match self.profile.settings.bell {
                Bell::Auto => self.theme(game).rings_bell,
                bell => bell == Bell::On,
            }
    }

    /// Where a board goes, or the size of screen that it needs. It scrolls only to a focus.
    pub fn layout(
        &self,
        board: &Board,
        focus: Option<Point>,
        theme: &Theme,
    ) -> Result<Layout, Size> {
        Layout::new(self.size, board, focus, self.options.cells, theme)
    }

    fn layout_of(&self, Stage { board, game, scrolls }: Stage) -> Option<Layout> {
        self.layout(board, scrolls.then_some(Point::new(0, 0)), &self.theme(game)).ok()
    }

    pub fn can_show(&self, stage: Stage) -> bool {
        self.layout_of(stage).is_some()
    }

    /// In how many frames a step can be shown, unless motion is off.
    pub fn frames_a_step(&self, stage: Stage) -> Option<u32> {
        self.layout_of(stage)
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
        self.fresh_number() % 1_000_000
    }

    pub fn fresh_number(&mut self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.entropy.hash(&mut hasher);
        self.entropy = hasher.finish();
        self.entropy
    }
}
