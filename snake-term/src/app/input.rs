use ratatui::layout::Size;
use snake_core::Direction;

use crate::profile::{Control, Keys};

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
    /// Ctrl-C.
    Interrupt,
    /// A character that is bound to this, unless that is steering.
    Control(Control),
}

/// All that reaches the app from outside, besides time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Resize(Size),
    /// The window lost focus, or the process was suspended.
    LookedAway,
}

impl Key {
    /// The key with the player's bindings applied: letters that steer become arrows, and so on.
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

    /// Which of two people this key steers for: the first has the arrows, the second the letters.
    pub fn person(self, keys: &Keys) -> usize {
        let is_steering = |symbol| matches!(keys.control(symbol), Some(Control::Steer(_)));
        matches!(self, Self::Char(symbol) if is_steering(symbol)).into()
    }

    /// By how many doublings this key speeds up what is being watched.
    pub fn speed_change(self) -> i32 {
        match self {
            Self::Char('+' | '=') | Self::Arrow(Direction::Up) => 1,
            Self::Char('-' | '_') | Self::Arrow(Direction::Down) => -1,
            _ => 0,
        }
    }
}
