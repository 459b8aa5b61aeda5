//! The loop that joins the pure app to the terminal, the clock and the files.

mod effects;
mod thinker;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use time::{Date, UtcDateTime};

use crate::app::{App, Input};
use crate::storage::Store;
use crate::terminal::{Message, Terminal, tell};
use crate::view;
use thinker::Thinker;

pub fn today() -> Date {
    UtcDateTime::now().date()
}

struct Runtime {
    app: App,
    store: Store,
    /// From the first question to a bot.
    thinker: Option<Thinker>,
    start: Instant,
    rings_bell: bool,
    status: Option<u8>,
    /// How many of the store's warnings the app has been given.
    warnings_shown: usize,
    line_to_share: Option<String>,
}

/// Plays until the player quits or a signal comes, and gives the exit status.
pub fn run(app: App, store: Store) -> Result<u8> {
    let (mut terminal, messages) =
        Terminal::open(app.context.options.abilities).context("cannot set up the terminal")?;
    let mut runtime = Runtime {
        app,
        store,
        thinker: None,
        start: Instant::now(),
        rings_bell: false,
        status: None,
        warnings_shown: 0,
        line_to_share: None,
    };
    // The game is saved however the loop ends, and before a terminal that may be gone is written to.
    let played = panic::catch_unwind(AssertUnwindSafe(|| runtime.play(&mut terminal, &messages)));
    runtime.app.keep_game();
    runtime.carry_out_effects();
    drop(terminal);

    // Repeated on exit, where they can be read at leisure.
    runtime.store.warnings().iter().for_each(|warning| tell(&format!("warning: {warning}")));
    for message in runtime.store.record_messages() {
        tell(message);
    }
    if runtime.store.has_saved() {
        tell("Your game is saved. Run snake-term and choose Continue.");
    }
    // Here it can be copied.
    runtime.line_to_share.iter().for_each(|line| tell(line));
    played.unwrap_or_else(|panic| panic::resume_unwind(panic)).context("the terminal failed")?;
    Ok(runtime.status.unwrap_or(0).max(runtime.store.record_failed().into()))
}

impl Runtime {
    fn play(&mut self, terminal: &mut Terminal, messages: &Receiver<Message>) -> io::Result<()> {
        self.catch_up_on_size();
        self.carry_out_effects();
        while self.status.is_none() {
            let rings_bell = std::mem::take(&mut self.rings_bell);
            terminal.show(view::draw(&self.app), &self.app.title(), rings_bell)?;
            let wait =
                self.app.deadline().map_or(Duration::MAX, |due| due.saturating_sub(self.now()));
            let first = match messages.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => Some(Message::Terminate(1)),
                message => message.ok(),
            };
            // A burst of keys is read in one go, and drawn once.
            for message in first.into_iter().chain(messages.try_iter().take(1000)) {
                self.receive(message, terminal)?;
                self.carry_out_effects();
                if self.status.is_some() {
                    return Ok(());
                }
            }
            self.thinker
                .iter()
                .flat_map(Thinker::answers)
                .for_each(|answer| self.app.receive_answer(answer));
            self.app.tick(self.now());
            self.carry_out_effects();
        }
        Ok(())
    }

    /// A job that is stopped or in the background is not told of a resize.
    fn catch_up_on_size(&mut self) {
        let size = Terminal::size();
        if size != self.app.context.size {
            self.app.handle(Input::Resize(size), self.now());
        }
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn receive(&mut self, message: Message, terminal: &mut Terminal) -> io::Result<()> {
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
            Message::Suspend(hold) => {
                self.app.handle(Input::LookedAway, self.now());
                // A stopped process may be killed without waking.
                self.app.keep_game();
                self.carry_out_effects();
                terminal.suspend(hold)?;
                self.catch_up_on_size();
            }
            Message::Terminate(status) => self.status = Some(status),
        }
        Ok(())
    }
}
