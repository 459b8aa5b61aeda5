//! Talks to the real terminal: it shows frames there, and brings keys and signals to the main loop.
//!
//! The input comes from `unix` or, on Windows, from `console`. Both offer a `Listener`.

// The Windows code is also compiled for the tests of other systems.
#[cfg(any(test, not(unix)))]
#[cfg_attr(unix, allow(dead_code))]
mod console;
#[cfg(unix)]
mod job_signal;
mod message;
mod modes;
mod painter;
#[cfg(all(test, unix))]
mod tests;
mod text_style;
#[cfg(unix)]
mod unix;
mod window;

use std::io::{self, Write};
use std::panic;
use std::sync::mpsc::{self, Receiver};

use ratatui::buffer::Buffer;
use snake_core::formats::frontend::printable;

use crate::theme::Abilities;
#[cfg(not(unix))]
use console::Listener;
pub use message::Message;
use painter::Painter;
#[cfg(unix)]
use unix::Listener;
use window::is_in_background;
pub use window::{is_present, size};

/// The terminal in raw mode. It is restored when this is dropped, and before a panic is printed.
#[derive(Debug)]
pub struct Terminal {
    painter: Painter,
    listener: Listener,
}

impl Terminal {
    /// Takes the terminal over. The receiver gets its keys and the signals of the process.
    pub fn open(abilities: Abilities) -> io::Result<(Self, Receiver<Message>)> {
        let (sender, messages) = mpsc::channel();
        let listener = Listener::start(sender)?;
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            modes::restore();
            print_panic(panic);
        }));
        // The value exists first, so that dropping it undoes a switch that fails halfway.
        let terminal = Self { painter: Painter::new(abilities), listener };
        modes::enter_game_mode()?;
        Ok((terminal, messages))
    }

    /// Writes what differs from the last frame, which may be nothing.
    pub fn show(&mut self, frame: Buffer, title: &str, rings_bell: bool) -> io::Result<()> {
        if is_in_background() {
            return Ok(());
        }
        let bytes = self.painter.paint(frame, title, rings_bell)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&bytes)?;
        stdout.flush()
    }

    /// Asks for the mouse's clicks and drags, or leaves the mouse to the terminal.
    pub fn capture_mouse(&mut self, is_captured: bool) -> io::Result<()> {
        if is_in_background() {
            return Ok(());
        }
        modes::capture_mouse(is_captured)
    }

    /// Makes the next frame be written whole.
    pub fn repaint_in_full(&mut self) {
        self.painter.reset();
    }

    /// Asks for the whole job to be stopped, as Ctrl-Z does outside raw mode.
    pub fn request_suspend(&mut self) {
        self.listener.request_suspend();
    }

    /// Restores the terminal, and takes it over again when the job is back in the foreground. Until
    /// then, a signal may end the process without notice.
    #[cfg(unix)]
    pub fn suspend(&mut self, signal: job_signal::JobSignal) -> io::Result<()> {
        modes::restore();
        self.listener.suspend(signal)?;
        self.repaint_in_full();
        modes::enter_game_mode()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::restore();
    }
}

/// Writes a line to stderr, without control codes. Unlike `eprintln!`, it does not panic if the
/// terminal is gone.
pub fn print_message(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

pub fn print_warning(warning: &str) {
    print_message(&format!("warning: {warning}"));
}
