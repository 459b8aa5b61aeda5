//! Holds the state of the menu: which page is open, and where the player is on it.
//!
//! A page is a list of [`Row`]s, which `pages/` builds anew from the profile whenever they are
//! needed. Each row has an action. `keys.rs` moves the selection, and `actions.rs` carries out the
//! action of the row that is chosen.

mod actions;
mod choices;
mod editing;
mod keys;
mod pages;
mod pasting;
mod picture;
mod row;

use std::path::PathBuf;

use super::context::Context;
use super::effect::Effect;
pub use super::page::Page;
use crate::profile::{Control, Level, total_of_stars};
pub(super) use pasting::LONGEST_CODE;
pub use row::Row;
use row::{Action, Editing};

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub page: Page,
    /// This is the index of the selected row. It may be past the end if the page has got shorter.
    pub selected: usize,
    /// The page of high scores shows the table with this index.
    shown_table: usize,
    /// The main page offers to continue the saved game with this index.
    offered_save: usize,
    /// While this is set, keys edit a setting instead of moving the selection.
    editing: Option<Editing>,
}

/// The kind of screen that was closed above a page of the menu.
pub(super) enum Closed {
    Page(Page),
    /// The editor had the level of this file open.
    Editor(Option<PathBuf>),
    /// A game, match or replay was closed. After a level, this names the one to play next.
    Game {
        next_level: Option<&'static Level>,
    },
}

impl Menu {
    /// Opens a page, and asks for the files that it lists.
    pub(super) fn open(page: Page, context: &mut Context) -> Self {
        let mut menu = Self { page, ..Self::default() };
        match page {
            Page::Levels => {
                context.effects.push(Effect::LoadLevels);
                let is_unwon = |level: &Level| !context.profile.scores.has_won(&level.rules);
                menu.selected = Level::all().iter().position(is_unwon).unwrap_or(0);
            }
            Page::Scores => context.effects.push(Effect::LoadScores),
            Page::Recent => context.effects.push(Effect::LoadRecent),
            _ => {}
        }
        menu
    }

    /// Returns the rows of the page. There is always at least one.
    pub fn rows(&self, context: &Context) -> Vec<Row> {
        match self.page {
            Page::Main => pages::main::rows(context, self.offered_save),
            Page::Twists => pages::twists::rows(context),
            Page::Versus => pages::versus::rows(context, self.editing.as_ref()),
            Page::Levels => pages::levels::rows(context, self.editing.as_ref()),
            Page::Ending => pages::ending::rows(&context.profile.scores),
            Page::Scores => pages::scores::rows(context, self.shown_table),
            Page::Recent => pages::recent::rows(context),
            Page::Settings => pages::settings::rows(context, self.editing.as_ref()),
            Page::Help => pages::help::rows(context),
        }
    }

    pub(super) fn is_editing(&self) -> bool {
        self.editing.is_some()
    }

    pub(super) fn is_typing_a_name(&self) -> bool {
        matches!(self.editing, Some(Editing::Name { .. }))
    }

    /// Returns the text that is shown beside the title.
    pub fn subtitle(&self, context: &Context) -> Option<String> {
        let stars = || total_of_stars(Level::all(), &context.profile.scores);
        match self.page {
            Page::Levels => {
                let speed = context.profile.settings.level_speed_name();
                Some(format!("{}    Speed: {speed}", stars()))
            }
            Page::Ending => Some(stars()),
            _ => None,
        }
    }

    /// Returns the line that lists the keys of the page.
    pub fn hints(&self, context: &Context) -> String {
        if self.is_editing() {
            return "Esc cancel".into();
        }
        let quit = context.key_for(Control::Quit);
        match self.page {
            Page::Main => format!("Arrows choose  Enter select  {quit} quit"),
            Page::Levels => {
                "Left/Right chapter  +/- speed  Enter play  Tab edit  End your own  Esc back".into()
            }
            Page::Help => format!("Arrows choose  Esc back  {quit} quit"),
            _ => "Arrows choose  Enter select  Esc back".into(),
        }
    }

    /// Updates the page after the screen above it was closed.
    pub(super) fn return_from(&mut self, closed: Closed, context: &mut Context) {
        self.offered_save = 0;
        if self.page == Page::Recent {
            context.effects.push(Effect::LoadRecent);
        }
        if let Some(index) = self.row_to_select_after(closed, context) {
            self.selected = index;
        }
    }

    fn row_to_select_after(&self, closed: Closed, context: &Context) -> Option<usize> {
        match closed {
            Closed::Page(Page::Ending) if self.page == Page::Levels => Some(Level::all().len() - 1),
            // The row that opened the page is looked up, since a new Continue row can move it.
            Closed::Page(page) => {
                self.rows(context).iter().position(|row| row.action == Action::Open(page))
            }
            // The first row continues the game if it was saved, and otherwise starts a new one.
            Closed::Game { .. } if self.page == Page::Main => Some(0),
            Closed::Game { next_level: Some(level) } if self.page == Page::Levels => {
                Some(level.index)
            }
            Closed::Editor(Some(path)) if self.page == Page::Levels => {
                let index = context.profile.own_levels.iter().position(|own| own.path == path)?;
                Some(Level::all().len() + index)
            }
            Closed::Game { .. } | Closed::Editor(_) => None,
        }
    }
}
