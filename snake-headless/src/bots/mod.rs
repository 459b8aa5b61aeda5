//! Builds the bots of a run, of whichever kind.
//!
//! A run has one [`BotFactory`] for each bot that the user named. From it, each worker thread
//! builds a [`SeatedBot`] of its own.

mod catalog;
pub mod http;
mod outside;
pub mod process;
mod reply;

use std::sync::Arc;
use std::time::Duration;

pub use catalog::{Catalog, Mode, RustArenaBot, RustLoneBot};
pub use outside::{Decision, GameRecord, OutsideBot, Protocol, wait_for_all};
pub use reply::Call;

use crate::failure::Failure;
use crate::options::{BotSpec, Entrant, OutsideOptions};
use http::{ServerBot, ServerSource};
use process::{ProcessBot, Program};

/// Makes another instance of a bot that runs in this process.
pub type MakeBot<B> = Arc<dyn Fn() -> B + Send + Sync>;

/// What all instances of one bot share. `B` is the type of the bots that run in this process, which
/// differs between a lone game and an arena.
pub enum BotFactory<B> {
    InProcess(MakeBot<B>),
    Process(Arc<Program>),
    Server { source: ServerSource, name: String },
}

/// One worker thread's instance of a bot.
#[derive(Debug)]
pub enum SeatedBot<B> {
    InProcess(B),
    Outside(Box<OutsideBot>),
}

impl<B> BotFactory<B> {
    /// Checks what can be checked before any game, which for a server includes greeting it.
    /// `look_up` finds a bot that runs in this process, and `name` is for messages.
    pub fn new(
        spec: &BotSpec,
        name: &str,
        options: &OutsideOptions,
        look_up: impl FnOnce(&str) -> Result<MakeBot<B>, Failure>,
    ) -> Result<Self, Failure> {
        Ok(match spec {
            BotSpec::InProcess(name) => Self::InProcess(look_up(name)?),
            BotSpec::Process(command) => {
                Self::Process(Arc::new(Program::new("--bot-cmd", command, options)?))
            }
            BotSpec::Server(url) => {
                Self::Server { source: ServerSource::running(url, options)?, name: name.into() }
            }
            BotSpec::ManagedServer(command) => {
                Self::Server { source: ServerSource::managed(command, options)?, name: name.into() }
            }
        })
    }

    /// Gives the name that servers are told for the bot. Without a `--name`, it tells nothing of a
    /// command or a URL beyond a host and port.
    pub fn snake_name(&self, entrant: &Entrant) -> String {
        match (self, &entrant.name) {
            (_, Some(name)) => name.clone(),
            (Self::InProcess(_), None) => entrant.bot.label(),
            (Self::Server { source: ServerSource::Running(server), .. }, None) => {
                server.public_name().into()
            }
            (_, None) => "program".into(),
        }
    }

    /// Builds an instance. A process or a thread starts only with its first game.
    pub fn build(&self) -> SeatedBot<B> {
        let outside = match self {
            Self::InProcess(make) => return SeatedBot::InProcess(make()),
            Self::Process(program) => OutsideBot::from(ProcessBot::new(program)),
            Self::Server { source, name } => OutsideBot::from(ServerBot::new(source, name)),
        };
        SeatedBot::Outside(Box::new(outside))
    }
}

/// Returns the time that a bot may take for a reply, unless it has no limit.
pub fn reply_time_limit(bot: &BotSpec, options: &OutsideOptions) -> Option<Duration> {
    match bot {
        BotSpec::InProcess(_) => None,
        BotSpec::Process(_) => options.time_limit(process::USUAL_TIMEOUT),
        BotSpec::Server(_) | BotSpec::ManagedServer(_) => options.time_limit(http::USUAL_TIMEOUT),
    }
}
