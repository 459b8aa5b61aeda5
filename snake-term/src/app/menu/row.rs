//! Defines a row of the menu, and the things that a row can do.

use ratatui::style::Style;
use snake_core::Twist;

use crate::app::page::Page;
use crate::profile::Control;

/// One line of a page, which the player can select.
#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    /// This is shown to the right of the label.
    pub value: String,
    /// This is shown below the list while the row is selected.
    pub note: String,
    pub action: Action,
    /// This label and value make a line above the row, which cannot be selected.
    pub heading: Option<(String, String)>,
    /// The label has this style in place of the usual one, as a sample of something on the board.
    pub label_style: Option<Style>,
}

impl Row {
    pub(super) fn new(label: impl Into<String>, action: Action) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            note: String::new(),
            action,
            heading: None,
            label_style: None,
        }
    }

    /// Creates a row whose value Left and Right change.
    pub(super) fn choice(label: &str, value: &str, choice: Choice) -> Self {
        Self::new(label, Action::Change(choice)).with_value(between_arrows(value))
    }

    /// Creates a row that opens another page.
    pub(super) fn link(page: Page) -> Self {
        Self::new(page.title(), Action::Open(page))
    }

    pub(super) fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub(super) fn below_heading(self, title: &str) -> Self {
        Self { heading: Some((title.into(), String::new())), ..self }
    }

    pub(super) fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// Marks a text as one that Left and Right change.
pub fn between_arrows(text: &str) -> String {
    format!("< {text} >")
}

/// The thing that a row does when it is chosen.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The row continues the saved game with this index.
    Continue(usize),
    /// The row shows the replay of the recent game with this index.
    Recent(usize),
    /// The row starts the lone game that is chosen on the main page.
    Play,
    /// The row starts the match that is chosen on the Versus page.
    Match,
    Daily,
    /// The row lets the solver play the lone game that is chosen on the main page.
    Watch,
    Open(Page),
    Change(Choice),
    /// The row starts the level of the campaign with this index.
    Level(usize),
    /// The row starts the player's own level with this index.
    OwnLevel(usize),
    /// The row opens the editor on an empty level.
    NewLevel,
    /// The row shows the replay of a high score, which is in this file.
    Score(String),
    Edit(Editing),
    ResetKeys,
    Quit,
    Back,
    None,
}

/// A value that Left and Right step through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Preset,
    Speed,
    Size,
    Wrap,
    Twist(Twist),
    MatchPreset,
    MatchPeople,
    MatchBot,
    MatchSpeed,
    MatchMap,
    LevelSpeed,
    Theme,
    Bell,
    Motion,
    ScoreTable,
    SavedGame,
}

/// A setting that the player types in.
#[derive(Clone, Debug, PartialEq)]
pub enum Editing {
    /// Person 0 or 1 has typed this much of their name.
    Name { person: usize, typed: String },
    /// The next character will be bound to this control.
    Key(Control),
    /// The player has pasted this much of a level's code.
    Code(String),
}
