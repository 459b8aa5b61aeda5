//! Plays unchanged Battlesnake servers as bots, over HTTP.
//!
//! All worker threads share one `Server` for each URL, with its open connections. Of a server that
//! we start ourselves, each thread has its own. A thread makes its requests through a [`ServerBot`].

mod address;
mod bot;
mod client;
mod connection;
mod conversation;
mod deadline;
mod error;
mod keep_alive;
mod managed;
mod proxy;
mod reply;
mod resolver;
mod server;

use std::time::Duration;

use snake_core::arena::ArenaRules;
use snake_core::formats::battlesnake::RequestWriter;

pub use bot::{ServerBot, ServerSource};
pub use reply::Looks;
pub use server::USUAL_TIMEOUT;

use crate::failure::Failure;
use crate::options::OutsideOptions;

/// Tells whether `--bot-url` would take this text.
pub fn is_url(text: &str) -> bool {
    address::parse(text).is_ok()
}

/// Gives the time for a move that requests state. Bots think for as long as they are told, so "for
/// ever" is not passed on.
pub fn stated_timeout(options: &OutsideOptions) -> Duration {
    options.time_limit(USUAL_TIMEOUT).unwrap_or(USUAL_TIMEOUT)
}

/// Makes the writer of requests. It refuses rules that Battlesnake's API cannot express.
pub fn request_writer(
    rules: &ArenaRules,
    options: &OutsideOptions,
) -> Result<RequestWriter, Failure> {
    RequestWriter::new(rules, stated_timeout(options)).map_err(|error| {
        Failure::refused(format_args!("a Battlesnake server cannot play this: {error}"))
    })
}
