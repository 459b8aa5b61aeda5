//! Holds the state of the level editor.
//!
//! The level is a [`Config`], which need not be valid. Every edit goes through [`Editor::change`],
//! which remembers the old state for undo, and then works out the drawing and the problems anew.

mod brush;
mod check;
mod drawing;
mod form;
mod history;
mod keys;
mod mouse;
mod par;
mod saving;
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod viewport;

use std::path::Path;

use ratatui::layout::Size;
use snake_core::{Config, ParTrial, Point};

use crate::profile::LevelFile;
use crate::status::Text;
use crate::theme::Tone;
use brush::Brush;
use check::Check;
use drawing::Drawing;
pub use drawing::Tile;
use form::Form;
use history::History;
pub use saving::SavedLevel;
pub use settings::Setting;
pub use text::PanelLine;
pub use viewport::Viewport;

#[derive(Debug)]
pub struct Editor {
    pub config: Config,
    pub drawing: Drawing,
    pub check: Check,
    pub mode: Mode,
    pub brush: Brush,
    pub cursor: Point,
    pub form: Form,
    /// This is the level as it was opened or last saved.
    file: LevelFile,
    history: History,
    /// This is the level as it was when its par was set.
    par_set_for: Config,
    /// This is the level as it was when a mouse button went down on the board.
    stroke_start: Option<Config>,
    /// A board that scrolls shows this cell at its top left.
    first_cell: Point,
    /// This answers the last key, and is shown until the next.
    notice: Option<Text>,
}

/// What the editor shows, and so what its keys mean.
#[derive(Debug)]
pub enum Mode {
    Board,
    Settings,
    /// The level's code fills the window.
    Code(String),
    FindingPar(Box<ParTrial>),
    /// The player is asked whether to save.
    Leaving(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Back,
    Quit,
}

impl Editor {
    /// Opens a level whose size has been [checked](LevelFile::check_size), and shows any warnings.
    pub(super) fn new(file: LevelFile, warnings: &[String]) -> Self {
        let config = file.config.clone();
        Self {
            drawing: Drawing::of(&config),
            check: Check::of(&config),
            mode: Mode::Board,
            brush: Brush::default(),
            cursor: Point::new((config.width / 2).into(), (config.height / 2).into()),
            form: Form::default(),
            file,
            history: History::default(),
            par_set_for: config.clone(),
            stroke_start: None,
            first_cell: Point::new(0, 0),
            notice: (!warnings.is_empty()).then(|| (warnings.join(" "), Tone::Alarm)),
            config,
        }
    }

    pub fn viewport(&self, window: Size) -> Viewport {
        Viewport::new(window, &self.drawing, self.first_cell, self.cursor)
    }

    /// Tells whether the editor wants the mouse. Elsewhere it is free to select text.
    pub(super) fn takes_mouse(&self) -> bool {
        matches!(self.mode, Mode::Board)
    }

    pub(super) fn is_in_settings(&self) -> bool {
        matches!(self.mode, Mode::Settings)
    }

    /// Returns the file that the level has been read from or saved to, if it has one.
    pub(super) fn path(&self) -> Option<&Path> {
        self.file.path.as_deref()
    }

    /// Edits the level, in a way that can be undone.
    fn change(&mut self, edit: impl FnOnce(&mut Config)) {
        let before = self.config.clone();
        edit(&mut self.config);
        if self.config == before {
            return;
        }
        if self.config.par != before.par {
            self.par_set_for = self.config.clone();
        }
        self.history.remember(before);
        self.refresh();
    }

    fn refresh(&mut self) {
        self.drawing = Drawing::of(&self.config);
        self.check = Check::of(&self.config);
        self.cursor = self.drawing.clamp(self.cursor);
        self.brush.anchor = None;
    }

    fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.notice = Some((text.into(), tone));
    }

    /// Says that the level's problems keep it from something, such as "be played".
    fn refuse(&mut self, what: &str) {
        self.say(format!("It cannot {what} yet. {}", self.check.problems.join(" ")), Tone::Alarm);
    }
}
