//! The state of the program, as a pure function of keys and time.

mod input;

use std::time::Duration;

use ratatui::layout::Size;
use snake_core::{Game, TurnQueue};

pub use input::{Input, Key};

use crate::theme::Theme;
use crate::view::{Cells, Layout};

pub struct App {
    pub game: Game,
    pub theme: Theme,
    pub size: Size,
    pub cells: Cells,
    pub has_half_blocks: bool,
    pub keeps_seed: bool,
    pub turns: TurnQueue,
    pub deadline: Option<Duration>,
    pub has_quit: bool,
}

impl App {
    pub fn layout(&self) -> Result<Layout, Size> {
        Layout::new(
            self.size,
            self.game.board(),
            self.game.head(),
            self.cells,
            self.has_half_blocks,
        )
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        match input {
            Input::Key(Key::Char('q') | Key::Interrupt) => self.has_quit = true,
            Input::Key(Key::Char(' ') | Key::Enter) if self.game.is_over() => {
                self.game.restart(self.game.seed().wrapping_add(u64::from(!self.keeps_seed)));
                self.turns.clear();
            }
            Input::Key(Key::Arrow(direction)) if !self.game.is_over() && self.layout().is_ok() => {
                self.turns.push(direction, &self.game);
                self.deadline.get_or_insert(now + self.game.interval());
            }
            Input::Key(Key::Char('p') | Key::Esc) | Input::LookedAway => self.deadline = None,
            Input::Resize(size) => (self.size, self.deadline) = (size, None),
            Input::Key(_) => {}
        }
    }

    pub fn tick(&mut self, now: Duration) {
        if let Some(due) = self.deadline.filter(|&due| due <= now) {
            self.game.step(self.turns.pop());
            self.deadline = (!self.game.is_over()).then(|| now.max(due + self.game.interval()));
        }
    }
}
