//! Asks the system about the terminal, without changing anything.

use std::io::{self, IsTerminal};

use ratatui::layout::Size;

const FALLBACK_SIZE: Size = Size::new(80, 24);
/// A larger window counts as this size, which holds the largest board and bounds a frame's memory.
const LARGEST_SIZE: Size = Size::new(2100, 1100);

/// Tells whether both the input and the output are a terminal.
pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn size() -> Size {
    match crossterm::terminal::size() {
        // A pseudo-terminal whose size was never set reports zero.
        Ok((0, _) | (_, 0)) | Err(_) => FALLBACK_SIZE,
        Ok((columns, rows)) => {
            Size::new(columns.min(LARGEST_SIZE.width), rows.min(LARGEST_SIZE.height))
        }
    }
}

/// Tells whether the terminal belongs to another job, such as the shell.
#[cfg(unix)]
pub(super) fn is_in_background() -> bool {
    let foreground_group = rustix::termios::tcgetpgrp(io::stdin());
    foreground_group.is_ok_and(|group| group != rustix::process::getpgrp())
}

/// Windows has no job control, so the game is never in the background.
#[cfg(not(unix))]
pub(super) fn is_in_background() -> bool {
    false
}
