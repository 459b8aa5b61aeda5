//! Defines the input that the terminal gives to the app, and applies the player's key bindings.

use ratatui::layout::{Position, Size};
use snake_core::Direction;

use crate::profile::{Control, Keys, tidy_name};

/// An event from the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse(Mouse),
    /// The keys up to `PasteEnds` were pasted. Not every terminal says so.
    PasteBegins,
    PasteEnds,
    Resize(Size),
    /// The window lost focus, or the process was suspended.
    LookedAway,
}

/// A button of the mouse went down, or the mouse moved while one was down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub at: Position,
    pub is_drag: bool,
    pub is_right_button: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Home,
    End,
    /// The player pressed Ctrl-C.
    Interrupt,
    /// The key is bound to this control. The terminal never sends this; [`Key::bound`] makes it.
    Control(Control),
}

impl Key {
    /// Applies the player's bindings. A key that steers becomes an arrow, any other bound key
    /// becomes its control, and a key that is not bound stays as it is.
    pub fn bound(self, keys: &Keys) -> Self {
        let control = match self {
            Self::Char(symbol) => keys.control(symbol),
            Self::Tab => Some(Control::Autopilot),
            Self::Interrupt => Some(Control::Quit),
            _ => None,
        };
        match control {
            Some(Control::Steer(direction) | Control::Arrow(direction)) => Self::Arrow(direction),
            Some(control) => Self::Control(control),
            None => self,
        }
    }

    /// Returns which of two people this key steers for. Person 0 has the arrows, and person 1 has
    /// the letters.
    pub fn person(self, keys: &Keys) -> usize {
        match self {
            Self::Char(symbol) if matches!(keys.control(symbol), Some(Control::Steer(_))) => 1,
            _ => 0,
        }
    }

    /// Returns how many times this key doubles the speed of a bot's game or a replay. A negative
    /// number halves it.
    pub fn speed_change(self) -> i32 {
        match self {
            Self::Char('+' | '=') | Self::Arrow(Direction::Up) => 1,
            Self::Char('-' | '_') | Self::Arrow(Direction::Down) => -1,
            _ => 0,
        }
    }

    /// Lets this key add a character to a name, or take the last one away.
    pub fn edit_name(self, name: &mut String) {
        match self {
            Self::Char(symbol) => *name = tidy_name(&format!("{name}{symbol}")),
            Self::Backspace => {
                name.pop();
            }
            _ => {}
        }
    }

    /// Tells whether this key starts the next game or round, once one is over.
    pub fn means_play_again(self) -> bool {
        matches!(self, Self::Char(' ' | 'y' | 'Y') | Self::Enter)
    }

    /// Tells whether this key pauses a game, or resumes it. The bindings must be applied first.
    pub fn means_pause(self) -> bool {
        matches!(self, Self::Control(Control::Pause) | Self::Char(' ') | Self::Esc)
    }
}
