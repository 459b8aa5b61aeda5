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
    /// A character that the player has bound to pause.
    Pause,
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
        let Self::Char(symbol) = self else { return self };
        match keys.control(symbol) {
            Some(Control::Steer(direction)) => Self::Arrow(direction),
            Some(Control::Pause) => Self::Pause,
            Some(Control::Autopilot) => Self::Tab,
            None => self,
        }
    }

    pub fn lowercase(self) -> Self {
        if let Self::Char(symbol) = self { Self::Char(symbol.to_ascii_lowercase()) } else { self }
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
