//! Plays, compares and replays games of Snake without a screen.
//!
//! This is the program `snake-headless` as a library. Hand it your Rust bots by name, and your own
//! program has every subcommand, with those bots running in its process:
//!
//! ```no_run
//! use snake_core::Direction;
//! use snake_core::arena::ArenaView;
//! use snake_core::bots::ArenaBot;
//!
//! struct FirstSafeMove;
//!
//! impl ArenaBot for FirstSafeMove {
//!     fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
//!         view.snake(seat).safe_moves().iter().next().unwrap_or(Direction::Up)
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     snake_headless::Simulator::new().arena_bot("mine", || FirstSafeMove).run()
//! }
//! ```
//!
//! Then `cargo run --release -- arena --bot mine --bot greedy` plays it.

// Each module uses only those that stand below it in this list.
//
// | Module | Job |
// | --- | --- |
// | `cli` | turns the arguments into `options` |
// | `commands` | does the work of each subcommand |
// | `play` | plays batches of games on many threads |
// | `bots` | builds the built-in bots, and talks to processes and HTTP servers |
// | `output` | writes reports, pictures, traces and folders of replays |
// | `input` | reads rules, replays, positions and lists of seeds |
// | `results` | holds the rows of games, their files and their statistics |
// | `files` | writes a file without losing what was there |
// | `schedule` | says which seeds are played, and who sits where |
// | `options` | says what the user asked for, in plain structs |
// | `secrets` | removes secrets from URLs and commands |
// | `failure` | says why a command stopped, and with which exit status |
// | `system` | deals with signals, clocks and stderr |

mod bots;
mod cli;
mod commands;
mod failure;
mod files;
mod input;
mod options;
mod output;
mod play;
mod results;
mod schedule;
mod secrets;
mod system;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use snake_core::bots::{ArenaBot, Bot};

use bots::Catalog;
use failure::Failure;

/// The simulator, with the built-in bots and any that you add.
#[derive(Debug, Default)]
#[must_use = "nothing happens until it is run"]
pub struct Simulator {
    catalog: Catalog,
}

impl Simulator {
    /// Makes a simulator that knows only the built-in bots.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a bot that plays alone, which `run` and `compare` then take as `--bot NAME`. Each job
    /// calls `make` once, and plays game after game with that instance. The name wins over that of
    /// a built-in bot.
    pub fn bot<B: Bot + Send + 'static>(
        mut self,
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        self.catalog.add_lone_bot(name, make);
        self
    }

    /// Adds a bot that plays against others, which `arena` and `test` then take as `--bot NAME`.
    /// It is made as [`bot`](Self::bot) says.
    pub fn arena_bot<B: ArenaBot + Send + 'static>(
        mut self,
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        self.catalog.add_arena_bot(name, make);
        self
    }

    /// Runs the subcommand that the program's arguments ask for, and gives the status with which
    /// the program should exit. Bad arguments and `--help` make it exit at once.
    pub fn run(self) -> ExitCode {
        if self.catalog.has_added_bots() {
            options::print_commands_for_this_program();
        }
        let command = cli::parse(&self.catalog);
        let mut stdout = BufWriter::new(io::stdout());
        let done = commands::execute(&command, &self.catalog, &mut stdout);
        let flushed = stdout.flush().map_err(Failure::from);
        match done.and(flushed) {
            Ok(()) => ExitCode::SUCCESS,
            Err(failure) => failure.report(),
        }
    }
}
