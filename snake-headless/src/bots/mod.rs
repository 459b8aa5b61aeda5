//! Builds the bots of a run, of whichever kind.
//!
//! A run has one [`BotFactory`] for each bot that the user named. From it, each worker thread
//! builds a [`SeatedBot`] of its own.

pub mod catalog;
pub mod http;
mod outside;
pub mod process;
mod reply;

use std::sync::Arc;

use snake_core::formats::battlesnake::Player;

pub use outside::{Decision, GameRecord, OutsideBot, Protocol, wait_for_all};
pub use reply::Call;

use crate::failure::Failure;
use crate::options::{BotSpec, Entrant, OutsideOptions};
use http::{Server, ServerBot};
use process::{ProcessBot, Program};

/// Makes another instance of a bot that runs in this process.
pub type MakeBot<B> = Box<dyn Fn() -> B + Sync>;

/// What all instances of one bot share. `B` is the type of the bots that run in this process, which
/// differs between a lone game and an arena.
pub enum BotFactory<B> {
    InProcess(MakeBot<B>),
    Process(Arc<Program>),
    Server { server: Arc<Server>, name: String },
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
            BotSpec::Process(command) => Self::Process(Arc::new(Program::new(command, options)?)),
            BotSpec::Server(url) => {
                Self::Server { server: Arc::new(Server::connect(url, options)?), name: name.into() }
            }
        })
    }

    /// Gives what servers are told about the bot. Without a `--name`, it gets a name that tells
    /// nothing of its command or URL beyond a host and port.
    pub fn profile(&self, entrant: &Entrant) -> Player {
        let label = entrant.bot.label();
        let (usual_name, server) = match self {
            Self::InProcess(_) => (label.as_str(), None),
            Self::Process(_) => ("program", None),
            Self::Server { server, .. } => (server.public_name(), Some(&**server)),
        };
        http::profile(entrant.name.as_deref().unwrap_or(usual_name), server)
    }

    /// Builds an instance. A process or a thread starts only with its first game.
    pub fn build(&self) -> SeatedBot<B> {
        let outside = match self {
            Self::InProcess(make) => return SeatedBot::InProcess(make()),
            Self::Process(program) => OutsideBot::from(ProcessBot::new(program)),
            Self::Server { server, name } => OutsideBot::from(ServerBot::new(server, name)),
        };
        SeatedBot::Outside(Box::new(outside))
    }
}
