//! Handles the editor's keys. They ignore the bindings that the player has made for games.

use ratatui::layout::Size;
use snake_core::{Config, Point, StartAt, formats};

use super::brush::{Brush, Tool};
use super::{Editor, Exit, Mode};
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::transition::{Destination, Transition};
use crate::theme::Tone;

impl Editor {
    pub(in crate::app) fn handle(&mut self, key: Key, context: &mut Context) -> Transition {
        self.notice = None;
        match self.mode {
            Mode::Board => return self.handle_on_board(lower_case(key), context),
            Mode::Leaving(exit) => return self.handle_answer(lower_case(key), exit, context),
            Mode::Settings => self.handle_in_settings(key),
            // A key that copies the code must not close its page.
            Mode::Code(_) if key != Key::Esc && key != Key::Enter => {}
            Mode::Code(_) | Mode::FindingPar(_) => self.mode = Mode::Board,
        }
        Transition::Stay
    }

    fn handle_on_board(&mut self, key: Key, context: &mut Context) -> Transition {
        let row = self.cursor.y;
        match key {
            Key::Arrow(direction) => self.move_cursor(self.cursor.toward(direction), context.size),
            Key::Home => self.move_cursor(Point::new(0, row), context.size),
            Key::End => self.move_cursor(Point::new(i32::MAX, row), context.size),
            Key::Char('l') if self.brush.anchor.is_none() => self.begin_line(),
            Key::Char(' ' | 'l') | Key::Enter => self.paint(),
            Key::Backspace => self.paint_with(Tool::Floor, None),
            Key::Char('m') => self.brush.mirror = self.brush.mirror.next(),
            Key::Char('u') => self.undo(),
            Key::Char('r') => self.redo(),
            Key::Tab => self.mode = Mode::Settings,
            Key::Char('t') => return self.test_play(context),
            Key::Char('p') => self.begin_finding_par(),
            Key::Char('c') => self.show_code(),
            Key::Char('s') => self.save(context),
            Key::Esc if self.brush.anchor.is_some() => self.brush.anchor = None,
            Key::Esc => return self.ask_to_leave(Exit::Back, context),
            Key::Char('q') => return self.ask_to_leave(Exit::Quit, context),
            Key::Char(symbol) => self.choose_tool(symbol),
            _ => {}
        }
        Transition::Stay
    }

    pub(super) fn move_cursor(&mut self, to: Point, window: Size) {
        self.cursor = self.drawing.clamp(to);
        self.first_cell = self.viewport(window).first_cell;
    }

    fn choose_tool(&mut self, symbol: char) {
        if let Some(&(tool, ..)) = Tool::ALL.iter().find(|(_, key, _)| *key == symbol) {
            self.brush.tool = tool;
            self.brush.anchor = None;
        }
    }

    fn begin_line(&mut self) {
        if self.brush.tool.paints_areas() {
            self.brush.anchor = Some(self.cursor);
        } else {
            self.say("Lines are for walls and floor. Press 1 or 2 first.", Tone::Accent);
        }
    }

    pub(super) fn paint(&mut self) {
        let mut drawing = self.drawing.clone();
        if let Err(reason) = self.brush.paint(self.cursor, &mut drawing) {
            self.say(reason, Tone::Alarm);
        } else if drawing != self.drawing {
            let adds_a_rival = self.brush.tool == Tool::Rival;
            self.change(|config| {
                drawing.apply(config);
                // A match has no goal.
                if adds_a_rival && config.start.at == StartAt::Marked {
                    config.goal = Config::default().goal;
                }
            });
        }
    }

    /// Paints once with another tool or anchor than the chosen ones.
    pub(super) fn paint_with(&mut self, tool: Tool, anchor: Option<Point>) {
        let chosen = self.brush;
        self.brush = Brush { tool, anchor, ..chosen };
        self.paint();
        self.brush = chosen;
    }

    fn undo(&mut self) {
        if self.history.undo(&mut self.config) {
            self.refresh();
        } else {
            self.say("There is nothing to undo.", Tone::Text);
        }
    }

    fn redo(&mut self) {
        if self.history.redo(&mut self.config) {
            self.refresh();
        } else {
            self.say("There is nothing to redo.", Tone::Text);
        }
    }

    fn test_play(&mut self, context: &Context) -> Transition {
        let Some(playable) = self.check.playable.clone() else {
            self.refuse("be played");
            return Transition::Stay;
        };
        let mut destination = Destination::playing(playable, context);
        if let Destination::Game(setup) = &mut destination {
            setup.is_test = true;
        }
        Transition::Open(destination)
    }

    fn show_code(&mut self) {
        if self.check.playable.is_none() {
            return self.refuse("be shared");
        }
        match formats::write_code(&self.config) {
            Ok(code) => self.mode = Mode::Code(code),
            Err(error) => self.say(error.to_string(), Tone::Alarm),
        }
    }
}

fn lower_case(key: Key) -> Key {
    match key {
        Key::Char(symbol) => Key::Char(symbol.to_ascii_lowercase()),
        other => other,
    }
}
