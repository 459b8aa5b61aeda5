//! Runs the main loop, which connects the pure app to the terminal, the clock and the files.

mod bot_thread;
mod effects;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, mem};

use anyhow::{Context, Result};
use time::{Date, UtcDateTime};

use crate::app::{App, Input};
use crate::storage::Store;
use crate::terminal::{self, Message, Terminal, print_message, print_warning};
use crate::view;
use bot_thread::BotThread;

const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;
/// After this many more messages in one burst, the game moves on and a frame is drawn.
const LONGEST_BURST: usize = 1000;

pub fn today() -> Date {
    UtcDateTime::now().date()
}

/// Plays until the player quits or a signal comes, and returns the exit status.
pub fn run(app: App, store: Store) -> Result<u8> {
    let abilities = app.context.options.abilities;
    let (mut terminal, messages) =
        Terminal::open(abilities).context("cannot set up the terminal")?;
    let mut runtime = Runtime::new(app, store);

    // The game is saved however the loop ends, even by a panic. That comes before the terminal is
    // restored, because the terminal may be gone.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| runtime.play(&mut terminal, &messages)));
    runtime.app.keep_all_work();
    runtime.carry_out_effects();
    drop(terminal);
    runtime.print_closing_messages();

    match outcome {
        Ok(result) => result.context("the terminal failed")?,
        Err(panic) => panic::resume_unwind(panic),
    }
    Ok(runtime.final_status())
}

struct Runtime {
    app: App,
    store: Store,
    /// This thread starts when a bot is first asked for a move.
    bot_thread: Option<BotThread>,
    start: Instant,
    /// The bell rings with the next frame.
    rings_bell: bool,
    /// The loop ends as soon as this is set.
    exit_status: Option<u8>,
    /// The app has been given this many of the store's warnings.
    warnings_shown: usize,
    /// This is the result of the daily game, if one was finished in this run.
    line_to_share: Option<String>,
    /// The player last asked for this command, which plays a game again.
    command_to_share: Option<String>,
}

impl Runtime {
    fn new(app: App, store: Store) -> Self {
        Self {
            app,
            store,
            bot_thread: None,
            start: Instant::now(),
            rings_bell: false,
            exit_status: None,
            warnings_shown: 0,
            line_to_share: None,
            command_to_share: None,
        }
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn play(&mut self, terminal: &mut Terminal, messages: &Receiver<Message>) -> io::Result<()> {
        self.check_window_size();
        self.carry_out_effects();
        while self.exit_status.is_none() {
            let rings_bell = mem::take(&mut self.rings_bell);
            terminal.capture_mouse(self.app.takes_mouse())?;
            terminal.show(view::draw(&self.app), &self.app.title(), rings_bell)?;
            self.handle_messages(terminal, messages)?;
            if self.exit_status.is_none() {
                self.advance();
            }
        }
        Ok(())
    }

    /// Waits for a message or for the app's next deadline, and then handles all that have come. A
    /// burst of keys is thus drawn only once.
    fn handle_messages(
        &mut self,
        terminal: &mut Terminal,
        messages: &Receiver<Message>,
    ) -> io::Result<()> {
        if let Some(message) = self.wait_for_message(messages) {
            self.handle(message, terminal)?;
        }
        for _ in 0..LONGEST_BURST {
            if self.exit_status.is_some() {
                break;
            }
            let Ok(message) = messages.try_recv() else { break };
            self.handle(message, terminal)?;
        }
        Ok(())
    }

    fn wait_for_message(&self, messages: &Receiver<Message>) -> Option<Message> {
        let timeout = match self.app.deadline() {
            Some(deadline) => deadline.saturating_sub(self.now()),
            None => Duration::MAX,
        };
        match messages.recv_timeout(timeout) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Message::Terminate(FAILURE)),
        }
    }

    fn handle(&mut self, message: Message, terminal: &mut Terminal) -> io::Result<()> {
        self.app.context.today = today();
        match message {
            Message::Input(input) => {
                if matches!(input, Input::Resize(_)) {
                    terminal.repaint_in_full();
                }
                self.app.handle(input, self.now());
            }
            Message::SuspendKey => terminal.request_suspend(),
            #[cfg(unix)]
            Message::Suspend(signal) => {
                self.app.handle(Input::LookedAway, self.now());
                // The game is saved first, because a stopped process may be killed without waking.
                self.app.keep_all_work();
                self.carry_out_effects();
                terminal.suspend(signal)?;
                self.check_window_size();
            }
            Message::Terminate(status) => self.exit_status = Some(status),
        }
        self.carry_out_effects();
        Ok(())
    }

    /// Gives the app the moves that bots have chosen, and brings it up to the present time.
    fn advance(&mut self) {
        if let Some(bot_thread) = &self.bot_thread {
            for answer in bot_thread.answers() {
                self.app.receive_answer(answer);
            }
        }
        self.app.tick(self.now());
        self.carry_out_effects();
    }

    /// Looks for a resize, since a job that is stopped or in the background is not told of one.
    fn check_window_size(&mut self) {
        let size = terminal::size();
        if size != self.app.context.size {
            self.app.handle(Input::Resize(size), self.now());
        }
    }

    /// Prints what the player may want to read again or copy, once the game's screen is gone.
    fn print_closing_messages(&self) {
        for warning in self.store.warnings() {
            print_warning(warning);
        }
        for message in self.store.record_messages() {
            print_message(message);
        }
        if let Some(path) = self.store.unsaved_level() {
            let place = path.display();
            print_message(&format!("Your unsaved changes are in {place}, which Levels lists."));
        }
        if self.store.has_saved() {
            print_message("Your game is saved. Run snake-term and choose Continue.");
        }
        for line in self.line_to_share.iter().chain(&self.command_to_share) {
            print_message(line);
        }
    }

    fn final_status(&self) -> u8 {
        match self.exit_status.unwrap_or(SUCCESS) {
            SUCCESS if self.store.record_failed() => FAILURE,
            status => status,
        }
    }
}
