//! Switches the terminal to raw mode and the alternate screen, and back again.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, SetTitle,
};
use crossterm::{cursor, execute};

use super::window::is_in_background;

/// This sequence saves the window's title on the terminal's stack of titles.
const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";
/// This sequence makes the terminal mark where pasted text begins and ends. The Windows console would
/// pass the marks on as keys.
const MARK_PASTES: &str = if cfg!(unix) { "\x1b[?2004h" } else { "" };
const STOP_MARKING_PASTES: &str = if cfg!(unix) { "\x1b[?2004l" } else { "" };

// These flags are global because the panic hook needs them.
static IS_IN_GAME_MODE: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

pub(super) fn enter_game_mode() -> io::Result<()> {
    // If `restore` ran in the background, crossterm still believes that raw mode is on, and would
    // not switch it on again.
    terminal::disable_raw_mode()?;
    IS_IN_GAME_MODE.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        Print(PUSH_TITLE),
        cursor::Hide,
        DisableLineWrap,
        Print(MARK_PASTES),
        EnableFocusChange
    )
}

/// Takes the mouse, or gives it back so that it selects text. It writes only if that is a change.
pub(super) fn capture_mouse(is_captured: bool) -> io::Result<()> {
    match HAS_MOUSE.swap(is_captured, Ordering::SeqCst) {
        false if is_captured => execute!(io::stdout(), EnableMouseCapture),
        true if !is_captured => execute!(io::stdout(), DisableMouseCapture),
        _ => Ok(()),
    }
}

/// Undoes [`enter_game_mode`]. A second call does nothing.
pub(super) fn restore() {
    let was_in_game_mode = IS_IN_GAME_MODE.swap(false, Ordering::SeqCst);
    if !was_in_game_mode {
        return;
    }
    // These commands fail after a hang-up, when there is nobody left to tell.
    let _ = capture_mouse(false);
    let _ = execute!(
        io::stdout(),
        SetAttribute(Attribute::Reset),
        DisableFocusChange,
        Print(STOP_MARKING_PASTES),
        EnableLineWrap,
        cursor::Show,
        // A terminal without a stack of titles at least stops showing the game's.
        SetTitle(""),
        Print(POP_TITLE),
        LeaveAlternateScreen,
    );
    // A shell that has taken the terminal back has already set modes of its own.
    if !is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}
