//! The real terminal: taking it over, giving it back, and what comes from it.

// Tested on every system.
#[cfg(any(test, not(unix)))]
#[cfg_attr(unix, allow(dead_code))]
mod console;
mod painter;
#[cfg(unix)]
mod unix;

use std::io::{self, IsTerminal, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use snake_core::formats::frontend::printable;

use crate::app::Input;
use crate::theme::Abilities;
#[cfg(not(unix))]
use console::{Listener, is_in_background};
use painter::Painter;
#[cfg(unix)]
use unix::{Listener, is_in_background};

const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";

static TAKEN: AtomicBool = AtomicBool::new(false);

/// What the other threads tell the main one.
#[derive(Debug)]
pub enum Message {
    Input(Input),
    /// Ctrl-Z was typed.
    SuspendKey,
    /// The process is told to stop, or runs again after a stop that it could not see coming.
    #[cfg(unix)]
    Suspend(unix::Hold),
    /// The process must end, with this status.
    Terminate(u8),
}

/// The terminal in raw mode. It is given back on drop, and before a panic prints.
#[derive(Debug)]
pub struct Terminal {
    painter: Painter,
    listener: Listener,
}

impl Terminal {
    pub fn is_present() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn size() -> Size {
        // A pty that nobody has sized reports zero.
        let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = known.unwrap_or((80, 24));
        Size::new(columns.min(2100), rows.min(1100))
    }

    pub fn open(abilities: Abilities) -> io::Result<(Self, Receiver<Message>)> {
        let (sender, messages) = mpsc::channel();
        let listener = Listener::start(sender)?;
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            print_panic(panic);
        }));
        let mut terminal = Self { painter: Painter::new(abilities), listener };
        terminal.take()?;
        Ok((terminal, messages))
    }

    /// Enters raw mode. The next frame is painted in full.
    fn take(&mut self) -> io::Result<()> {
        // If the modes could not be restored in the background, crossterm believes them still raw.
        terminal::disable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        self.painter.forget();
        let title = Print(PUSH_TITLE);
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            title,
            cursor::Hide,
            DisableLineWrap,
            EnableFocusChange
        )
    }

    /// Asks that the whole job be stopped, as the terminal would outside raw mode.
    pub fn request_suspend(&mut self) {
        self.listener.request_suspend();
    }

    /// Gives the terminal back, and takes it again when the job is in the foreground. Until then a
    /// signal may end the process without notice.
    #[cfg(unix)]
    pub fn suspend(&mut self, hold: unix::Hold) -> io::Result<()> {
        give_back();
        self.listener.suspend(hold)?;
        self.take()
    }

    pub fn repaint_in_full(&mut self) {
        self.painter.forget();
    }

    /// Writes what differs from the last frame, which may be nothing.
    pub fn show(&mut self, frame: Buffer, title: &str, bell: bool) -> io::Result<()> {
        if is_in_background() {
            return Ok(());
        }
        let bytes = self.painter.paint(frame, title, bell)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&bytes)?;
        stdout.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // After a hang-up these fail, and there is nobody to tell.
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            DisableFocusChange,
            EnableLineWrap,
            cursor::Show,
            // A terminal without a stack of titles at least loses ours.
            terminal::SetTitle(""),
            Print(POP_TITLE),
            LeaveAlternateScreen,
        );
        // A shell that has taken the terminal has set modes of its own.
        if !is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }
}

/// Writes a line to stderr, without control codes, and without a panic after a hang-up.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again on a pty, and that copy panics with the terminal taken.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_prints() {
        if env::var_os("SNAKE_TEST_PANIC").is_some() {
            let _taken = Terminal::open(crate::abilities::detect()).unwrap();
            panic!("on purpose");
        }
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--no-capture", "a_panic_gives_the_terminal_back"]);
        command.env("SNAKE_TEST_PANIC", "1");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_string(&mut output);
        assert!(!child.wait().unwrap().success());
        assert!(output.find("\x1b[?1049l").unwrap() < output.find("on purpose").unwrap());
        assert_eq!(pty.master.get_termios(), modes);
    }
}
