//! Handles the keys of the menu.

use snake_core::Direction;

use super::row::{Action, Choice, Row};
use super::{Menu, actions};
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::page::Page;
use crate::app::transition::Transition;
use crate::profile::Control;

impl Menu {
    pub(in crate::app) fn handle(&mut self, key: Key, context: &mut Context) -> Transition {
        if let Some(editing) = self.editing.take() {
            return self.handle_while_editing(editing, key, context);
        }
        let rows = self.rows(context);
        let last = rows.len() - 1;
        let selected = self.selected.min(last);
        let action = rows[selected].action.clone();
        match key.bound(context.keys()) {
            _ if key == Key::Tab => return actions::edit_level(action, context),
            Key::Arrow(Direction::Up) => self.selected = selected.checked_sub(1).unwrap_or(last),
            Key::Arrow(Direction::Down) => self.selected = (selected + 1) % rows.len(),
            Key::Home => self.selected = 0,
            Key::End => self.selected = last,
            Key::Arrow(side) if matches!(self.page, Page::Levels | Page::Help) => {
                self.selected = nearest_heading(&rows, selected, side).unwrap_or(selected);
            }
            Key::Arrow(side) => return self.handle_left_or_right(side, action, context),
            Key::Char(_) if self.page == Page::Levels && key.speed_change() != 0 => {
                context.change_level_speed(key.speed_change() > 0);
            }
            Key::Control(Control::Race) => return actions::race(action, context),
            Key::Enter | Key::Char(' ') => return self.activate(action, context),
            Key::Esc | Key::Backspace | Key::Control(Control::Leave | Control::Menu) => {
                return self.back();
            }
            _ => {}
        }
        Transition::Stay
    }

    fn handle_left_or_right(
        &mut self,
        side: Direction,
        action: Action,
        context: &mut Context,
    ) -> Transition {
        let is_forward = side == Direction::Right;
        let choice = match action {
            Action::Change(choice) => choice,
            Action::Play => Choice::Preset,
            Action::Match => Choice::MatchPreset,
            Action::Score(_) => Choice::ScoreTable,
            Action::Continue(_) => Choice::SavedGame,
            Action::Recent(index) if is_forward => return actions::continue_recent(index, context),
            _ => return Transition::Stay,
        };
        self.change(choice, is_forward, context);
        Transition::Stay
    }
}

/// Returns the nearest row that has a heading: after `selected` for Right, and before it for Left.
fn nearest_heading(rows: &[Row], selected: usize, side: Direction) -> Option<usize> {
    let has_heading = |&index: &usize| rows[index].heading.is_some();
    if side == Direction::Right {
        (selected + 1..rows.len()).find(has_heading)
    } else {
        (0..selected).rfind(has_heading)
    }
}
