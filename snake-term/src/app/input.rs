use ratatui::layout::Size;
use snake_core::Direction;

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
}

/// All that reaches the app from outside, besides time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Resize(Size),
    /// The window lost focus, or the process was suspended.
    LookedAway,
}
